"""The bots of Manille. Coinche's play their cards in the same way."""

from truhla.games.manille.bots.search import Expert, judge, outlook, warm_up
from truhla.games.manille.bots.thumb import Easy, Medium
from truhla.games.manille.bots.trials import Hard

__all__ = ["LEVELS", "judge", "outlook", "warm_up"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
