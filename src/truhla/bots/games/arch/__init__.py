"""The bots of ARCH."""

from truhla.bots.games.arch.search import Expert, Hard, judge, outlook, warm_up
from truhla.bots.games.arch.thumb import Easy, Medium

__all__ = ["LEVELS", "judge", "outlook", "warm_up"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
