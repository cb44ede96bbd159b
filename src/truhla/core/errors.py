"""The errors that bad input causes. Each says the cause in one line."""

from typing import Any


class TruhlaError(ValueError):
    """Bad input of any kind."""


class OptionError(TruhlaError):
    """An unknown game, preset, option or bot, or a value that is not allowed."""


class RecordError(TruhlaError):
    """A record or a game file that cannot be read."""


class IllegalAction(TruhlaError):
    """An action that a rule forbids. The page translates `code`, filling in `details`."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message


class AmbiguousAction(IllegalAction):
    """A short spelling that fits several legal actions."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, fit for a one-line message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
