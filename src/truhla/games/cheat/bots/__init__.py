"""The bots of Cheat."""

from truhla.games.cheat.bots.counting import Expert, Hard
from truhla.games.cheat.bots.thumb import Easy, Medium

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
