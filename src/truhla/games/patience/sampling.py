"""Shuffling the cards that still lie face down."""

from random import Random

from truhla.core.observation import Observation
from truhla.games.patience.rules import PatienceState


def sample(start: PatienceState, observation: Observation, random: Random) -> PatienceState:
    view = observation.view
    seen = {*view["cards"], view["hand"], *view["sevens"]}
    unseen = [card for card in start.stock if card not in seen]
    random.shuffle(unseen)
    face_down = dict(zip(view["down"], unseen, strict=True))
    return start.but(
        stock=(),
        cards=tuple([face_down.get(place, card) for place, card in enumerate(view["cards"], 1)]),
        down=frozenset(face_down),
        moves=view["moves"],
        hand=view["hand"],
        sevens=tuple(view["sevens"]),
    )
