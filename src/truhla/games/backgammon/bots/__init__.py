"""The backgammon players, and what the coach asks of them."""

from truhla.bots.base import variant
from truhla.core.state import CHANCE
from truhla.games.backgammon.bots.analysis import equities
from truhla.games.backgammon.bots.coaching import counts_points, judge, outlook, outlooks
from truhla.games.backgammon.bots.errors import audit, sum_up
from truhla.games.backgammon.bots.players import Easy, Expert, Hard, Medium
from truhla.games.backgammon.rules import Backgammon

__all__ = [
    "LEVELS",
    "NEAREST",
    "STEPS",
    "audit",
    "counts_points",
    "judge",
    "outlook",
    "outlooks",
    "sum_up",
    "warm_up",
]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
STEPS = (*(variant(Hard, noise=noise) for noise in (0.31, 0.215, 0.135, 0.065)), Expert)
NEAREST = {"easy": 1, "medium": 3, "hard": 4, "expert": 5}


def warm_up() -> None:
    """Compile the kernels, work out the bear-off table and load both networks."""
    for rules in Backgammon.presets:
        equities(Backgammon(rules=rules).start().apply(CHANCE, "3-1"), plies=1)
