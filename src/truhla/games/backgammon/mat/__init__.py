"""Jellyfish match files: two columns of rolls and plays, one for each player."""

from truhla.games.backgammon.mat.reading import read
from truhla.games.backgammon.mat.syntax import recognises
from truhla.games.backgammon.mat.writing import write

__all__ = ["GAME", "LOOSE", "read", "recognises", "write"]

GAME = "backgammon"
LOOSE = False
