"""A board as four 64-bit planes: plane k holds bit k of the number of checkers at every place.

    bit     63   62 ... 39   38          25   24 ... 1    0
    rival   off   1 ... 24   bar    own  bar  24 ... 1   off

So reversing the bits shows the board to the other side, and shifting by 38 puts the rival's checkers on
our own point numbers.
"""

from collections.abc import Sequence

from truhla.engines.bits import reversed_bits

Planes = tuple[int, int, int, int]

OFF = 0
BAR = 25
CHECKERS = 15
RIVAL_OFF = 63
RIVAL_BAR = 38

ON_BAR = 1 << BAR
POINTS = ON_BAR - 2
IN_PLAY = POINTS | ON_BAR
HOME = 0b1111110

#: The bit of each place: one's own from off to the bar, and then the rival's.
BITS = (*range(BAR + 1), *range(RIVAL_OFF, RIVAL_BAR - 1, -1))
#: The 21 rolls, each with the number of ways to throw it.
THROWS = tuple((high, low, 1 if high == low else 2) for high in range(1, 7) for low in range(1, high + 1))


def planes_of(own: Sequence[int], rival: Sequence[int]) -> Planes:
    """From each side's count at every place, from off to the bar."""
    held = [(bit, checkers) for bit, checkers in zip(BITS, (*own, *rival), strict=True) if checkers]
    ones, twos, fours, eights = (sum([(n >> plane & 1) << bit for bit, n in held]) for plane in range(4))
    return ones, twos, fours, eights


def turned(board: Planes) -> Planes:
    return reversed_bits(board[0]), reversed_bits(board[1]), reversed_bits(board[2]), reversed_bits(board[3])


def count(board: Planes, bit: int) -> int:
    ones, twos, fours, eights = board
    return (ones >> bit & 1) + 2 * (twos >> bit & 1) + 4 * (fours >> bit & 1) + 8 * (eights >> bit & 1)


def occupied(board: Planes) -> int:
    return board[0] | board[1] | board[2] | board[3]


def made(board: Planes) -> int:
    """The places with two checkers or more."""
    return board[1] | board[2] | board[3]


def closed(board: Planes) -> int:
    return made(board) >> RIVAL_BAR & POINTS


def differing(one: Planes, other: Planes) -> int:
    return one[0] ^ other[0] | one[1] ^ other[1] | one[2] ^ other[2] | one[3] ^ other[3]


def added(board: Planes, places: int) -> Planes:
    """One checker more at each of the places: binary addition, carried from plane to plane."""
    ones, twos, fours, eights = board
    carry = places & ones
    return ones ^ places, twos ^ carry, fours ^ carry & twos, eights ^ carry & twos & fours


def removed(board: Planes, places: int) -> Planes:
    ones, twos, fours, eights = board
    borrow = places & ~ones
    return ones ^ places, twos ^ borrow, fours ^ borrow & ~twos, eights ^ borrow & ~twos & ~fours


def stepped(board: Planes, origin: int, die: int) -> Planes:
    """The board after a legal step."""
    target = 1 << max(origin - die, OFF)
    hit = (target & POINTS) << RIVAL_BAR & board[0]
    return added(removed(board, 1 << origin | hit), target | (hit != 0) << RIVAL_BAR)
