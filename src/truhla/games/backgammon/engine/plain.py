"""The shipped networks in plain Python: without look-ahead, and without the exact bear-off table."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import exp

from truhla.engines.matrix import Matrix, read_floats
from truhla.games.backgammon.board import CHECKERS, OFF, Board
from truhla.games.backgammon.engine.cube import Ends, Stakes, blend
from truhla.games.backgammon.engine.features import FEATURES, describe
from truhla.games.backgammon.engine.planes import planes_of
from truhla.games.backgammon.engine.shape import (
    CONTACT,
    RACE,
    SHIPPED,
    WIN,
    correct_gammons,
    has_contact,
    units,
)
from truhla.games.backgammon.plays import is_deadlocked

_BIASES = (-1, 1.0)


def ends_at_once(enter_on_one: bool, played: Iterable[Board]) -> Ends:
    return ends_with([chances_of(board, enter_on_one) for board in played])


def ends_with(chances: Sequence[Sequence[float]]) -> Ends:
    def rolling(stakes: Stakes) -> list[float]:
        players = stakes.turned()
        return [-blend(row, *players) for row in chances]

    return Ends(chances, rolling)


def chances_of(board: Board, enter_on_one: bool) -> list[float]:
    """The network's outputs, for the side that has just played."""
    planes, features = planes_of(*board), [0.0] * FEATURES
    describe(planes, enter_on_one, features)
    inputs = [*enumerate(features), _BIASES]
    for place, checkers in enumerate((*board.own, *reversed(board.rival))):
        if checkers:
            inputs += enumerate(units(checkers), FEATURES + 4 * place)
    first, *others = _layers(enter_on_one, has_contact(planes))
    sums = first.weighted_sum(inputs)
    for layer in others:
        sums = layer.weighted_sum([*[unit for unit in enumerate(sums) if unit[1] > 0], _BIASES])
    chances = [1 / (1 + exp(min(-odds, 30))) for odds in sums]
    if CHECKERS in (board.own[OFF], board.rival[OFF]):
        chances[WIN] = board.own[OFF] == CHECKERS
    elif is_deadlocked(board, enter_on_one):
        chances = [0.5, 0, 0, 0, 0]
    correct_gammons(planes, chances)
    return chances


@cache
def _layers(enter_on_one: bool, contact: bool) -> list[Matrix]:
    weights = read_floats(SHIPPED / f"{'leaflet' if enter_on_one else 'standard'}.npy", "e")
    layers, start = [], 0
    for widths in (CONTACT, RACE):
        for inputs, outputs in pairwise(widths):
            end = start + (inputs + 1) * outputs
            if contact == (widths is CONTACT):
                layers.append(Matrix(weights[start:end], outputs))
            start = end
    return layers
