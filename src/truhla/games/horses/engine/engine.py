"""The engine in the game's own terms, with the shipped weights."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from truhla.engines.network import INPUTS, Weights
from truhla.games.horses.engine.evaluation import SHIPPED
from truhla.games.horses.engine.moves import Rules, position_of
from truhla.games.horses.engine.search import expect


def chances(
    rules: Rules, horses: Sequence[Sequence[int]], turn: int, misses: int, throws: int
) -> tuple[float, ...]:
    """Each seat's winning chances before a throw, looking so many throws ahead."""
    rows = np.zeros((throws + 1, rules.players))
    expect(
        _weights(rules.jumping), np.zeros(4, INPUTS), rules, position_of(horses, turn, misses), throws, rows
    )
    return tuple(rows[throws].tolist())


@cache
def _weights(jumping: bool) -> Weights:
    weights: Weights = np.load(SHIPPED[jumping])
    return weights
