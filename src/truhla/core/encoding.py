"""A game as numbers, for learning agents. A game's `encoding` module exports a subclass as ENCODING."""

from array import array
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from truhla.core.game import Game
from truhla.core.state import Json, Result, State

G = TypeVar("G", bound=Game)
T = TypeVar("T")

#: The word with which a seat lets a race go on.
WAIT = "wait"

Words = tuple[str, ...]
#: Named lists of numbers from 0 to 1. Each list has one length throughout a game.
Features = dict[str, Sequence[float]]
#: For each word that may come next: the action that it completes, or else the actions that go on from it,
#: as far as they have been listed.
Branches = dict[str, str | list[str]]


class Encoding(Generic[G]):
    """An action is spelled as one or more words of a small vocabulary, and an agent picks a word a step."""

    def __init__(self, game: G) -> None:
        self.game = game

    def vocabulary(self) -> Iterable[str]:
        """Every word that any action may need."""
        raise NotImplementedError

    def outcomes(self) -> Iterable[str]:
        """Every outcome of any chance step."""
        return ()

    def words(self, action: str) -> Words:
        """Among the actions that are legal together, the words of one must never begin those of another."""
        return (action,)

    def may_wait(self, actions: Sequence[str]) -> bool:
        """Whether a seat with these actions may pick WAIT. Some other seat must be unable to."""
        return False

    def note(self, notes: Json, event: Json) -> Json:
        """The notes after a public event. They are added to the view that `features` and `text` get.

        It must change neither of its arguments.
        """
        return notes

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        """What the seat sees, given the words that it has picked towards its next action."""
        raise NotImplementedError

    def seen(self, state: State, seat: int) -> Json:
        """The view that `features` gets. It may leave out what is slow to build and is not read there."""
        return state.view(seat)

    def shortcut(self, view: Json, begun: Words) -> Branches | None:
        """The words that may follow those begun, where the actions are too many to list at every step."""
        return None

    def recalled(self, view: Json, seat: int) -> Features | None:
        """What `features` lacks of all that the seat has seen. None where no fixed size could hold that."""
        return None

    def glimpse(self, view: Json) -> str:
        """Whatever a seat could remember from its view that its events do not tell."""
        return ""

    def text(self, view: Json) -> str:
        """The view, for people."""
        return "\n".join(f"{name}: {plainly(value)}" for name, value in view.items())

    @property
    def largest_reward(self) -> float:
        return 1.0

    def rewards(self, result: Result) -> list[float]:
        """The winners gain what the losers lose, and nobody more than 1."""
        won, lost = len(result.winners), self.game.players - len(result.winners)
        gain, loss = min(1.0, lost / max(won, 1)) if lost else 1.0, min(1.0, won / max(lost, 1))
        return [gain if seat in result.winners else 0.0 - loss for seat in range(self.game.players)]

    def whose(self, other: int | None, seat: int) -> list[float]:
        """Marks another seat by its place clockwise from this one."""
        marks = [0.0] * self.game.players
        if other is not None and 0 <= other < len(marks):
            marks[other - seat] = 1.0
        return marks

    def which(self, others: Iterable[int], seat: int) -> list[float]:
        """Marks several seats in the same way."""
        marks = [0.0] * self.game.players
        for other in others:
            marks[other - seat] = 1.0
        return marks


# Long rows are arrays, which are joined and handed to NumPy without touching each number.
zeros = array("f", [0]).__mul__


def one_of(value: object, values: Sequence[object]) -> Sequence[float]:
    marks = zeros(len(values))
    if value is not None and value in values:
        marks[values.index(value)] = 1.0
    return marks


def some_of(present: Iterable[Hashable], values: Iterable[Hashable]) -> Sequence[float]:
    places = _places(values if type(values) is range else tuple(values))
    marks = zeros(len(places))
    for each in present:
        if each in places:
            marks[places[each]] = 1.0
    return marks


def each_of(several: Sequence[Hashable], values: Hashable) -> Sequence[float]:
    """`one_of` for each, in a row."""
    places = _places(values)
    start, width = 0, len(places)
    marks = zeros(len(several) * width)
    for each in several:
        if each in places:
            marks[start + places[each]] = 1.0
        start += width
    return marks


@lru_cache(maxsize=256)
def _places(values: Iterable[Hashable]) -> dict[Hashable, int]:
    return {value: place for place, value in enumerate(values)}


def scaled(numbers: Iterable[float], largest: float) -> list[float]:
    return [number / largest if number < largest else 1.0 for number in numbers]


def around(by_seat: Sequence[T], seat: int) -> list[T]:
    """A seat's own item, and then the others clockwise, so that one policy serves every seat."""
    return [*by_seat[seat:], *by_seat[:seat]]


def joined(rows: Iterable[Sequence[float]]) -> "array[float]":
    whole = zeros(0)
    for row in rows:
        whole.extend(row)
    return whole


def plainly(value: object, nested: bool = False) -> str:
    """A part of a view or of an event, in few characters.

    >>> plainly({"horses": [[0, 5], [0, 0]], "die": None})
    'horses=((0 5) (0 0)) die=-'
    """
    if isinstance(value, dict):
        text = " ".join(f"{name}={plainly(item, nested=True)}" for name, item in value.items())
    elif isinstance(value, list):
        text = " ".join(plainly(item, nested=True) for item in value)
    else:
        return "-" if value is None else str(value)
    return f"({text})" if nested else text
