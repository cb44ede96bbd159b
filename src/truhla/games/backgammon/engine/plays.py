"""The legal plays of a roll, as the boards that they reach."""

import numpy as np

from truhla.engines.bits import highest_bit, lowest_bit
from truhla.engines.jit import kernel
from truhla.games.backgammon.engine.board import Boards, load, store
from truhla.games.backgammon.engine.planes import (
    BAR,
    CHECKERS,
    HOME,
    IN_PLAY,
    OFF,
    ON_BAR,
    POINTS,
    RIVAL_BAR,
    RIVAL_OFF,
    Planes,
    closed,
    count,
    differing,
    occupied,
    stepped,
    turned,
)

#: Fifteen single checkers have 3,876 ways to take up to four steps of a double.
MOST_PLAYS = 4096
_LAST_ORIGIN = 4


def room_for_plays() -> Boards:
    return np.empty((MOST_PLAYS, _LAST_ORIGIN + 1), np.int64)


def legal_plays(board: Boards, high: int, low: int, enter_on_one: bool) -> Boards:
    """The boards that one board's roll can reach; the board itself if the roll cannot be played."""
    plays = room_for_plays()
    first, last = list_plays(tuple(board[0].tolist()), high, low, enter_on_one, plays)
    return plays[first:last, :4]


def movable(board: Planes, die: int, enter_on_one: bool) -> int:
    """The places from which a checker can move with the die."""
    own = occupied(board) & IN_PLAY
    origins = own & (POINTS & ~closed(board)) << die
    if own & ON_BAR:
        return 0 if enter_on_one and die != 1 else origins & ON_BAR
    if own and not own & ~HOME:
        origins |= own & 1 << min(die, highest_bit(own))
    return origins


def is_deadlocked(board: Planes, enter_on_one: bool) -> bool:
    """Nobody can ever move, which takes a checker on the bar."""
    if not occupied(board) & (ON_BAR | 1 << RIVAL_BAR):
        return False
    origins = 0
    for die in range(1, 7):
        origins |= movable(board, die, enter_on_one) | movable(turned(board), die, enter_on_one)
        if origins:
            break
    return not origins


def is_over(board: Planes, enter_on_one: bool) -> bool:
    finished = count(board, OFF) == CHECKERS or count(board, RIVAL_OFF) == CHECKERS
    return finished or is_deadlocked(board, enter_on_one)


@kernel(allocates=False)
def list_plays(board: Planes, high: int, low: int, enter_on_one: bool, plays: Boards) -> tuple[int, int]:
    """Write the plays into a range of rows, and return its bounds."""
    if high == low:
        return _list_double(board, high, enter_on_one, plays)
    found = 0
    for die, other in ((high, low), (low, high)):
        origins = movable(board, die, enter_on_one)
        while origins:
            halfway = stepped(board, lowest_bit(origins), die)
            origins &= origins - 1
            onward = movable(halfway, other, enter_on_one)
            while onward:
                found = _add_if_new(plays, found, stepped(halfway, lowest_bit(onward), other))
                onward &= onward - 1
    if found:
        return 0, found
    die = high if movable(board, high, enter_on_one) else low
    origins = movable(board, die, enter_on_one)
    store(plays, 0, board)
    while origins:
        store(plays, found, stepped(board, lowest_bit(origins), die))
        origins &= origins - 1
        found += 1
    return 0, max(found, 1)


def _add_if_new(plays: Boards, found: int, board: Planes) -> int:
    for row in range(found):
        if plays[row, 0] == board[0] and not differing(load(plays, row), board):
            return found
    store(plays, found, board)
    return found + 1


def _list_double(board: Planes, die: int, enter_on_one: bool, plays: Boards) -> tuple[int, int]:
    """Steps go from the back forwards, so that each board is reached only once."""
    store(plays, 0, board)
    plays[0, _LAST_ORIGIN] = BAR
    first, last = 0, 1
    for _ in range(4):
        end = last
        for row in range(first, last):
            before = load(plays, row)
            origins = movable(before, die, enter_on_one) & (2 << plays[row, _LAST_ORIGIN]) - 1
            while origins:
                store(plays, end, stepped(before, lowest_bit(origins), die))
                plays[end, _LAST_ORIGIN] = lowest_bit(origins)
                origins &= origins - 1
                end += 1
        if end == last:
            break
        first, last = last, end
    return first, last


def throw() -> tuple[int, int]:
    one, other = np.random.randint(1, 7), np.random.randint(1, 7)
    return max(one, other), min(one, other)


def opening_throw() -> tuple[int, int]:
    high, low = throw()
    while high == low:
        high, low = throw()
    return high, low
