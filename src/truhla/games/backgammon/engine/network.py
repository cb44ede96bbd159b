"""The networks' weights, laid out for the evaluator."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from truhla.engines.dense import Widths, layers, size
from truhla.engines.jit import instead_of, kernel
from truhla.engines.vectors import aligned_zeros
from truhla.games.backgammon.engine.bearoff import bearoff_table
from truhla.games.backgammon.engine.board import Boards, Floats, load
from truhla.games.backgammon.engine.features import FEATURES, REACH, describe, escape_chance
from truhla.games.backgammon.engine.planes import CHECKERS, RIVAL_OFF, count
from truhla.games.backgammon.engine.shape import CONTACT, PLACES, RACE, SHIPPED, units

COUNTS = CHECKERS + 1

PADDED_OUTPUTS = 8
GRAIN = 2.0**-10
_UNITS = np.array([units(checkers) for checkers in range(COUNTS)], np.float32)
_PLACES = np.array(PLACES)
_ESCAPE_CHANCES = np.array([escape_chance(ahead) for ahead in range(1 << REACH)], np.float32)

instead_of(escape_chance, lambda ahead: _ESCAPE_CHANCES[ahead])
instead_of(describe, kernel(allocates=False, fastmath=True)(describe))


class Layers(NamedTuple):
    #: What each number of checkers at each bit of the board adds to the first layer.
    checkers: Floats
    features: Floats
    first_biases: Floats
    second: Floats
    third: Floats


class Network(NamedTuple):
    """All that the evaluator reads."""

    contact: Layers
    race: Layers
    bearoff: Floats
    enter_on_one: bool


def arrange(contact: Floats, race: Floats, enter_on_one: bool) -> Network:
    return Network(lay_out(contact, CONTACT), lay_out(race, RACE), bearoff_table(), enter_on_one)


def lay_out(weights: Floats, widths: Widths) -> Layers:
    first, second, third = layers(weights, widths)
    return Layers(
        checker_rows(first[FEATURES:-1]),
        _padded(first[:FEATURES], first.shape[1]),
        first[-1].copy(),
        _padded(second, second.shape[1]),
        _padded(third, PADDED_OUTPUTS),
    )


def checker_rows(weights: Floats) -> Floats:
    """From the rows of the checkers' inputs, a row for each number of checkers at each bit of the board."""
    width = weights.shape[1]
    rows = _aligned_zeros((RIVAL_OFF + 1) * COUNTS, width)
    rows.reshape(-1, COUNTS, width)[_PLACES] = _UNITS @ weights.reshape(-1, 4, width)
    return rows


def read_weights(path: Path) -> list[Floats]:
    """Those of the network for contact, and of that for races."""
    return np.split(np.load(path).astype(np.float32), [size(CONTACT)])


def save_weights(path: Path, contact: Floats, race: Floats) -> None:
    """Rounded and at half precision, which plays as well and shrinks the pocket edition's download."""
    steps = np.rint(np.concatenate([contact, race]) / GRAIN).astype(int)
    np.save(path, (steps * GRAIN).astype("<f2"))


def shipped_weights(rules: str) -> list[Floats]:
    return read_weights(SHIPPED / f"{rules}.npy")


@cache
def shipped(enter_on_one: bool) -> Network:
    """The network that was trained for this way of entering."""
    contact, race = shipped_weights("leaflet" if enter_on_one else "standard")
    return arrange(contact, race, enter_on_one)


def _aligned_zeros(rows: int, columns: int) -> Floats:
    return aligned_zeros(4 * rows * columns).view(np.float32).reshape(rows, columns)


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
