"""How a live table says no, and how its own faults are logged."""

import logging
import traceback
from pathlib import Path

from truhla.core.errors import TruhlaError
from truhla.tables.errors import Refusal, refusal_of

log = logging.getLogger("truhla")


def no_table() -> Refusal:
    return Refusal(404, "no_table", "There is no such table")


def damaged() -> Refusal:
    return Refusal(503, "damaged_table", "This table's stored log is damaged")


def too_busy() -> Refusal:
    return Refusal(429, "busy", "The server has too much of this work waiting: try again in a moment")


def as_refusal(error: Exception) -> Refusal:
    """What a client is told about an exception. One that bad input cannot explain is logged."""
    if isinstance(error, TruhlaError):
        return refusal_of(error)
    log.error("unexpected %s", whereabouts(error))
    return Refusal(500, "fault", "The server made a mistake, and has logged it")


def whereabouts(error: BaseException) -> str:
    """An exception's type and place. Its text stays out of the log: it may name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)[:-5:-1]
    places = ("/".join(Path(frame.filename).parts[-2:]) + f":{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {' < '.join(places)}"
