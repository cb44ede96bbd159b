"""The clock of a game in which each seat has its own time."""

from truhla.tables.shapes import Clocks, TimeControl


class Clock:
    def __init__(self, control: TimeControl, seats: int) -> None:
        self.increment = control["increment"]
        #: Each seat's seconds, as of the moment `since`.
        self.left = [control["minutes"] * 60.0] * seats
        self.running: int | None = None
        self.since = 0.0
        #: Who has earned an increment, and by which step.
        self._earned: list[tuple[int, int]] = []

    def run(self, seat: int | None, now: float) -> None:
        self.running, self.since = seat, now

    def time_left(self, seat: int, now: float) -> float:
        return max(0.0, self.left[seat] - (now - self.since if seat == self.running else 0.0))

    def charge(self, seat: int, seconds: float) -> None:
        self.left[seat] = max(0.0, self.left[seat] - seconds)

    def earn(self, seat: int, step: int) -> None:
        self.left[seat] += self.increment
        self._earned.append((seat, step))

    def take_back(self, steps: int, increments: bool) -> None:
        """Only so many steps are left standing."""
        while self._earned and self._earned[-1][1] > steps:
            seat, _ = self._earned.pop()
            self.charge(seat, self.increment * increments)

    def shown(self, now: float) -> Clocks:
        left = [round(self.time_left(seat, now), 3) for seat in range(len(self.left))]
        return {"left": left, "running": self.running}
