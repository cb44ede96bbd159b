"""Portable Draughts Notation: read as real files have it, and written as version 3.0."""

from truhla.games.draughts.pdn.reading import read, recognises
from truhla.games.draughts.pdn.variations import branches_of
from truhla.games.draughts.pdn.writing import write

__all__ = ["GAME", "LOOSE", "UNREADABLE", "branches_of", "read", "recognises", "write"]

GAME = "draughts"
LOOSE = True
UNREADABLE: dict[bytes, tuple[str, str]] = {}
