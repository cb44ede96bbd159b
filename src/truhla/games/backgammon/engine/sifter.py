"""A tiny network that spares training most evaluations, by naming the few plays that may be best."""

from typing import NamedTuple

import numpy as np

from truhla.engines.dense import layers
from truhla.engines.jit import kernel
from truhla.engines.vectors import LANES
from truhla.games.backgammon.engine.board import Floats, load, store
from truhla.games.backgammon.engine.evaluator import Desk, add_rows, list_changes
from truhla.games.backgammon.engine.features import FEATURES
from truhla.games.backgammon.engine.network import checker_rows
from truhla.games.backgammon.engine.shape import INPUTS

#: It sees only the checkers, and its one output rises with a board's worth.
SIFTER = (INPUTS - FEATURES, LANES, 1)
MOST_KEPT = 5
#: How far a kept play's output may lie below the best.
WINDOW = 0.08


class Sifter(NamedTuple):
    checkers: Floats
    biases: Floats
    output: Floats


def arrange_sifter(weights: Floats) -> Sifter:
    first, second = layers(weights, SIFTER)
    return Sifter(checker_rows(first[:-1]), first[-1].copy(), second[:-1, 0].copy())


@kernel(allocates=False, fastmath=True)
def sift(sifter: Sifter, desk: Desk, first: int, last: int) -> int:
    """Move the likeliest plays to the head of their range of the desk's rows, and return where they end."""
    previous, worths = load(desk.plays, first), desk.chances
    for row in range(first, last):
        board = load(desk.plays, row)
        listed = list_changes(desk, previous, board, row == first)
        start = sifter.biases if row == first else desk.sums
        add_rows(desk.sums, start, sifter.checkers, desk.rows, desk.factors, listed)
        worth = np.float32(0)
        for unit in range(LANES):
            worth += max(desk.sums[unit], np.float32(0)) * sifter.output[unit]
        worths[row, 0], previous = worth, board
    for end in range(first, min(last, first + MOST_KEPT)):
        best = end
        for row in range(end + 1, last):
            best = row if worths[row, 0] > worths[best, 0] else best
        if end > first and worths[best, 0] < worths[first, 0] - WINDOW:
            return end
        board = load(desk.plays, best)
        store(desk.plays, best, load(desk.plays, end))
        store(desk.plays, end, board)
        worths[best, 0], worths[end, 0] = worths[end, 0], worths[best, 0]
    return min(last, first + MOST_KEPT)
