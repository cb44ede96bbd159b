"""The bots of Coinche: Manille's play of the cards, and the bidding."""

from truhla.bots.games.coinche.search import Expert, Hard, judge, outlook
from truhla.bots.games.coinche.thumb import Easy, Medium
from truhla.bots.games.manille import warm_up

__all__ = ["LEVELS", "judge", "outlook", "warm_up"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
