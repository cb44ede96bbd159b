"""The tables' time. It stands while nobody could play, so that the server's trouble counts against nobody."""

from collections.abc import Callable
from time import monotonic

#: The time is read at least this often, in seconds, while the process runs.
BEAT = 0.25
#: A longer silence means that the process was stopped, or its computer asleep.
STALL = 1.0


class Uptime:
    def __init__(self, hindered: Callable[[], bool], clock: Callable[[], float] = monotonic) -> None:
        self._hindered = hindered
        self._clock = clock
        self._read_at = clock()
        self._now = 0.0

    def now(self) -> float:
        """Whoever reads it first after a stall finds the stall, so no timer can ring before it is known."""
        before, self._read_at = self._read_at, self._clock()
        if self._read_at - before < STALL and not self._hindered():
            self._now += self._read_at - before
        return self._now

    async def beat(self) -> None:
        self.now()
