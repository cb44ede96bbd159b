"""Match files. Jellyfish's two columns of rolls and plays are read and written, and SGF is read."""

from truhla.games.backgammon.mat.reading import read, recognises
from truhla.games.backgammon.mat.writing import write

__all__ = ["GAME", "LOOSE", "UNREADABLE", "read", "recognises", "write"]

GAME = "backgammon"
LOOSE = False
UNREADABLE = {
    b"RGMH": ("an .xg or .xgp file", "eXtreme Gammon (File > Export)"),
    b'{"format":"BGF"': ("a .bgf file", "BGBlitz (File > Export)"),
    b"The score (after": ("a game's analysis in words", "GNU Backgammon (export match mat)"),
}
