"""Expectimax over whole turns, which follows only the actions that look best."""

from typing import Any

import numpy as np

from truhla.engines.jit import keep_apart, kernel
from truhla.engines.network import INPUTS, Weights
from truhla.games.arch.engine.evaluation import after_acting, describe, evaluate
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

MOST_TURNS, SLOTS = 4, 4096
#: `widths[n]` actions are followed with n turns left to search. Lists are indexed by `4 * turns + pips`.
MEMORY = np.dtype(
    [
        ("moves", np.int64, (4 * MOST_TURNS + 4, MOST_MOVES)),
        ("values", np.float64, (4 * MOST_TURNS + 4, MOST_MOVES)),
        ("widths", np.int64, (MOST_TURNS + 1,)),
        ("keys", np.int64, (SLOTS,)),
        ("known", np.float64, (SLOTS,)),
    ]
)
#: An action that looks this much worse than the best is not followed.
MARGIN = 0.08


def workspace(widths: tuple[int, ...]) -> tuple[Any, Any]:
    """Memory and inputs for a search that follows so many actions in this turn, in the next, and so on."""
    memories = np.zeros(1, MEMORY)
    memories["widths"][0, 1 : len(widths) + 1] = widths[::-1]
    return memories[0], np.zeros(1, INPUTS)[0]


@kernel(allocates=False)
def search(weights: Weights, memory: Any, inputs: Any, rules: Rules, position: Position, turns: int) -> float:
    """The mover's expected score, looking to the end of so many turns, this one included."""
    if turns == 0:
        return evaluate(weights, inputs, rules, position)
    level = 4 * turns + position.pips
    # The pips of a throw reach the same position in any order.
    key = _scrambled(_scrambled(position.own + level) + position.enemy)
    slot = key & (SLOTS - 1)
    if memory.keys[slot] == key:
        return float(memory.known[slot])

    best = -1.0
    if position.own and not position.pips:
        best = 0.0
        for pips in range(1, 4):
            best += search(weights, memory, inputs, rules, thrown(position, pips), turns) / 3
    moves, values = memory.moves[level], memory.values[level]
    count = generate(rules, position, moves)
    if not count and best < 0:
        best = 1 - search(weights, memory, inputs, rules, handed_over(position), turns - 1)
    floor = -1.0
    for index in range(count):
        values[index] = after_acting(weights, inputs, rules, after(rules, position, moves[index]))
        floor = max(floor, values[index] - MARGIN)
    for _ in range(min(count, memory.widths[turns])):
        index = _greatest(values, count)
        value, values[index] = values[index], -2.0
        following = after(rules, position, moves[index])
        if value < floor:
            break
        if is_over(rules, following):
            best = max(best, value)
        elif following.pips:
            best = max(best, search(weights, memory, inputs, rules, following, turns))
        else:
            best = max(best, 1 - search(weights, memory, inputs, rules, handed_over(following), turns - 1))
    memory.keys[slot], memory.known[slot] = key, best
    return best


@kernel(allocates=False)
def glance(weights: Weights, memory: Any, inputs: Any, rules: Rules, position: Position) -> int:
    """List the moves and their values without search in `moves[0]` and `values[0]`, and count them."""
    count = generate(rules, position, memory.moves[0])
    for index in range(count):
        memory.values[0, index] = after_acting(
            weights, inputs, rules, after(rules, position, memory.moves[0, index])
        )
    return count


@kernel(allocates=False)
def follow(
    weights: Weights, memory: Any, inputs: Any, rules: Rules, position: Position, move: int, turns: int
) -> float:
    """The mover's expected score after one move."""
    following = after(rules, position, move)
    if is_over(rules, following):
        return after_acting(weights, inputs, rules, following)
    if following.pips:
        return search(weights, memory, inputs, rules, following, turns)
    return 1 - search(weights, memory, inputs, rules, handed_over(following), turns - 1)


def _greatest(values: Any, count: int) -> int:
    best = 0
    for index in range(1, count):
        if values[index] > values[best]:
            best = index
    return best


def _scrambled(bits: int) -> int:
    bits = (bits ^ bits >> 32 & 0xFFFFFFFF) * 0x2545F4914F6CDD1D
    return (bits ^ bits >> 29 & 0x7FFFFFFFF) * 0x5851F42D4C957F2D >> 1 ^ bits >> 40
