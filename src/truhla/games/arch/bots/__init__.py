"""The bots of ARCH."""

from truhla.games.arch.bots.search import Expert, Hard, judge, outlook, warm_up
from truhla.games.arch.bots.thumb import Easy, Medium

__all__ = ["LEVELS", "judge", "outlook", "warm_up"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
