"""The tables of a game that has a compiled path."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol, runtime_checkable

import numpy as np

from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.engines.batch import Numbers, Sheet


@runtime_checkable
class Batch(Protocol):
    """`truhla.engines.batch` describes them."""

    TABLE: np.dtype[np.void]
    kit_for: Callable[[Any], Any]
    advance: Callable[[Any, Any, Sheet, Numbers, tuple[int, int]], None]


BATCH: Part[Batch] = Part("batch", Batch)


def batch_of(game: type[Game]) -> Batch | None:
    """A subclass does not inherit this part, which would go on playing by the rules of its base."""
    own = BATCH.of(game)
    return None if any(BATCH.of(base) is own for base in game.__bases__) else own


class Compiled:
    def __init__(self, batch: Batch, game: Game, count: int, threads: int) -> None:
        self._batch = batch
        self._tables = np.zeros(count, batch.TABLE)
        self._kits = [batch.kit_for(game) for _ in range(threads)]

    def seed(self, seeds: Sequence[int | None]) -> None:
        self._tables["luck"] = [Random(seed).getstate()[1] for seed in seeds]
        self._tables["games"] = 0

    def advance(self, sheet: Sheet, words: Numbers, thread: int, rows: tuple[int, int]) -> None:
        self._batch.advance(self._kits[thread], self._tables, sheet, words, rows)
