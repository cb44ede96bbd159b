"""The mover's expected score: the race as a first guess, and a network that corrects it."""

from math import exp
from typing import Any

import numpy as np

from truhla.engines.jit import highest_bit, inlined, kernel, lowest_bit, popcount
from truhla.engines.network import Weights, feed, forward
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

#: Where each group of one side's features begins. The sizes are the ranges of what is added to them.
(
    PIT,
    HUNTED,
    ON_BOARD,
    HOME,
    RUN,
    BALLAST,
    SHORTFALL,
    ROOM,
    BLOCKED,
    WAYS_IN,
    OF_A_SIDE,
) = np.cumsum([0, 32, 48, 11, 6, 14, 14, 14, 14, 1, 9]).tolist()
PIPS = 2 * OF_A_SIDE
OPTIONS = PIPS + 4
FEATURES = OPTIONS + 5
LAST_ROW, GOAL_ROW = 15, 14
#: Worse than any game that goes on, however lost it is.
TIPPED = -0.001


@kernel(_nrt=False)
def evaluate(weights: Weights, inputs: Any, rules: Rules, position: Position) -> float:
    """For an unfinished position with the mover yet to act. It leaves `inputs` ready for `nudge`."""
    inputs.count = 0
    lead = -_describe(inputs, rules, position, 0) + _describe(inputs, rules, handed_over(position), OF_A_SIDE)
    feed(inputs, PIPS + position.pips, 1.0)
    feed(inputs, OPTIONS + (popcount(rules.middle) >> 3) - 1, 1.0)
    if not rules.light:
        feed(inputs, OPTIONS + 3, 1.0)
    if rules.crowd < MARBLES:
        feed(inputs, OPTIONS + 4, (MARBLES - rules.crowd) / 4)
    return 1 / (1 + exp(-0.08 * (lead + position.pips) - forward(weights, inputs)))


@inlined
def after_acting(weights: Weights, inputs: Any, rules: Rules, position: Position) -> float:
    """The score of the seat that has just acted."""
    if is_over(rules, position):
        return TIPPED if tipped(rules, position) else 1.0
    if position.pips:
        return evaluate(weights, inputs, rules, position)
    return 1 - evaluate(weights, inputs, rules, handed_over(position))


@kernel(_nrt=False)
def _describe(inputs: Any, rules: Rules, position: Position, side: int) -> float:
    """Feed one side's features, and return a rough count of the pips between it and a win."""
    own, enemy = position.own, position.enemy
    free = ~(own | enemy)
    run, final_tilt, slack = _race(rules, position)
    ballast = (final_tilt - rules.tip) / 2
    _feed_marbles(inputs, rules, position, side)
    feed(inputs, side + ON_BOARD + popcount(own), 1.0)
    feed(inputs, side + HOME + popcount(own & GOAL), 1.0)
    _feed_scale(inputs, side + RUN, run / 3)
    _feed_scale(inputs, side + BALLAST, 3 + ballast / 4)
    _feed_scale(inputs, side + SHORTFALL, 8 + (ballast - slack) / 6)
    _feed_scale(inputs, side + ROOM, (rules.tip - position.tilt) / 3)
    feed(inputs, side + BLOCKED, popcount((own & ~GOAL) << 4 & ~free) / 3)
    feed(inputs, side + WAYS_IN + min(popcount(free & rules.middle), 8), 1.0)
    return run + max(ballast, 0) / 3


@inlined
def _race(rules: Rules, position: Position) -> tuple[int, int, int]:
    """The pips that bring five marbles home, the tilt then, and how many rows the others can go back."""
    marbles, reserve = position.own, MARBLES - popcount(position.own)
    front = highest_bit(rules.middle) >> 2
    # A row holds four, so one must reach the last.
    run = 0 if highest_bit(marbles) >> 2 == LAST_ROW else 1
    tilt = position.tilt + 2 * run
    for _ in range(TO_WIN):
        pit = highest_bit(marbles)
        if reserve and pit >> 2 < front - 2:
            reserve, run, tilt = reserve - 1, run + 2 + GOAL_ROW - front, tilt + lever(4 * GOAL_ROW)
        else:
            rows = max(GOAL_ROW - (pit >> 2), 0)
            marbles, run, tilt = marbles ^ 1 << pit, run + rows, tilt + 2 * rows
    slack = 5 * reserve
    while marbles:
        slack += (lowest_bit(marbles) >> 2) - 2
        marbles &= marbles - 1
    return run, tilt, slack


@inlined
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
        feed(inputs, side + PIT + (pit >> 2) * 2 + (6 >> (pit & 3) & 1), 1.0)
        if exposed >> pit & 1 and abs(position.tilt - lever(pit)) <= rules.tip + 2:
            distance = 0 if in_one >> pit & 1 else 1 if in_two >> pit & 1 else 2
            feed(inputs, side + HUNTED + 16 * distance + (pit >> 2), 1.0)


@inlined
def _feed_scale(inputs: Any, first: int, level: float) -> None:
    """A number from 0 to 13, shared between the two marks on either side of it."""
    level = min(max(level, 0.0), 12.999)
    mark = int(level)
    feed(inputs, first + mark, mark + 1 - level)
    feed(inputs, first + mark + 1, level - mark)
