"""A position with all that bears on it, and what can be impossible about one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from truhla.core.errors import OptionError
from truhla.games.backgammon.board import BAR, CHECKERS, OFF, Board, Side

HIGHEST_CUBE = 64
LONGEST_MATCH = 99


class Setup(NamedTuple):
    """Everything is by seat."""

    sides: tuple[Side, ...]
    #: The seat on roll, also while its double waits for the answer.
    turn: int = 0
    dice: tuple[int, int] | None = None
    cube: int = 1
    owner: int | None = None
    doubled: bool = False
    score: tuple[int, ...] = (0, 0)
    #: 0 is a single game.
    match: int = 0
    crawford: bool = False
    jacoby: bool = False

    @property
    def board(self) -> Board:
        return Board(self.sides[self.turn], self.sides[1 - self.turn])


def with_tray(places: tuple[int, ...]) -> Side:
    """A side from its counts on the points and the bar. The other checkers are borne off."""
    return (CHECKERS - sum(places), *places)


def faults(setup: Setup, has_cube: bool) -> Iterator[OptionError]:
    yield from _of_the_checkers(setup.sides)
    yield from _of_the_score(setup)
    if not has_cube and (setup.cube > 1 or setup.doubled):
        yield fault("the position has a doubled cube, and these rules have no cube", code="position_no_cube")
    elif setup.cube.bit_count() != 1 or not 1 <= setup.cube << setup.doubled <= HIGHEST_CUBE:
        yield fault(f"the cube shows 1, 2, 4 and so on, up to {HIGHEST_CUBE}", code="position_cube")
    elif setup.crawford and (setup.cube > 1 or setup.doubled):
        yield fault("nobody may double in the Crawford game", code="crawford")
    elif setup.doubled and setup.owner == 1 - setup.turn:
        yield fault("only the player who took the last double may double again", code="cube_not_yours")
    if setup.dice and (setup.doubled or not set(setup.dice) <= set(range(1, 7))):
        yield fault("the dice show 1 to 6, and are not thrown while a double waits", code="position_dice")


def _of_the_checkers(sides: tuple[Side, ...]) -> Iterator[OptionError]:
    for seat, side in enumerate(sides):
        if side[OFF] < 0:
            yield fault(f"a side has more than {CHECKERS} checkers", code="position_crowded", seat=seat)
        if side[OFF] == CHECKERS:
            yield fault("a side has no checker left to play", code="position_finished", seat=seat)
    for point in range(1, BAR):
        if sides[0][point] and sides[1][BAR - point]:
            yield fault(f"both sides stand on point {point}", code="position_shared", point=point)


def _of_the_score(setup: Setup) -> Iterator[OptionError]:
    match, (first, second) = setup.match, setup.score
    if not 0 <= match <= LONGEST_MATCH:
        yield fault(
            f"a match is to at most {LONGEST_MATCH} points", code="position_length", most=LONGEST_MATCH
        )
    elif min(first, second) < 0 or max(first, second) >= (match or 2**15):
        yield fault(f"a match to {match} cannot stand at {first}-{second}", code="position_score")
    elif setup.crawford and match - 1 not in setup.score:
        yield fault("in the Crawford game a side is one point from the match", code="position_crawford")


def fault(message: str, *, code: str, **details: Any) -> OptionError:
    return OptionError(message, code=code, game="backgammon", **details)
