"""The game at a table: its state, its steps, what each seat has been shown, and what can be taken back."""

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from truhla.core.state import Json, State, Told

MOST_TAKEBACKS = 40

#: An event, with its version, and whether it is the game's and not the table's.
Shown = tuple[int, Told, bool]


class Mark(NamedTuple):
    """The moment before a seat's action."""

    seat: int
    state: State
    steps: int
    events: int


class Play:
    def __init__(self, state: State) -> None:
        self.state = state
        self.steps: list[str] = []
        self.shown: list[Shown] = []
        #: How many of the steps were chance's.
        self.draws = 0
        #: How many events the latest steps had. Every seat gets the same number.
        self.commotion = 0
        #: By seat and level: a bot's memory, and how much of `shown` it holds. A take-back starts afresh.
        self.memories: dict[tuple[int, str], tuple[object, int]] = {}
        self._marks: deque[Mark] = deque(maxlen=MOST_TAKEBACKS)

    def advance(self, version: int, mover: int | None, states: Sequence[State]) -> None:
        """Take the states after some steps. The first step is the mover's, who may take it back."""
        shown, before = self.shown, len(self.shown)
        if mover is not None:
            self._marks.append(Mark(mover, self.state, len(self.steps), before))
        for state in states:
            step = state.last or ""
            self.steps.append(step)
            by_chance = step[0] == "*"
            self.draws += by_chance
            if by_chance or state.revealing:
                self._marks.clear()
            for told in state.told:
                shown.append((version, told, True))
            self.state = state
        self.commotion = len(shown) - before

    def announce(self, version: int, kind: str, seat: int) -> None:
        """Add an event of the table's own."""
        self.shown.append((version, Told({"type": kind, "seat": seat}), False))

    def events(self, seat: int | None, since: int) -> list[Json]:
        """What the seat was shown after a version."""
        recent = self.shown[bisect_right(self.shown, since, key=itemgetter(0)) :]
        return [{**_seen(told, seat), "version": version} for version, told, _ in recent]

    def game_events(self, seat: int, start: int) -> list[Json]:
        """The events as the library gives them to a bot, from a place in `shown` on."""
        return [_seen(told, seat) for _, told, of_game in self.shown[start:] if of_game]

    def can_take_back(self, seat: int | None) -> bool:
        return any(mark.seat == seat for mark in self._marks)

    def take_back(self, seat: int) -> None:
        """Return to the moment before the seat's latest action."""
        while (mark := self._marks.pop()).seat != seat:
            pass
        self.state, self.memories = mark.state, {}
        del self.steps[mark.steps :], self.shown[mark.events :]


def _seen(told: Told, seat: int | None) -> Json:
    event, witnesses, secret = told
    return event | secret if secret and seat in witnesses else event
