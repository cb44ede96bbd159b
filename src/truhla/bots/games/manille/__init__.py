"""The bots of Manille. Coinche's play their cards in the same way."""

from truhla.bots.games.manille.thumb import Easy, Medium

LEVELS = {"easy": Easy, "medium": Medium, "hard": Medium, "expert": Medium}
