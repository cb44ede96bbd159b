"""A roll's best play at a glance, without the referee's list of plays, which takes far longer."""

from collections.abc import Sequence

import numpy as np

from truhla.games.backgammon.board import BAR, Board
from truhla.games.backgammon.engine.board import Boards, pack
from truhla.games.backgammon.engine.evaluator import evaluate
from truhla.games.backgammon.engine.network import shipped
from truhla.games.backgammon.engine.planes import BITS
from truhla.games.backgammon.engine.plays import legal_plays

_BITS, _PLANES = np.array(BITS), np.arange(4)[:, None]


def unpack(boards: Boards) -> list[Board]:
    counts = ((boards[:, :4, None] >> _BITS & 1) << _PLANES).sum(axis=1)
    return [Board(tuple(own), tuple(rival)) for own, rival in counts.reshape(-1, 2, BAR + 1).tolist()]


def best_play(enter_on_one: bool, board: Board, dice: tuple[int, int], aims: Sequence[float]) -> Board:
    plays = legal_plays(pack([board]), max(dice), min(dice), enter_on_one)
    best = (evaluate(shipped(enter_on_one), plays) @ np.array(aims, np.float32)).argmax()
    return unpack(plays[best : best + 1])[0]
