"""A long training's state on disk, so that the same command goes on where it was interrupted."""

from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import Any
from zipfile import BadZipFile

import numpy as np

from truhla.core.errors import OptionError

SECONDS_BETWEEN = 60


class Checkpoint:
    """It holds every array and counter that lies in a state, through its lists, tuples and attributes."""

    def __init__(self, path: Path, effort: float, seed: int) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path, self.run, self.saved = path, f"effort {float(effort)} and seed {seed}", monotonic()

    def restore(self, state: object) -> int:
        """Fill a fresh state, and return the number of rounds that it has behind it."""
        if not self.path.exists():
            return 0
        try:
            with self.path.open("rb") as file, np.load(file) as saved:
                run, done = str(saved["run"]), int(saved["done"])
                for number, (holder, key) in enumerate(_leaves(state) if run == self.run else ()):
                    if isinstance(holder[key], int):
                        holder[key] = int(saved[f"arr_{number}"])
                    else:
                        holder[key][...] = saved[f"arr_{number}"]
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
            raise OptionError(
                f"{self.path} is not a checkpoint that can be read: remove it to start afresh"
            ) from error
        if run != self.run:
            raise OptionError(
                f"{self.path} is from a run with {run}: give the same, or choose another folder"
            )
        return done

    def keep(self, state: object, done: int, rounds: int) -> None:
        """Now and then, and at the end. Through another file, so that an interruption spoils nothing."""
        if monotonic() - self.saved >= SECONDS_BETWEEN or done == rounds:
            unfinished = self.path.with_suffix(".part.npz")
            np.savez(unfinished, *(holder[key] for holder, key in _leaves(state)), done=done, run=self.run)
            unfinished.replace(self.path)
            self.saved = monotonic()


def _leaves(state: Any) -> Iterator[tuple[Any, Any]]:
    holder = state if isinstance(state, list | tuple) else vars(state)
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        value = holder[key]
        if isinstance(value, np.ndarray) or (isinstance(value, int) and isinstance(holder, dict)):
            yield holder, key
        elif not isinstance(value, int):
            yield from _leaves(value)
