"""The two printed boards, and the way that a throw takes a piece over one."""

from collections.abc import Mapping
from typing import NamedTuple

from truhla.core.state import Json

START = 0
GOAL = 63


class Square(NamedTuple):
    """A square with a picture: it sends a piece on, makes it miss turns, or holds it."""

    kind: str
    to: int | None = None
    turns: int = 0
    holds: bool = False


PLAIN = Square("plain")


class Leg(NamedTuple):
    """A stretch of a move: `how` is hop, bounce, goose, leap, or the kind of square that sends it on."""

    how: str
    target: int


class Board(NamedTuple):
    geese: tuple[int, ...]
    #: Where certain throws take a piece from the start.
    leaps: Mapping[tuple[int, int], int]
    pictures: Mapping[int, Square]

    def at(self, square: int) -> Square:
        return self.pictures.get(square, PLAIN)

    def way(self, origin: int, dice: tuple[int, int]) -> list[Leg]:
        """Every stretch of a move, up to the square where the piece would rest."""
        if origin == START and dice in self.leaps:
            return [Leg("leap", self.leaps[dice])]
        legs: list[Leg] = []
        square, stride = origin, sum(dice)
        while not legs or square in self.geese:
            square += stride
            legs.append(Leg("goose" if legs else "hop", min(square, GOAL)))
            if square > GOAL:
                square, stride = 2 * GOAL - square, -stride
                legs.append(Leg("bounce", square))
        picture = self.at(square)
        return legs if picture.to is None else [*legs, Leg(picture.kind, picture.to)]

    def describe(self) -> Json:
        return {
            "goal": GOAL,
            "geese": list(self.geese),
            "leaps": [{"dice": list(dice), "to": to} for dice, to in self.leaps.items()],
            "pictures": [{"square": at, **picture._asdict()} for at, picture in self.pictures.items()],
        }


BOARDS = {
    "leaflet": Board(
        geese=(9, 18, 27, 36, 45, 54),
        leaps={(6, 3): 26, (5, 4): 47, (5, 1): 12, (4, 2): 12, (3, 3): 12},
        pictures={
            30: Square("well", holds=True),
            35: Square("hotel", turns=1),
            42: Square("maze", to=31),
            52: Square("prison", turns=2),
            58: Square("dungeon", to=START),
        },
    ),
    "dutch": Board(
        geese=(5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59),
        leaps={(6, 3): 26, (5, 4): 53},
        pictures={
            6: Square("bridge", to=12),
            19: Square("inn", turns=1),
            31: Square("well", holds=True),
            42: Square("maze", to=30),
            52: Square("prison", holds=True),
            58: Square("death", to=START),
        },
    ),
}
