"""Twelve family games with exact rules.

>>> import truhla
>>> state = truhla.load("horses", players=2).start()
>>> state.apply(0, "roll").apply(truhla.CHANCE, "6").actions(0)
('enter',)
"""

from truhla.core.errors import AmbiguousAction, IllegalAction, OptionError, RecordError, TruhlaError
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import CHANCE, Result, State
from truhla.records import record, replay
from truhla.registry import catalog, load

__all__ = [
    "CHANCE",
    "AmbiguousAction",
    "Game",
    "IllegalAction",
    "Observation",
    "OptionError",
    "RecordError",
    "Result",
    "State",
    "TruhlaError",
    "catalog",
    "load",
    "record",
    "replay",
]
