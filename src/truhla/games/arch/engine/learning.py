"""Learning the evaluation from self-play, by temporal differences."""

from typing import Any

import numpy as np

from truhla.engines.jit import keep_apart, kernel
from truhla.engines.network import Weights, nudge
from truhla.games.arch.engine.evaluation import TIPPED, after_acting, describe, evaluate
from truhla.games.arch.engine.moves import (
    MOST_MOVES,
    Position,
    Rules,
    after,
    generate,
    handed_over,
    is_over,
    thrown,
)

keep_apart(evaluate, describe)

#: How much of a position's target comes from the later targets rather than the next evaluation.
LAMBDA = 0.85
#: A win that is a turn later is worth a little less, or whoever is ahead would never hurry.
PATIENCE = 0.997
CURIOSITY = 0.03
LONGEST_GAME = 600


@kernel
def learn(weights: Weights, records: Any, rules: Rules, games: int, rate: float, seed: int) -> float:
    """Returns the share of the games that were finished."""
    np.random.seed(seed)
    inputs, moves, finished = records[0], np.empty(MOST_MOVES, np.int64), 0
    for _ in range(games):
        position = Position(0, 0, 0, 0)
        played: list[tuple[Position, bool, bool]] = []
        while len(played) < LONGEST_GAME and not is_over(rules, position):
            curious = np.random.random() < CURIOSITY
            following = _choose(weights, inputs, rules, position, moves, curious)
            turn_ends = not following.pips and not is_over(rules, following)
            played.append((position, turn_ends, curious))
            position = handed_over(following) if turn_ends else following
        if is_over(rules, position):
            target, finished = max(after_acting(weights, inputs, rules, position), 0.0), finished + 1
        else:
            target = evaluate(weights, inputs, rules, position)
        while played:
            position, turn_ends, curious = played.pop()
            value = evaluate(weights, inputs, rules, position)
            if curious:
                target = value
            elif turn_ends:
                target = 0.5 - PATIENCE * (target - 0.5)
            nudge(weights, inputs, rate * (target - value))
            target = LAMBDA * target + (1 - LAMBDA) * value
    return finished / games


@kernel
def _choose(
    weights: Weights, inputs: Any, rules: Rules, position: Position, moves: Any, curious: bool
) -> Position:
    """The position after the action that looks best, or if curious after any that does not lose at once."""
    best, most = thrown(position, 0), -1.0
    if position.own and not position.pips:
        best, most = thrown(position, np.random.randint(1, 4)), 0.0
        for pips in range(1, 4):
            most += evaluate(weights, inputs, rules, thrown(position, pips)) / 3
    for index in range(generate(rules, position, moves)):
        following = after(rules, position, moves[index])
        value = after_acting(weights, inputs, rules, following)
        if curious and value != TIPPED:
            value = np.random.random()
        if value > most:
            best, most = following, value
    return best
