"""Bitboards. A position is always seen by the side to move, whose men go up, towards bit 0.

     .  0  .  1  .  2  .  3  .  4
     5  .  6  .  7  .  8  .  9  .  (10)
     . 11  . 12  . 13  . 14  . 15            The bits in brackets are never set, so a diagonal
    16  . 17  . 18  . 19  . 20  .  (21)      step is a shift by 5 or 6 from every square.
     . 22  . 23  . 24  . 25  . 26
    27  . 28  . 29  . 30  . 31  .  (32)      The 8x8 board is this one without its rim.
     . 33  . 34  . 35  . 36  . 37
    38  . 39  . 40  . 41  . 42  .  (43)      Reversing the bits turns the board round.
     . 44  . 45  . 46  . 47  . 48
    49  . 50  . 51  . 52  . 53  .

A move is one bitboard too: its start, its end and the captured pieces.
"""

from truhla.engines.bits import reversed_bits

#: The pieces of the side to move, those of its enemy, and the kings of both.
Position = tuple[int, int, int]

WIDTH = 54
TWO_ROWS = 11
UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = -6, -5, 5, 6
DIAGONALS = (UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT)


def bit_at(row: int, column: int) -> int:
    return 1 << (row // 2 * TWO_ROWS + row % 2 * 5 + column // 2)


def area(rows: range, columns: range) -> int:
    return sum(bit_at(row, column) for row in rows for column in columns if (row + column) % 2)


def square_bits(size: int) -> list[int]:
    """The bit of each square in the order of their numbers, with White to move."""
    lines = range((10 - size) // 2, (10 + size) // 2)
    return [bit_at(row, column) for row in lines for column in lines if (row + column) % 2]


def step(bits: int, diagonal: int) -> int:
    return bits << diagonal if diagonal > 0 else bits >> -diagonal


def turned(bits: int) -> int:
    return reversed_bits(bits << (64 - WIDTH))


def passed(position: Position) -> Position:
    """The same pieces, as the other side sees them."""
    own, enemy, kings = position
    return turned(enemy), turned(own), turned(kings) if kings else 0


def flight(kings: int, diagonal: int, empty: int) -> int:
    """The free squares that flying kings reach along a diagonal."""
    reached, front = 0, step(kings, diagonal) & empty
    while front:
        reached |= front
        front = step(front, diagonal) & empty
    return reached
