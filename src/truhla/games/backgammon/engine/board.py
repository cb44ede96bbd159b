"""Boards in arrays, each as its four `planes`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from truhla.games.backgammon.engine.planes import BAR, BITS, THROWS, Planes

#: One board in the first four columns of each row.
Boards = NDArray[np.int64]
Floats = NDArray[np.float32]

#: The 21 rolls, and the chance of each.
ROLLS = np.array([(high, low) for high, low, _ in THROWS])
ROLL_CHANCES = np.array([ways / 36 for _, _, ways in THROWS])


def pack(boards: Sequence[Sequence[Sequence[int]]]) -> Boards:
    """Boards given as (own, rival), each side a count for every place from off to the bar."""
    counts = np.array(boards, dtype=np.int64).reshape(-1, 1, len(BITS))
    packed: Boards = ((counts >> np.arange(4)[:, None] & 1) << np.array(BITS)).sum(axis=2)
    return packed


START = pack([[[{24: 2, 13: 5, 8: 3, 6: 5}.get(place, 0) for place in range(BAR + 1)]] * 2])


def load(boards: Boards, row: int) -> Planes:
    return boards[row, 0], boards[row, 1], boards[row, 2], boards[row, 3]


def store(boards: Boards, row: int, board: Planes) -> None:
    boards[row, 0], boards[row, 1], boards[row, 2], boards[row, 3] = board
