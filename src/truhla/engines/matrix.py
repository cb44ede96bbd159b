"""The shipped weights without NumPy: reading them, and summing their rows."""

import struct
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

#: Weights and factors are rounded to whole multiples of 1 / SCALE.
SCALE = 1 << 20


def read_floats(path: Path, kind: Literal["e", "f"] = "f") -> Sequence[float]:
    """The numbers of a `.npy` file of version 1, row by row: little-endian float32, or with "e" float16."""
    data = path.read_bytes()
    start = 10 + int.from_bytes(data[8:10], "little")
    return struct.unpack_from(f"<{(len(data) - start) // struct.calcsize(kind)}{kind}", data, start)


class Matrix:
    """Each row is one long integer with 64 bits for each column, so a single `+` adds two whole rows.

    >>> Matrix([1, 2, 3, -4], width=2).weighted_sum([(0, 0.5), (1, 1)])
    [3.5, -3.0]
    """

    def __init__(self, numbers: Sequence[float], width: int) -> None:
        self.layout = struct.Struct(f"<{width}q")
        #: The top bit of every column. Flipping and subtracting these lets a negative column borrow from
        #: the next, as in any sum; adding and flipping undoes it.
        self.signs = sum(1 << 64 * column + 63 for column in range(width))
        whole = [round(number * SCALE) for number in numbers]
        packed = (self.layout.pack(*whole[at : at + width]) for at in range(0, len(whole), width))
        self.rows = [(int.from_bytes(row, "little") ^ self.signs) - self.signs for row in packed]

    def weighted_sum(self, factors: Iterable[tuple[int, float]]) -> list[float]:
        """The sum of the given rows, each times its factor."""
        rows, unit = self.rows, SCALE**-2
        total = sum([rows[row] * round(factor * SCALE) for row, factor in factors if factor])
        columns = ((total + self.signs) ^ self.signs).to_bytes(self.layout.size, "little")
        return [column * unit for column in self.layout.unpack(columns)]
