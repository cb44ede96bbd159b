"""Plays step by step, as their standard spelling has them: of all ways to a board, the largest numbers."""

from truhla.engines.bits import highest_bit, lowest_bit
from truhla.engines.jit import kernel
from truhla.games.backgammon.engine.board import Boards, load, store
from truhla.games.backgammon.engine.planes import OFF, Planes, differing, stepped
from truhla.games.backgammon.engine.plays import movable

#: A step is its origin and then its target, five bits each. So the larger spelling is the larger number.
STEP_BITS = 10
#: The column of a row of boards that holds the steps to it.
STEPS = 4
#: Fifteen single checkers, each die taking any of them.
MOST_PAIRS = 256


def step_of(origin: int, die: int) -> int:
    return origin << 5 | max(origin - die, OFF)


@kernel(allocates=False)
def list_pairs(board: Planes, high: int, low: int, enter_on_one: bool, plays: Boards) -> int:
    """Write the plays of two different dice, and count them. The second step is 0 if there is none."""
    found = 0
    for die, other in ((high, low), (low, high)):
        origins = movable(board, die, enter_on_one)
        while origins:
            origin = lowest_bit(origins)
            origins &= origins - 1
            halfway = stepped(board, origin, die)
            onward = movable(halfway, other, enter_on_one)
            while onward:
                steps = step_of(origin, die) << STEP_BITS | step_of(lowest_bit(onward), other)
                found = _keep_largest(plays, found, stepped(halfway, lowest_bit(onward), other), steps)
                onward &= onward - 1
    die = high if movable(board, high, enter_on_one) else low
    origins = 0 if found else movable(board, die, enter_on_one)
    while origins:
        plays[found, STEPS] = step_of(lowest_bit(origins), die) << STEP_BITS
        origins &= origins - 1
        found += 1
    return found


def _keep_largest(plays: Boards, found: int, board: Planes, steps: int) -> int:
    for row in range(found):
        if plays[row, 0] == board[0] and not differing(load(plays, row), board):
            plays[row, STEPS] = max(plays[row, STEPS], steps)
            return found
    store(plays, found, board)
    plays[found, STEPS] = steps
    return found + 1


@kernel(allocates=False)
def double_origins(board: Planes, die: int, farthest: int, dice: int, enter_on_one: bool) -> int:
    """Where a double's next step may start. Its steps go from the back forwards, and use all that can be."""
    origins = movable(board, die, enter_on_one) & (2 << farthest) - 1 if dice else 0
    allowed = longest = 0
    while origins:
        origin = first = highest_bit(origins)
        origins ^= 1 << first
        # Always moving the rearmost checker that can move uses the most dice.
        after, length = board, 0
        while origin > 0 and length < dice:
            after, length = stepped(after, origin, die), length + 1
            origin = highest_bit(movable(after, die, enter_on_one) & (2 << origin) - 1)
        longest = max(longest, length)
        allowed |= (length == longest) << first
    return allowed
