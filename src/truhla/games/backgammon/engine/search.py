"""Looking ahead over the 21 rolls, with each played as the network likes best."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from truhla.engines.jit import kernel
from truhla.games.backgammon.board import Board
from truhla.games.backgammon.engine.board import ROLL_CHANCES, ROLLS, Boards, Floats, load, pack, store
from truhla.games.backgammon.engine.cube import Ends, Stakes, blend
from truhla.games.backgammon.engine.evaluator import Desk, evaluate, evaluate_rows, new_desk
from truhla.games.backgammon.engine.network import Network, shipped
from truhla.games.backgammon.engine.planes import Planes, turned
from truhla.games.backgammon.engine.plays import is_over, list_plays
from truhla.games.backgammon.engine.shape import OUTPUTS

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


def ends_ahead(enter_on_one: bool, played: Sequence[Board], plies: int, aims: Sequence[float]) -> Ends:
    """`look_ahead` with the shipped network, as the cube needs it."""
    chances = look_ahead(shipped(enter_on_one), pack(played), plies, np.array(aims, np.float32))
    return Ends(chances, lambda stakes: _rolling(chances, stakes, plies).tolist())


def _rolling(chances: Floats, stakes: Stakes, plies: int) -> Any:
    """After each roll the rival chooses as in `Ends.before_roll`, but for thousands of lines at once."""
    rival = stakes.turned()
    if not plies:
        equities, payoffs = np.empty(chances.shape[:-1]), np.array(rival.payoffs, float)
        _blend_rows(chances.reshape(-1, OUTPUTS), payoffs, *rival[1:], equities.reshape(-1))
        return -equities
    held = _rolling(chances, rival, plies - 1)
    if rival.can_gain:
        held = np.maximum(held, np.minimum(rival.cash, _rolling(chances, rival.doubled(), plies - 1)))
    return -held @ ROLL_CHANCES


@kernel(allocates=False)
def _blend_rows(chances: Floats, payoffs: Any, own: bool, rival: bool, efficiency: float, out: Any) -> None:
    for row in range(len(chances)):
        out[row] = blend(chances[row], payoffs, own, rival, efficiency)


@kernel(allocates=False)
def weigh_plays(network: Network, desk: Desk, board: Planes, high: int, low: int) -> tuple[int, int]:
    """List and evaluate a roll's plays in a range of the desk's rows. A finished game stays as it is."""
    first, last = list_plays(board, high, low, network.enter_on_one, desk.plays)
    if is_over(board, network.enter_on_one):
        last = first + 1
        store(desk.plays, first, board)
    evaluate_rows(network, desk, desk.plays, first, last, desk.chances)
    return first, last


def best_row(chances: Floats, first: int, last: int, aims: Floats, noise: float) -> int:
    best, best_worth = first, -np.inf
    for row in range(first, last):
        worth = noise * np.random.random() if noise else 0.0
        for output in range(OUTPUTS):
            worth += aims[output] * chances[row, output]
        if worth > best_worth:
            best, best_worth = row, worth
    return best


@kernel(allocates=False)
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
