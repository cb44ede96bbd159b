"""Ctrl-C, a closed window and a shutdown all stop a game, but none may stop it from being saved."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGHUP", "SIGTERM")]


class Interruptions:
    """Holds those signals back, except for the first one that comes while they are `allowed`.

    A closing window ends the input and sends its signal a moment later, just when the save is under way.
    """

    def __enter__(self) -> Self:
        self._allowed = False
        self._before = {number: signal.signal(number, self._interrupt) for number in SIGNALS}
        return self

    def __exit__(self, *error: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    @contextmanager
    def allowed(self) -> Iterator[None]:
        self._allowed = True
        try:
            yield
        finally:
            self._allowed = False

    def _interrupt(self, *cause: object) -> None:
        if self._allowed:
            self._allowed = False
            raise KeyboardInterrupt
