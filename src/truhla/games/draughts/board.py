"""The board: its squares, their names and their diagonals.

A set of squares is an integer with one bit for each. A bit is left out after every second row, so that
the four diagonal steps are the same four shifts from every square, and none wraps round an edge:

      squares              bits
     .  1  .  2  .  3     .  0  .  1  .  2
     4  .  5  .  6  .     3  .  4  .  5  .  (6)       on a board of 6: steps of 3 and 4
     .  7  .  8  .  9     .  7  .  8  .  9
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

WHITE, BLACK = 0, 1
SIDES = ("White", "Black")
FILES = "abcdefghij"

#: The bits along one diagonal, nearest first.
Ray = tuple[int, ...]


class Pieces(NamedTuple):
    """Sets of squares. A side's pieces are `pieces[seat]`."""

    white: int
    black: int
    kings: int


class Board:
    def __init__(self, size: int) -> None:
        self.size = size
        self.squares = range(1, size * size // 2 + 1)
        self.bit = {square: 1 << (square - 1 + (square - 1) // size) for square in self.squares}
        self.square = {bit: square for square, bit in self.bit.items()}
        self.everywhere = self.mask(self.squares)
        self.shifts = (size // 2, size // 2 + 1)
        #: From each bit: up and left, up and right, down and left, down and right.
        self.rays = {bit: self._rays(bit) for bit in self.square}
        self.forward_rays = tuple(
            {bit: rays[2 * seat : 2 * seat + 2] for bit, rays in self.rays.items()} for seat in (WHITE, BLACK)
        )
        self.far_rows = (self.mask(self.squares[: size // 2]), self.mask(self.squares[-size // 2 :]))
        men = size // 2 * (size // 2 - 1)
        self.start = Pieces(self.mask(self.squares[-men:]), self.mask(self.squares[:men]), 0)
        self._named = {self.name(square): square for square in self.squares}

    def mask(self, squares: Iterable[int]) -> int:
        return sum(self.bit[square] for square in squares)

    def listed(self, mask: int) -> list[int]:
        return [square for bit, square in self.square.items() if mask & bit]

    def place(self, square: int) -> tuple[int, int]:
        """The row and the column, from 0 at the top left as White sees the board."""
        row, index = divmod(square - 1, self.size // 2)
        return row, 2 * index + (row + 1) % 2

    def name(self, square: int) -> str:
        """The square as on a chess board: "a1" is at White's left hand."""
        row, column = self.place(square)
        return f"{FILES[column]}{self.size - row}"

    def find(self, text: str) -> int | None:
        """The square that a number or a name stands for."""
        if text.isascii() and text.isdecimal() and len(text) < 4:
            return int(text) if int(text) in self.squares else None
        return self._named.get(text.lower())

    def _rays(self, origin: int) -> tuple[Ray, ...]:
        short, long = self.shifts
        rays = []
        for shift in (-long, -short, short, long):
            ray, bit = [], origin
            while (bit := bit << shift if shift > 0 else bit >> -shift) & self.everywhere:
                ray.append(bit)
            rays.append(tuple(ray))
        return tuple(rays)


board_of = cache(Board)
