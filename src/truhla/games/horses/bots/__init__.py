"""The bots of Little Horses."""

from truhla.games.horses.bots.search import Expert, Hard, judge, outlook, warm_up
from truhla.games.horses.bots.thumb import Easy, Medium

__all__ = ["LEVELS", "judge", "outlook", "warm_up"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
