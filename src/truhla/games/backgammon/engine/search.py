"""Looking ahead over the 21 rolls, with each played as the network likes best."""

import numpy as np

from truhla.engines.jit import inlined, kernel
from truhla.games.backgammon.engine.board import (
    ROLL_CHANCES,
    ROLLS,
    Boards,
    Floats,
    Planes,
    load,
    store,
    turned,
)
from truhla.games.backgammon.engine.evaluator import Desk, evaluate, evaluate_rows, new_desk
from truhla.games.backgammon.engine.network import OUTPUTS, WIN, Network
from truhla.games.backgammon.engine.plays import is_over, list_plays

#: What each output is worth to a player, which is all that choosing a play needs.
FOR_WINS = np.array([2, 0, 0, 0, 0], np.float32)
FOR_POINTS = np.array([2, 1, 1, -1, -1], np.float32)
#: The outputs in the order in which the other side has them.
OPPOSITE = np.array([0, 3, 4, 1, 2])


def look_ahead(network: Network, boards: Boards, plies: int, aims: Floats) -> Floats:
    """The chances at the ends of all lines from boards that have just been played.

    The result has an axis of 21 rolls for each ply, and is seen by whoever played last.
    """
    if plies == 0:
        return evaluate(network, boards)
    shape = (len(boards), *[len(ROLLS)] * plies, OUTPUTS)
    desk = new_desk()
    for _ in range(plies):
        aims = np.copysign(aims[OPPOSITE], FOR_POINTS)
        replies = np.empty((len(boards) * len(ROLLS), 4), np.int64)
        chances = np.empty((len(replies), OUTPUTS), np.float32)
        _reply_to_all(network, desk, np.ascontiguousarray(boards), aims, replies, chances)
        boards = replies
    return chances.reshape(shape)


def opposite(chances: Floats) -> Floats:
    """The same chances, seen by the other side."""
    seen = chances[..., OPPOSITE]
    seen[..., WIN] = 1 - seen[..., WIN]
    return seen


def averaged(ends: Floats) -> Floats:
    """The chances of each board that `look_ahead` began with."""
    while ends.ndim > 2:
        ends = opposite(ROLL_CHANCES.astype(np.float32) @ ends)
    return ends


@kernel(_nrt=False)
def weigh_plays(network: Network, desk: Desk, board: Planes, high: int, low: int) -> tuple[int, int]:
    """List and evaluate a roll's plays in a range of the desk's rows. A finished game stays as it is."""
    first, last = list_plays(board, high, low, network.enter_on_one, desk.plays)
    if is_over(board, network.enter_on_one):
        last = first + 1
        store(desk.plays, first, board)
    evaluate_rows(network, desk, desk.plays, first, last, desk.chances)
    return first, last


@inlined
def best_row(chances: Floats, first: int, last: int, aims: Floats, noise: float) -> int:
    best, best_worth = first, -np.inf
    for row in range(first, last):
        worth = noise * np.random.random() if noise else 0.0
        for output in range(OUTPUTS):
            worth += aims[output] * chances[row, output]
        if worth > best_worth:
            best, best_worth = row, worth
    return best


@kernel(_nrt=False)
def _reply_to_all(
    network: Network, desk: Desk, boards: Boards, aims: Floats, replies: Boards, out: Floats
) -> None:
    for row in range(len(replies)):
        board, roll = turned(load(boards, row // len(ROLLS))), row % len(ROLLS)
        first, last = weigh_plays(network, desk, board, ROLLS[roll, 0], ROLLS[roll, 1])
        best = best_row(desk.chances, first, last, aims, 0.0)
        store(replies, row, load(desk.plays, best))
        for output in range(OUTPUTS):
            out[row, output] = desk.chances[best, output]
