"""Training the backgammon networks."""

from truhla.games.backgammon.lab.training import train

__all__ = ["train"]
