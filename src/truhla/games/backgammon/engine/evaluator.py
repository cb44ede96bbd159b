"""The chances of the side that has just played: exact where they can be, and else the network's."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import lowest_bit
from truhla.engines.jit import kernel
from truhla.games.backgammon.engine.bearoff import chance_to_finish_first
from truhla.games.backgammon.engine.board import Boards, Floats, load
from truhla.games.backgammon.engine.features import FEATURES, describe
from truhla.games.backgammon.engine.intrinsics import row_adder
from truhla.games.backgammon.engine.network import COUNTS, PADDED_OUTPUTS, Network
from truhla.games.backgammon.engine.planes import (
    CHECKERS,
    HOME,
    IN_PLAY,
    OFF,
    RIVAL_OFF,
    Planes,
    count,
    differing,
    occupied,
    turned,
)
from truhla.games.backgammon.engine.plays import MOST_PLAYS, is_deadlocked, room_for_plays
from truhla.games.backgammon.engine.shape import NARROW, OUTPUTS, WIDE, WIN, correct_gammons

_add_wide, _add_narrow, _add_outputs = map(row_adder, (WIDE, NARROW, PADDED_OUTPUTS))
_FEATURE_ROWS = np.arange(FEATURES)


class Desk(NamedTuple):
    """One thread's working space. Kernels allocate nothing, which spares them counting references."""

    plays: Boards
    chances: Floats
    checker_sums: Floats
    sums: Floats
    rows: NDArray[np.int64]
    factors: Floats


def new_desk() -> Desk:
    checker_sums, sums, factors = np.empty((3, WIDE), np.float32)
    chances = np.empty((MOST_PLAYS, OUTPUTS), np.float32)
    return Desk(room_for_plays(), chances, checker_sums, sums, np.empty(WIDE, np.int64), factors)


def evaluate(network: Network, boards: Boards) -> Floats:
    chances = np.empty((len(boards), OUTPUTS), np.float32)
    evaluate_rows(network, new_desk(), np.ascontiguousarray(boards), 0, len(boards), chances)
    return chances


@kernel(allocates=False, fastmath=True)
def evaluate_rows(network: Network, desk: Desk, boards: Boards, first: int, last: int, out: Floats) -> None:
    """Neighbouring rows are plays of one roll, so the first layer only follows what differs between them."""
    previous = (first & 0, first & 0, first & 0, first & 0)
    for unit in range(WIDE):
        desk.checker_sums[unit] = network.first_biases[unit]
    for row in range(first, last):
        board = load(boards, row)
        _follow_checkers(network, desk, previous, board)
        _run_layers(network, desk, board, out[row])
        _correct(network, board, out[row])
        previous = board


def _follow_checkers(network: Network, desk: Desk, before: Planes, after: Planes) -> None:
    changed, listed = differing(before, after), 0
    while changed:
        bit = lowest_bit(changed)
        changed &= changed - 1
        desk.rows[listed], desk.factors[listed] = bit * COUNTS + count(before, bit), -1
        desk.rows[listed + 1], desk.factors[listed + 1] = bit * COUNTS + count(after, bit), 1
        listed += 2
    _add_wide(desk.checker_sums, desk.checker_sums, network.checkers, desk.rows, desk.factors, listed)


def _run_layers(network: Network, desk: Desk, board: Planes, chances: Floats) -> None:
    sums, rows, factors = desk.sums, desk.rows, desk.factors
    describe(board, network.enter_on_one, factors)
    _add_wide(sums, desk.checker_sums, network.features, _FEATURE_ROWS, factors, FEATURES)
    _add_narrow(sums, network.second[WIDE], network.second, rows, factors, _list_active(desk, WIDE))
    _add_outputs(sums, network.third[NARROW], network.third, rows, factors, _list_active(desk, NARROW))
    for output in range(OUTPUTS):
        chances[output] = np.float32(1) / (np.float32(1) + np.exp(min(-sums[output], np.float32(30))))


def _list_active(desk: Desk, width: int) -> int:
    """Most rectified units are zero, and the next layer skips them."""
    listed = np.uint64(0)
    for unit in range(width):
        desk.rows[listed], desk.factors[listed] = unit, desk.sums[unit]
        listed += np.uint64(desk.sums[unit] > 0)
    return int(listed)


def _correct(network: Network, board: Planes, chances: Floats) -> None:
    """Put what is certain in place of the network's guess."""
    if count(board, OFF) == CHECKERS or count(board, RIVAL_OFF) == CHECKERS:
        chances[WIN] = count(board, OFF) == CHECKERS
    elif is_deadlocked(board, network.enter_on_one):
        for output in range(OUTPUTS):
            chances[output] = 0.5 if output == WIN else 0
    elif not (occupied(board) | occupied(turned(board))) & IN_PLAY & ~HOME:
        chances[WIN] = chance_to_finish_first(network.bearoff, board)
    correct_gammons(board, chances)
