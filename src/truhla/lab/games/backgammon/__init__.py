"""Training the backgammon networks."""

from truhla.lab.games.backgammon.training import train

__all__ = ["train"]
