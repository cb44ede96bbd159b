"""Manille's sampling, with the bidding restored. No rule ties a bid to the cards: that is a bot's guess."""

from random import Random

from truhla.core.observation import Observation
from truhla.games.coinche.rules import CoincheState
from truhla.games.manille import sampling as manille


def sample(start: CoincheState, observation: Observation, random: Random) -> CoincheState:
    view = observation.view
    bids = tuple([(bid["seat"], bid["bid"]) for bid in view["bids"]])
    state = manille.sample(start, observation, random)
    return state.but(question=view["question"], asked=tuple(view["asked"]), bids=bids)
