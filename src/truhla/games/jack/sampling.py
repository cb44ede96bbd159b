"""Dealing the other fans: none holds a pair, and a card drawn from ours is still within its reach."""

from random import Random

from truhla.core.errors import TruhlaError
from truhla.core.observation import Observation
from truhla.core.sampling import Whereabouts, all_hands, room_in_other_hands
from truhla.games.jack.rules import JackState, partner

MOST_TRIES = 100_000


def sample(start: JackState, observation: Observation, random: Random) -> JackState:
    view, known = observation.view, Whereabouts()
    for event in observation.events:
        if event["type"] == "draw" and "card" in event:
            known.saw([event["card"]], event["seat"])
        elif event["type"] == "draw":
            known.some_moved(event["source"], event["seat"])
    for _ in range(MOST_TRIES):
        fans = known.deal(start.stock, view["hand"] + view["laid"], room_in_other_hands(observation), random)
        if not any(partner(card) in fan for fan in fans.values() for card in fan):
            hands = all_hands(observation, fans)
            return start.but(stock=(), hands=hands, offerer=view["offerer"], laid=tuple(view["laid"]))
    raise TruhlaError("no deal agrees with the observation")
