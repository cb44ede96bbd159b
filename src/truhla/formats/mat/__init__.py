"""Jellyfish match files: two columns of rolls and plays, one for each player."""

from truhla.formats.mat.reading import read
from truhla.formats.mat.syntax import recognises
from truhla.formats.mat.writing import write

__all__ = ["GAME", "read", "recognises", "write"]

GAME = "backgammon"
