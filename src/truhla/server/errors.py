"""How the server says no, and how it logs its own faults."""

import logging
import traceback
from pathlib import Path
from typing import Any

from truhla.core.errors import IllegalAction, OptionError, TruhlaError
from truhla.core.state import Json

log = logging.getLogger("truhla")


class Refusal(TruhlaError):
    """An answer with an HTTP status. The page translates `code`, filling in `details`."""

    def __init__(self, status: int, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.details = details

    def body(self) -> Json:
        return {"error": {"code": self.code, "message": str(self), "details": self.details}}


class StoreError(Refusal):
    """The database cannot be used, for now or for good."""

    def __init__(self, message: str) -> None:
        super().__init__(503, "store_failed", message)


def no_table() -> Refusal:
    return Refusal(404, "no_table", "There is no such table")


def damaged() -> Refusal:
    return Refusal(503, "damaged_table", "This table's stored log is damaged")


def bad_request(message: str) -> Refusal:
    return Refusal(422, "bad_request", message)


def too_busy() -> Refusal:
    return Refusal(429, "busy", "The server has too much of this work waiting: try again in a moment")


def as_refusal(error: Exception) -> Refusal:
    """What a client is told about an exception. One that bad input cannot explain is logged."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IllegalAction):
        refusal = Refusal(422, error.code, error.message)
        refusal.details = error.details
        return refusal
    if isinstance(error, TruhlaError):
        return Refusal(422, "bad_option" if isinstance(error, OptionError) else "bad_record", str(error))
    log.error("unexpected %s", whereabouts(error))
    return Refusal(500, "fault", "The server made a mistake, and has logged it")


def whereabouts(error: BaseException) -> str:
    """An exception's type and place. Its text stays out of the log: it may name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)[:-5:-1]
    places = ("/".join(Path(frame.filename).parts[-2:]) + f":{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {' < '.join(places)}"
