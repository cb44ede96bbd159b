"""Expectimax over throws, in which every seat plays for itself."""

from typing import Any

from truhla.engines.bits import lowest_bit
from truhla.engines.jit import keep_apart, kernel
from truhla.engines.network import Weights
from truhla.games.horses.engine.evaluation import evaluate
from truhla.games.horses.engine.moves import Position, Rules, after_miss, after_move, movable, rivals, winner

keep_apart(evaluate)


@kernel(allocates=False)
def expect(weights: Weights, inputs: Any, rules: Rules, position: Position, throws: int, rows: Any) -> None:
    """Leave in `rows[throws]` each seat's chances, looking that many throws ahead.

    Only the move that looks best at once is followed further.
    """
    chances = rows[throws]
    if throws == 0 or winner(rules, position.ways) >= 0:
        evaluate(weights, inputs, rules, position, chances)
        return
    for seat in range(rules.players):
        chances[seat] = 0
    for die in range(1, 7):
        expect(
            weights,
            inputs,
            rules,
            after_throw(weights, inputs, rules, position, die, rows[0]),
            throws - 1,
            rows,
        )
        for seat in range(rules.players):
            chances[seat] += rows[throws - 1, seat] / 6


@kernel(allocates=False)
def after_throw(
    weights: Weights, inputs: Any, rules: Rules, position: Position, die: int, spare: Any
) -> Position:
    """The position after the move that the evaluation likes best."""
    seat = position.turn
    origins = movable(rules, position.ways[seat], rivals(rules, position.ways, seat), die)
    if not origins:
        return after_miss(rules, position, die)
    best, most, forced = position, -1.0, origins & (origins - 1) == 0
    while origins:
        moved = after_move(rules, position, lowest_bit(origins), die)
        if forced:
            return moved
        origins &= origins - 1
        evaluate(weights, inputs, rules, moved, spare)
        if spare[seat] > most:
            best, most = moved, spare[seat]
    return best
