"""The engine in the game's own terms, with the shipped weights."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from truhla.engines.network import INPUTS, Weights
from truhla.games.horses.engine.moves import Position, Rules
from truhla.games.horses.engine.search import expect

__all__ = ["Rules", "chances", "position_of"]


def chances(
    rules: Rules, horses: Sequence[Sequence[int]], turn: int, misses: int, throws: int
) -> tuple[float, ...]:
    """Each seat's winning chances before a throw, looking so many throws ahead."""
    rows = np.zeros((throws + 1, rules.players))
    expect(
        _weights(rules.jumping), np.zeros(4, INPUTS), rules, position_of(horses, turn, misses), throws, rows
    )
    return tuple(rows[throws].tolist())


def position_of(horses: Sequence[Sequence[int]], turn: int, misses: int) -> Position:
    a, b, c, d, *_ = *(sum([1 << at for at in own if at]) for own in horses), 0, 0
    return Position((a, b, c, d), turn, misses)


@cache
def _weights(jumping: bool) -> Weights:
    weights: Weights = np.load(Path(__file__).with_name("jumping.npy" if jumping else "blocking.npy"))
    return weights
