"""The exact one-sided bear-off table: for every home board, the chance to finish in each number of rolls,
when each roll is played for the fewest rolls on average."""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import lowest_bit, popcount
from truhla.engines.jit import kernel
from truhla.games.backgammon.engine.board import ROLL_CHANCES, ROLLS, Boards, Floats, load
from truhla.games.backgammon.engine.planes import CHECKERS, Planes, added, count, turned
from truhla.games.backgammon.engine.plays import list_plays, room_for_plays

POSITIONS = comb(CHECKERS + 6, 6)
MOST_ROLLS = 32
_CHOOSE = np.array([[comb(n, k) for k in range(7)] for n in range(CHECKERS + 7)])


@cache
def bearoff_table() -> Floats:
    table = np.zeros((POSITIONS, MOST_ROLLS), np.float32)
    _fill(table, np.zeros(POSITIONS), room_for_plays(), False)
    return table


def rank(board: Planes) -> int:
    """The row of the own home board. Every play leads to a lower row.

    Write the checkers from the 6 down as zeros, with a one after each point: this is the place of that
    pattern among all with six ones.
    """
    row = behind = 0
    for index in range(6):
        behind += count(board, 6 - index)
        row += _CHOOSE[behind + index, index + 1]
    return row


def _board_of(pattern: int) -> Planes:
    board = (pattern & 0, pattern & 0, pattern & 0, pattern & 0)
    for point in range(6, 0, -1):
        for _ in range(lowest_bit(pattern)):
            board = added(board, 1 << point)
        pattern >>= lowest_bit(pattern) + 1
    return board


@kernel(allocates=False)
def _fill(table: Floats, means: NDArray[np.float64], plays: Boards, enter_on_one: bool) -> None:
    table[0, 0] = 1
    for pattern in range(1 << 6, 1 << CHECKERS + 6):
        if popcount(pattern) != 6:
            continue
        board = _board_of(pattern)
        row = rank(board)
        for roll in range(len(ROLLS)):
            first, last = list_plays(board, ROLLS[roll, 0], ROLLS[roll, 1], enter_on_one, plays)
            best = rank(load(plays, first))
            for play in range(first + 1, last):
                other = rank(load(plays, play))
                best = other if means[other] < means[best] else best
            means[row] += ROLL_CHANCES[roll] * (1 + means[best])
            for rolls in range(1, MOST_ROLLS):
                table[row, rolls] += ROLL_CHANCES[roll] * table[best, rolls - 1]


def chance_to_finish_first(table: Floats, board: Planes) -> float:
    """With both sides home and the rival to roll."""
    own, rival = rank(board), rank(turned(board))
    chance = finished = 0.0
    for rolls in range(MOST_ROLLS):
        chance += finished * table[rival, rolls]
        finished += table[own, rolls]
    return min(chance, 1.0)
