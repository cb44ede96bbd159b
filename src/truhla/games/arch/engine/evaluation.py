"""The mover's expected score: the race as a first guess, and a network that corrects it."""

from math import exp
from pathlib import Path
from typing import Any

from truhla.engines.bits import highest_bit, lowest_bit, popcount
from truhla.engines.sparse import feed, forward
from truhla.games.arch.engine.moves import (
    GOAL,
    MARBLES,
    TO_WIN,
    Position,
    Rules,
    around,
    handed_over,
    is_over,
    lever,
    tipped,
)

SHIPPED = Path(__file__).with_name("weights.npy")

# Where each group of one side's features begins. The numbers are part of the shipped weights' meaning.
LAST_ROW, GOAL_ROW, ROWS = 15, 14, 16
MARKS = 14  # of a scale: see `_feed_scale`
PIT = 0  # each marble, by its row and by whether it stands in an inner column
HUNTED = PIT + 2 * ROWS  # each marble that could be captured, by the pips that it would take and its row
ON_BOARD = HUNTED + 3 * ROWS  # how many marbles have been placed
HOME = ON_BOARD + MARBLES + 1  # how many are in the goal
RUN = HOME + TO_WIN + 1  # the pips that bring five home
BALLAST = RUN + MARKS  # the rows that the others must go back to balance those five
SHORTFALL = BALLAST + MARKS  # by how much that is more than they can go
ROOM = SHORTFALL + MARKS  # how far the board can still tilt towards the goal
BLOCKED = ROOM + MARKS  # how many marbles have another right ahead
WAYS_IN = BLOCKED + 1  # the free pits of the middle, up to 8
OF_A_SIDE = WAYS_IN + 9
# After the mover's features and the enemy's come those of the table.
PIPS = 2 * OF_A_SIDE  # left of the throw, 0 to 3
MIDDLE = PIPS + 4  # of two, four or six rows
NO_CAPTURES = MIDDLE + 3
CROWD = NO_CAPTURES + 1
FEATURES = CROWD + 1

#: What a lead of one pip adds to the logarithm of the odds.
PIP = 0.08
#: Worse than any game that goes on, however lost it is.
TIPPED = -0.001


def evaluate(weights: Any, inputs: Any, rules: Rules, position: Position) -> float:
    """For an unfinished position with the mover yet to act. It leaves `inputs` ready for `nudge`."""
    inputs.count = 0
    own_way = describe(inputs, rules, position, 0)
    enemy_way = describe(inputs, rules, handed_over(position), OF_A_SIDE)
    feed(inputs, PIPS + position.pips, 1.0)
    feed(inputs, MIDDLE + popcount(rules.middle) // 8 - 1, 1.0)
    if not rules.light:
        feed(inputs, NO_CAPTURES, 1.0)
    if rules.crowd < MARBLES:
        feed(inputs, CROWD, (MARBLES - rules.crowd) / 4)
    lead = enemy_way - own_way + position.pips
    return 1 / (1 + exp(-PIP * lead - forward(weights, inputs)))


def after_acting(weights: Any, inputs: Any, rules: Rules, position: Position) -> float:
    """The score of the seat that has just acted."""
    if is_over(rules, position):
        return TIPPED if tipped(rules, position) else 1.0
    if position.pips:
        return evaluate(weights, inputs, rules, position)
    return 1 - evaluate(weights, inputs, rules, handed_over(position))


def describe(inputs: Any, rules: Rules, position: Position, side: int) -> float:
    """Feed one side's features, and return a rough count of the pips between it and a win."""
    own, taken = position.own, position.own | position.enemy
    run, final_tilt, slack = _race(rules, position)
    ballast = (final_tilt - rules.tip) / 2  # a row back takes 2 off the tilt
    _feed_marbles(inputs, rules, position, side)
    feed(inputs, side + ON_BOARD + popcount(own), 1.0)
    feed(inputs, side + HOME + popcount(own & GOAL), 1.0)
    # The offsets and divisors spread the usual values over the marks.
    _feed_scale(inputs, side + RUN, run / 3)
    _feed_scale(inputs, side + BALLAST, 3 + ballast / 4)
    _feed_scale(inputs, side + SHORTFALL, 8 + (ballast - slack) / 6)
    _feed_scale(inputs, side + ROOM, (rules.tip - position.tilt) / 3)
    ahead = (own & ~GOAL) << 4
    feed(inputs, side + BLOCKED, popcount(ahead & taken) / 3)
    feed(inputs, side + WAYS_IN + min(popcount(rules.middle & ~taken), 8), 1.0)
    return run + max(ballast, 0) / 3


def _race(rules: Rules, position: Position) -> tuple[int, int, int]:
    """The pips that bring five marbles home, the tilt then, and how many rows the others can go back."""
    marbles, reserve = position.own, MARBLES - popcount(position.own)
    front = _row(highest_bit(rules.middle))
    # A row holds four, so one must reach the last.
    run = 0 if _row(highest_bit(marbles)) == LAST_ROW else 1
    tilt = position.tilt + 2 * run
    for _ in range(TO_WIN):
        leader = highest_bit(marbles)
        # Placing a marble at the front of the middle costs a turn, which is worth two pips.
        if reserve and _row(leader) < front - 2:
            reserve -= 1
            run += 2 + GOAL_ROW - front
            tilt += lever(4 * GOAL_ROW)
        else:
            rows = max(GOAL_ROW - _row(leader), 0)
            marbles ^= 1 << leader
            run += rows
            tilt += 2 * rows
    # The others can go back as far as the enemy's goal: about five rows for one that is yet to be placed.
    slack = 5 * reserve
    while marbles:
        slack += _row(lowest_bit(marbles)) - 2
        marbles &= marbles - 1
    return run, tilt, slack


def _feed_marbles(inputs: Any, rules: Rules, position: Position, side: int) -> None:
    """Where each stands, and in how many pips it could be captured without tipping the board."""
    marbles, enemy = position.own, position.enemy
    free = ~(marbles | enemy | GOAL)
    in_one = around(enemy)
    in_two = around(in_one & free)
    in_three = around(in_two & free)
    exposed = rules.light & around(free) & (in_one | in_two | in_three)
    while marbles:
        pit = lowest_bit(marbles)
        marbles &= marbles - 1
        is_inner = (pit & 3 == 1) | (pit & 3 == 2)
        feed(inputs, side + PIT + 2 * _row(pit) + is_inner, 1.0)
        if exposed >> pit & 1 and abs(position.tilt - lever(pit)) <= rules.tip + 2:
            distance = 0 if in_one >> pit & 1 else 1 if in_two >> pit & 1 else 2
            feed(inputs, side + HUNTED + ROWS * distance + _row(pit), 1.0)


def _feed_scale(inputs: Any, first: int, level: float) -> None:
    """A number on a scale from 0, shared between the two marks on either side of it."""
    level = min(max(level, 0.0), MARKS - 1.001)
    mark = int(level)
    feed(inputs, first + mark, mark + 1 - level)
    feed(inputs, first + mark + 1, level - mark)


def _row(pit: int) -> int:
    return pit >> 2
