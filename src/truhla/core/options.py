"""Options, declared once on a game's class. Validation, forms, help and the rulebook all read them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from truhla.core.errors import OptionError, quoted
from truhla.core.text import SHARED, Text, Wording, in_every_language

Value = bool | int | str
T = TypeVar("T", bound=Value)


def spelled(value: Value) -> str:
    """An option's value, as it is typed and as records hold it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class Option(Generic[T]):
    """An option's declaration. On a loaded game the same attribute holds its value."""

    name: str

    def __init__(self, default: T, text: Wording) -> None:
        self.default = default
        self.text = text

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    if TYPE_CHECKING:

        def __get__(self, game: object, owner: type | None = None) -> T: ...

    @property
    def allowed(self) -> str:
        """The allowed values, in words."""
        raise NotImplementedError

    def allows(self, value: T) -> bool:
        return True

    def check(self, value: Any) -> T:
        if type(value) is not type(self.default) or not self.allows(value):
            raise OptionError(
                f"{self.name} must be {self.allowed}, not {quoted(value)}",
                code="no_such_value",
                name=self.name,
                value=quoted(value),
            )
        checked: T = value
        return checked

    def parse(self, typed: str) -> T:
        """The value that someone means by typing `typed`."""
        word = typed.strip().lower()
        value: Value = _SWITCH_WORDS.get(word, word) if isinstance(self.default, bool) else word
        if type(self.default) is int:
            with suppress(ValueError):
                value = int(word)
        return self.check(value)

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "default": self.default, "text": in_every_language(self.text)}


_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


class Switch(Option[bool]):
    @property
    def allowed(self) -> str:
        return "true or false"

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "type": "switch"}


class Number(Option[int]):
    def __init__(self, default: int, low: int, high: int, text: Wording) -> None:
        super().__init__(default, text)
        self.low = low
        self.high = high

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def allows(self, value: int) -> bool:
        return self.low <= value <= self.high

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "type": "number", "min": self.low, "max": self.high}


class Choice(Option[T]):
    """One of a few values, of which the first is the default. A mapping gives each value a label."""

    def __init__(self, values: Mapping[T, Wording] | tuple[T, ...], text: Wording) -> None:
        self.labels: Mapping[T, Wording] = (
            {value: Text(str(value), str(value)) for value in values} if isinstance(values, tuple) else values
        )
        super().__init__(next(iter(values)), text)

    @property
    def allowed(self) -> str:
        return " or ".join(map(str, self.labels))

    def allows(self, value: T) -> bool:
        return value in self.labels

    def describe(self) -> dict[str, Any]:
        choices = [{"value": value, "text": in_every_language(label)} for value, label in self.labels.items()]
        return {**super().describe(), "type": "choice", "choices": choices}


class Preset(NamedTuple):
    """A named set of option values: a title, and one line that tells it from the others."""

    title: Wording
    text: Wording
    values: Mapping[str, Value] = {}


AS_IN_THE_BOX = SHARED["preset.leaflet"]


class Players(NamedTuple):
    low: int
    high: int
    default: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"
