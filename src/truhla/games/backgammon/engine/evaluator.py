"""The chances of the side that has just played: exact where they can be, and else the network's."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import lowest_bit, popcount
from truhla.engines.jit import kernel
from truhla.engines.vectors import LANES, positive_lanes, row_adder
from truhla.games.backgammon.engine.bearoff import chance_to_finish_first
from truhla.games.backgammon.engine.board import Boards, Floats, load
from truhla.games.backgammon.engine.features import FEATURES, describe
from truhla.games.backgammon.engine.network import COUNTS, PADDED_OUTPUTS, Layers, Network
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
from truhla.games.backgammon.engine.shape import CONTACT, OUTPUTS, WIN, correct_gammons, has_contact

add_rows, _add_outputs = row_adder(LANES), row_adder(PADDED_OUTPUTS)
_WIDEST = max(CONTACT[1:])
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
    checker_sums, sums, factors = np.empty((3, _WIDEST), np.float32)
    chances = np.empty((MOST_PLAYS, OUTPUTS), np.float32)
    return Desk(room_for_plays(), chances, checker_sums, sums, np.empty(_WIDEST, np.int64), factors)


def evaluate(network: Network, boards: Boards) -> Floats:
    chances = np.empty((len(boards), OUTPUTS), np.float32)
    evaluate_rows(network, new_desk(), np.ascontiguousarray(boards), 0, len(boards), chances)
    return chances


@kernel(allocates=False, fastmath=True)
def evaluate_rows(network: Network, desk: Desk, boards: Boards, first: int, last: int, out: Floats) -> None:
    """Neighbouring rows are plays of one roll, so the first layer only follows what differs between them."""
    previous, had_contact = load(boards, first), False
    for row in range(first, last):
        board = load(boards, row)
        contact = has_contact(board)
        layers = network.contact if contact else network.race
        unlike = 3 * popcount(differing(previous, board)) > 2 * popcount(occupied(board))
        afresh = row == first or contact != had_contact or unlike
        listed = list_changes(desk, previous, board, afresh)
        start = layers.first_biases if afresh else desk.checker_sums
        add_rows(desk.checker_sums, start, layers.checkers, desk.rows, desk.factors, listed)
        describe(board, network.enter_on_one, desk.factors)
        _run_layers(layers, desk, out[row])
        _correct(network, board, out[row])
        previous, had_contact = board, contact


def list_changes(desk: Desk, before: Planes, after: Planes, afresh: bool) -> int:
    """List the rows of checkers that turn one board's first sums, or an empty board's, into the other's."""
    changed, listed = occupied(after) if afresh else differing(before, after), 0
    while changed:
        bit = lowest_bit(changed)
        changed &= changed - 1
        were, are = 0 if afresh else count(before, bit), count(after, bit)
        desk.rows[listed], desk.factors[listed] = bit * COUNTS + were, -1
        listed += were != 0
        desk.rows[listed], desk.factors[listed] = bit * COUNTS + are, 1
        listed += are != 0
    return listed


def _run_layers(layers: Layers, desk: Desk, chances: Floats) -> None:
    """From the checkers' sums, and the features in `desk.factors`."""
    sums, rows, factors = desk.sums, desk.rows, desk.factors
    wide, narrow = len(layers.second) - 1, len(layers.third) - 1
    add_rows(sums, desk.checker_sums, layers.features, _FEATURE_ROWS, factors, FEATURES)
    add_rows(sums, layers.second[wide], layers.second, rows, factors, _list_active(desk, wide))
    _add_outputs(sums, layers.third[narrow], layers.third, rows, factors, _list_active(desk, narrow))
    for output in range(OUTPUTS):
        chances[output] = np.float32(1) / (np.float32(1) + np.exp(min(-sums[output], np.float32(30))))


def _list_active(desk: Desk, width: int) -> int:
    """Most rectified units are zero, and the next layer skips them."""
    listed = np.uint64(0)
    for start in range(0, width, LANES):
        active = positive_lanes(desk.sums, start)
        while active:
            unit = np.uint64(start + lowest_bit(active))
            active &= active - 1
            desk.rows[listed], desk.factors[listed] = unit, desk.sums[unit]
            listed += np.uint64(1)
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
