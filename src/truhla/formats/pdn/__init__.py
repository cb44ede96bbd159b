"""Portable Draughts Notation: read as real files have it, and written as version 3.0."""

from truhla.formats.pdn.reading import read, recognises
from truhla.formats.pdn.writing import write

__all__ = ["GAME", "read", "recognises", "write"]

GAME = "draughts"
