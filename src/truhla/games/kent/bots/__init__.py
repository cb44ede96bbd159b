"""The bots of Kent."""

from truhla.games.kent.bots.players import Easy, Expert, Hard, Medium

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
