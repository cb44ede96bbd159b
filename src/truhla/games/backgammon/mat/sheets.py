"""A match as a file tells it, before the rules have checked it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from truhla.core.errors import RecordError, TruhlaError

Kind = Literal["roll", "double", "take", "drop", "win", "loss"]
#: In place of a play that the file does not know.
UNKNOWN = "?"


class Place(NamedTuple):
    number: int
    move: int
    line: int

    def __str__(self) -> str:
        return f"game {self.number}, move {self.move} (line {self.line})"


class Entry(NamedTuple):
    """One thing that a player did."""

    place: Place
    seat: int
    kind: Kind
    #: The dice as two digits, the cube or the points; 0 if they are not given.
    value: int = 0
    play: str = ""
    #: For a win: the file says that it decides the match.
    decisive: bool = False


class Sheet(Protocol):
    """One game. A fault in it is raised only when it is read, so that it spoils no other."""

    number: int

    def heading(self, names: list[str]) -> tuple[list[str], tuple[int, int]]:
        """The names, and the score before the game. `names` are those of earlier games, if any."""

    def entries(self) -> Iterator[Entry]: ...


@dataclass
class Session:
    """A match, or with a length of 0 a run of single games."""

    length: int
    tags: dict[str, str]
    sheets: list[Sheet] = field(default_factory=list)


def fault(message: str, *, code: str, **details: Any) -> RecordError:
    """An error whose texts are among the game's own."""
    return RecordError(message, code=code, game="backgammon", **details)


def placed(place: Place, cause: TruhlaError) -> RecordError:
    return fault(f"{place}: {cause}", code="mat_place", cause=cause, **place._asdict())


@contextmanager
def at(place: Place) -> Iterator[None]:
    try:
        yield
    except TruhlaError as error:
        raise placed(place, error) from error
