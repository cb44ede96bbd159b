"""The bots of Coinche: Manille's play of the cards, and the bidding."""

from truhla.games.coinche.bots.search import Expert, judge, outlook
from truhla.games.coinche.bots.thumb import Easy, Medium
from truhla.games.coinche.bots.trials import Hard
from truhla.games.manille.bots import warm_up

__all__ = ["LEVELS", "judge", "outlook", "warm_up"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
