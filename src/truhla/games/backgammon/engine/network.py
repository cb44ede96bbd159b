"""The network's weights, laid out for the evaluator."""

from functools import cache
from typing import NamedTuple

import numpy as np

from truhla.engines.jit import instead_of, kernel
from truhla.games.backgammon.engine.bearoff import bearoff_table
from truhla.games.backgammon.engine.board import Boards, Floats, load
from truhla.games.backgammon.engine.features import FEATURES, REACH, describe, escape_chance
from truhla.games.backgammon.engine.planes import CHECKERS, RIVAL_OFF, count
from truhla.games.backgammon.engine.shape import LAYERS, NARROW, PLACES, SHIPPED, WIDE, units

COUNTS = CHECKERS + 1

PADDED_OUTPUTS = 8
_UNITS = np.array([units(checkers) for checkers in range(COUNTS)], np.float32)
_PLACES = np.array(PLACES)
_ESCAPE_CHANCES = np.array([escape_chance(ahead) for ahead in range(1 << REACH)], np.float32)

instead_of(escape_chance, lambda ahead: _ESCAPE_CHANCES[ahead])
instead_of(describe, kernel(allocates=False, fastmath=True)(describe))


def layers(weights: Floats) -> list[Floats]:
    """The layers, as views of the one vector that holds all weights."""
    ends = np.cumsum([rows * columns for rows, columns in LAYERS])
    return [part.reshape(shape) for part, shape in zip(np.split(weights, ends[:-1]), LAYERS, strict=True)]


def random_weights(random: np.random.Generator) -> Floats:
    parts = [random.normal(0, rows**-0.5, rows * columns) for rows, columns in LAYERS]
    return np.concatenate(parts).astype(np.float32)


class Network(NamedTuple):
    """All that the evaluator reads."""

    #: What each number of checkers at each bit of the board adds to the first layer.
    checkers: Floats
    features: Floats
    first_biases: Floats
    second: Floats
    third: Floats
    bearoff: Floats
    enter_on_one: bool


def arrange(weights: Floats, enter_on_one: bool) -> Network:
    first, second, third = layers(weights)
    checkers = _aligned_zeros((RIVAL_OFF + 1) * COUNTS, WIDE)
    checkers.reshape(-1, COUNTS, WIDE)[_PLACES] = _UNITS @ first[FEATURES:-1].reshape(-1, 4, WIDE)
    return Network(
        checkers,
        _padded(first[:FEATURES], WIDE),
        first[-1].copy(),
        _padded(second, NARROW),
        _padded(third, PADDED_OUTPUTS),
        bearoff_table(),
        enter_on_one,
    )


def shipped_weights(rules: str) -> Floats:
    weights: Floats = np.load(SHIPPED / f"{rules}.npy")
    return weights


@cache
def shipped(enter_on_one: bool) -> Network:
    """The network that was trained for this way of entering."""
    return arrange(shipped_weights("leaflet" if enter_on_one else "standard"), enter_on_one)


def _aligned_zeros(rows: int, columns: int) -> Floats:
    """A matrix that starts on a cache line, so that no vector load spans two."""
    room = np.zeros(rows * columns + 16, np.float32)
    start = -room.ctypes.data % 64 // room.itemsize
    return room[start : start + rows * columns].reshape(rows, columns)


def _padded(matrix: Floats, columns: int) -> Floats:
    copy = _aligned_zeros(len(matrix), columns)
    copy[:, : matrix.shape[1]] = matrix
    return copy


@kernel(allocates=False)
def encode(boards: Boards, enter_on_one: bool, inputs: Floats) -> None:
    """Write out every input of each board, as learning needs them."""
    for row in range(len(boards)):
        board = load(boards, row)
        describe(board, enter_on_one, inputs[row])
        for place in range(len(_PLACES)):
            checkers = count(board, _PLACES[place])
            for unit in range(4):
                inputs[row, FEATURES + 4 * place + unit] = _UNITS[checkers, unit]
