"""How a table says no."""

from typing import Any

from truhla.core.errors import IllegalAction, OptionError, TruhlaError
from truhla.core.state import Json


class Refusal(TruhlaError):
    """An answer with an HTTP status. The page translates `code`, filling in `details`."""

    def __init__(self, status: int, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.details = details

    def body(self) -> Json:
        return {"error": self.as_json()}


def bad_request(message: str, code: str | None = None, **details: Any) -> Refusal:
    return _caused("bad_request", TruhlaError(message, code=code, **details))


def refusal_of(error: TruhlaError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IllegalAction):
        refusal = Refusal(422, error.code, error.message)
        refusal.details = error.details
        return refusal
    return _caused("bad_option" if isinstance(error, OptionError) else "bad_record", error)


def _caused(code: str, cause: TruhlaError) -> Refusal:
    """Clients know the broad codes, so a finer one travels in the details."""
    return Refusal(422, code, str(cause), **({"cause": cause} if cause.code else {}))
