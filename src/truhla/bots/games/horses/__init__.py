"""The bots of Little Horses."""

from truhla.bots.games.horses.thumb import Easy, Medium

LEVELS = {"easy": Easy, "medium": Medium, "hard": Medium, "expert": Medium}
