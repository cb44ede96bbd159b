"""The bots of Kent."""

from truhla.bots.games.kent.players import Easy, Expert, Hard, Medium

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
