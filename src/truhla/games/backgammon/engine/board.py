"""A board as four 64-bit planes: plane k holds bit k of the number of checkers at every place.

    bit     63   62 ... 39   38          25   24 ... 1    0
    rival   off   1 ... 24   bar    own  bar  24 ... 1   off

So reversing the bits shows the board to the other side, and shifting by 38 puts the rival's checkers on
our own point numbers.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from truhla.engines.jit import inlined
from truhla.games.backgammon.engine.intrinsics import reversed_bits

Planes = tuple[int, int, int, int]
#: One board in the first four columns of each row.
Boards = NDArray[np.int64]
Floats = NDArray[np.float32]

OFF = 0
BAR = 25
CHECKERS = 15
RIVAL_OFF = 63
RIVAL_BAR = 38

ON_BAR = 1 << BAR
POINTS = ON_BAR - 2
IN_PLAY = POINTS | ON_BAR
HOME = 0b1111110

#: The 21 rolls, and the chance of each.
ROLLS = np.array([(high, low) for high in range(1, 7) for low in range(1, high + 1)])
ROLL_CHANCES = np.array([(1 if high == low else 2) / 36 for high, low in ROLLS])

_BITS = np.array([*range(BAR + 1), *range(RIVAL_OFF, RIVAL_BAR - 1, -1)])
_PLANES = np.arange(4)[:, None]


def pack(boards: Sequence[Sequence[Sequence[int]]]) -> Boards:
    """Boards given as (own, rival), each side a count for every place from off to the bar."""
    counts = np.array(boards, dtype=np.int64).reshape(-1, 1, len(_BITS))
    packed: Boards = ((counts >> _PLANES & 1) << _BITS).sum(axis=2)
    return packed


def unpack(boards: Boards) -> NDArray[np.int64]:
    """The counts again, by board, side and place."""
    counts: NDArray[np.int64] = ((boards[:, :4, None] >> _BITS & 1) << _PLANES).sum(axis=1)
    return counts.reshape(-1, 2, BAR + 1)


START = pack([[[{24: 2, 13: 5, 8: 3, 6: 5}.get(place, 0) for place in range(BAR + 1)]] * 2])


@inlined
def load(boards: Boards, row: int) -> Planes:
    return boards[row, 0], boards[row, 1], boards[row, 2], boards[row, 3]


@inlined
def store(boards: Boards, row: int, board: Planes) -> None:
    boards[row, 0], boards[row, 1], boards[row, 2], boards[row, 3] = board


@inlined
def turned(board: Planes) -> Planes:
    return reversed_bits(board[0]), reversed_bits(board[1]), reversed_bits(board[2]), reversed_bits(board[3])


@inlined
def count(board: Planes, bit: int) -> int:
    ones, twos, fours, eights = board
    return (ones >> bit & 1) + 2 * (twos >> bit & 1) + 4 * (fours >> bit & 1) + 8 * (eights >> bit & 1)


@inlined
def occupied(board: Planes) -> int:
    return board[0] | board[1] | board[2] | board[3]


@inlined
def made(board: Planes) -> int:
    """The places with two checkers or more."""
    return board[1] | board[2] | board[3]


@inlined
def closed(board: Planes) -> int:
    return made(board) >> RIVAL_BAR & POINTS


@inlined
def differing(one: Planes, other: Planes) -> int:
    return one[0] ^ other[0] | one[1] ^ other[1] | one[2] ^ other[2] | one[3] ^ other[3]


@inlined
def added(board: Planes, places: int) -> Planes:
    """One checker more at each of the places: binary addition, carried from plane to plane."""
    ones, twos, fours, eights = board
    carry = places & ones
    return ones ^ places, twos ^ carry, fours ^ carry & twos, eights ^ carry & twos & fours


@inlined
def removed(board: Planes, places: int) -> Planes:
    ones, twos, fours, eights = board
    borrow = places & ~ones
    return ones ^ places, twos ^ borrow, fours ^ borrow & ~twos, eights ^ borrow & ~twos & ~fours


@inlined
def stepped(board: Planes, origin: int, die: int) -> Planes:
    """The board after a legal step."""
    target = 1 << max(origin - die, OFF)
    hit = (target & POINTS) << RIVAL_BAR & board[0]
    return added(removed(board, 1 << origin | hit), target | (hit != 0) << RIVAL_BAR)
