"""The checkers. Each side counts points from its own view: 24 down to 1, with the bar at 25 and off at 0."""

import re
from base64 import b64decode, b64encode
from typing import NamedTuple

from truhla.core.errors import OptionError, quoted

OFF = 0
HOME = 6
BAR = 25
CHECKERS = 15

#: How many checkers a side has at each place, from OFF to BAR.
Side = tuple[int, ...]
START: Side = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(place, 0) for place in range(BAR + 1))


# A named tuple's own constructor would double the cost of listing the plays.
new = tuple.__new__


class Step(NamedTuple):
    origin: int
    target: int

    def __str__(self) -> str:
        return f"{'bar' if self.origin == BAR else self.origin}/{self.target or 'off'}"


class Board(NamedTuple):
    """The checkers as one player sees them."""

    own: Side
    rival: Side

    def rivals_on(self, point: int) -> int:
        return self.rival[BAR - point] if point != OFF else 0

    def after(self, origin: int, target: int) -> "Board":
        """A single enemy checker on the target is hit and goes to the bar."""
        own, rival = self
        if target != OFF and rival[BAR - target]:
            rival = moved(rival, BAR - target, BAR)
        return new(Board, (moved(own, origin, target), rival))

    def turned(self) -> "Board":
        return Board(self.rival, self.own)

    def worth(self) -> int:
        """What bearing off now would win: 1, 2 for a gammon or 3 for a backgammon."""
        if self.rival[OFF]:
            return 1
        return 3 if any(self.rival[BAR - HOME :]) else 2


def moved(side: Side, origin: int, target: int) -> Side:
    counts = list(side)
    counts[origin] -= 1
    counts[target] += 1
    return tuple(counts)


def pips(side: Side) -> int:
    return sum(place * count for place, count in enumerate(side))


def position_id(board: Board) -> str:
    """GNU Backgammon's id of a board whose own side is to roll.

    >>> position_id(Board(START, START))
    '4HPwATDgc/ABMA'
    """
    bits = "".join("1" * count + "0" for count in (*board.rival[1:], *board.own[1:]))
    return b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")


def read_position_id(text: str) -> Board:
    if not isinstance(text, str) or not re.fullmatch(r"[A-Za-z0-9+/]{14}", text.strip()):
        raise OptionError(
            f"{quoted(text)} is not a position id such as 4HPwATDgc/ABMA, a full GNU id or an XGID",
            code="position_shape",
            game="backgammon",
        )
    bits = f"{int.from_bytes(b64decode(text.strip() + '=='), 'little'):080b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    rival, own = ((CHECKERS - sum(side), *side) for side in (counts[:BAR], counts[BAR : 2 * BAR]))
    if min(own[OFF], rival[OFF]) < 0 or any(counts[2 * BAR :]):
        raise OptionError(
            f"in the position {quoted(text)} a side has more than {CHECKERS} checkers",
            code="position_crowded",
            game="backgammon",
        )
    if CHECKERS in (own[OFF], rival[OFF]):
        raise OptionError(
            f"in the position {quoted(text)} a side has no checker left to play",
            code="position_finished",
            game="backgammon",
        )
    board = Board(own, rival)
    for point in range(1, BAR):
        if own[point] and board.rivals_on(point):
            raise OptionError(
                f"in the position {quoted(text)} both sides stand on point {point}",
                code="position_shared",
                game="backgammon",
                point=point,
            )
    return board
