"""The bots of Cheat."""

from truhla.bots.games.cheat.counting import Expert, Hard
from truhla.bots.games.cheat.thumb import Easy, Medium

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
