"""The game at a table: its state, its steps, what each seat has been shown, and what can be taken back."""

from collections import deque
from collections.abc import Collection, Sequence
from typing import NamedTuple

import orjson

from truhla.core.courtesy import COURTESIES
from truhla.core.state import State

MOST_TAKEBACKS = 40

#: An event: its version, its JSON for everybody, its witnesses, and its JSON for them.
Shown = tuple[int, bytes, Collection[int], bytes]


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
        #: How many of the steps were chance's.
        self.draws = 0
        #: How many events the latest steps had. Every seat gets the same number.
        self.commotion = 0
        self._events: list[Shown] = []
        self._marks: deque[Mark] = deque(maxlen=MOST_TAKEBACKS)

    def advance(self, version: int, seat: int | None, states: Sequence[State]) -> None:
        """Take the states after a seat's action, if there was one, and after the chance steps behind it."""
        events, before = self._events, len(self._events)
        if seat is not None and not is_courtesy(states[0].last):
            self._marks.append(Mark(seat, self.state, len(self.steps), before))
        for state in states:
            step = state.last or ""
            self.steps.append(step)
            by_chance = step[0] == "*"
            self.draws += by_chance
            if by_chance or state.revealing:
                self._marks.clear()
            for event, witnesses, secret in state.told:
                public = _compact({**event, "version": version})
                private = _compact({**event, **secret, "version": version}) if secret else public
                events.append((version, public, witnesses, private))
            self.state = state
        self.commotion = len(events) - before

    def announce(self, version: int, kind: str, seat: int) -> None:
        """Add an event of the table's own."""
        event = _compact({"type": kind, "seat": seat, "version": version})
        self._events.append((version, event, (), event))

    def events(self, seat: int | None, since: int) -> bytes:
        """A JSON list of what the seat was shown after a version."""
        found = []
        for version, public, witnesses, private in reversed(self._events):
            if version <= since:
                break
            found.append(private if seat in witnesses else public)
        found.reverse()
        return b"[%b]" % b",".join(found)

    def can_take_back(self, seat: int | None) -> bool:
        return any(mark.seat == seat for mark in self._marks)

    def take_back(self, seat: int) -> None:
        """Return to the moment before the seat's latest action."""
        while (mark := self._marks.pop()).seat != seat:
            pass
        self.state = mark.state
        del self.steps[mark.steps :], self._events[mark.events :]


def is_courtesy(step: str | None) -> bool:
    return (step or "").partition(" ")[2] in COURTESIES


def _compact(event: object) -> bytes:
    """orjson leaves a kilobyte or more of room behind what it writes; a copy that is kept must not."""
    return memoryview(orjson.dumps(event)).tobytes()
