"""The errors that bad input causes. Each says the cause in one line."""

from typing import Any, Self


class TruhlaError(ValueError):
    """Bad input of any kind. The page translates `code`, filling in `details`.

    A detail named `cause` is the error that this one gives a place to.
    """

    def __init__(self, *message: object, code: str | None = None, **details: Any) -> None:
        super().__init__(*message)
        self.code = code
        self.details = details

    @classmethod
    def like(cls, error: "TruhlaError") -> Self:
        """The same error, as one of this class."""
        return cls(str(error), code=error.code, **error.details)

    def as_json(self) -> dict[str, Any]:
        details = {
            name: detail.as_json() if isinstance(detail, TruhlaError) else detail
            for name, detail in self.details.items()
        }
        return {"code": self.code, "message": str(self), "details": details}


class OptionError(TruhlaError):
    """An unknown game, preset, option or bot, or a value that is not allowed."""


class RecordError(TruhlaError):
    """A record or a game file that cannot be read."""


class IllegalAction(TruhlaError):
    """An action that a rule forbids."""

    code: str

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(code, message, code=code, **details)
        self.message = message

    def __str__(self) -> str:
        return self.message


class AmbiguousAction(IllegalAction):
    """A short spelling that fits several legal actions."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, fit for a one-line message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
