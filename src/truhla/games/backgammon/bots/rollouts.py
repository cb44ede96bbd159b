"""Playing a position out, with the cube. Taking off each throw's luck leaves little noise.

The checkers are played as the network likes best, and the cube is turned with a ply of look-ahead.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from truhla.bots.analysis import Pulse
from truhla.games.backgammon.board import Board
from truhla.games.backgammon.bots.analysis import efficiency_on
from truhla.games.backgammon.bots.quick import best_play
from truhla.games.backgammon.bots.weighing import mean_outputs, normalised, opposite
from truhla.games.backgammon.engine.cube import Stakes
from truhla.games.backgammon.engine.search import ends_ahead
from truhla.games.backgammon.engine.shape import OUTPUTS
from truhla.games.backgammon.plays import has_won

ROUND, MOST_GAMES = 24, 1296
#: A game that lasts longer is judged by the network as it stands.
MOST_TURNS = 24
#: The equity, its square, and the outputs.
SUMS = 2 + OUTPUTS


class Start(NamedTuple):
    """As the side to roll sees it."""

    board: Board
    stakes: Stakes
    #: Whether it may still double in this turn, and whether it is the rival of the side that asks.
    may_double: bool
    is_rival: bool


class Tally(NamedTuple):
    games: int
    sums: list[float]

    @property
    def equity(self) -> float:
        return self.sums[0] / self.games

    @property
    def error(self) -> float:
        return 1.96 * sqrt(max(self.sums[1] / self.games - self.equity**2, 0) / (self.games - 1))

    @property
    def outputs(self) -> list[float]:
        return [each / self.games for each in self.sums[2:]]


def after_play(stakes: Stakes, played: Board) -> Start:
    return Start(played.turned(), stakes.turned(), may_double=True, is_rival=True)


def before_roll(stakes: Stakes, board: Board, may_double: bool) -> list[Start]:
    """Without a double, and with one that is taken."""
    return [Start(board, each, False, False) for each in [stakes, stakes.doubled()][: 1 + may_double]]


def one_round(
    enter_on_one: bool,
    stakes: Stakes,
    starts: Sequence[Start],
    games: int,
    sums: Sequence[Sequence[float]],
    pulse: Pulse,
) -> list[Tally]:
    """Every start gets the same dice, so their differences are surer than their errors say."""
    totals = np.array(sums, float) if games else np.zeros((len(starts), SUMS))
    for game in range(games, games + ROUND):
        for row, start in enumerate(starts):
            pulse()
            value, outputs = _play_out(enter_on_one, start, Random(game))
            equity = normalised(value, stakes)
            totals[row] += [equity, equity**2, *outputs]
    return [Tally(games + ROUND, total.tolist()) for total in totals]


def _play_out(enter_on_one: bool, start: Start, random: Random) -> tuple[float, Sequence[float]]:
    """The equity and the outputs at the end, less the luck on the way, for the side that asks."""
    board, stakes, may_double, is_rival = start
    luck = np.zeros(1 + OUTPUTS)

    def askers(value: float, outputs: Sequence[float]) -> np.ndarray:
        return np.array([-value, *opposite(outputs)] if is_rival else [value, *outputs])

    for _ in range(MOST_TURNS):
        stakes = stakes._replace(efficiency=efficiency_on(board))
        aims = stakes.aims
        ahead = ends_ahead(enter_on_one, [board.turned()], 1, stakes.turned().aims)
        value, outputs = ahead.rolling(stakes)[0], opposite(mean_outputs(ahead, 1)[0])
        if (
            may_double
            and stakes.can_gain
            and min(taken := ahead.rolling(stakes.doubled())[0], stakes.cash) > value
        ):
            if taken >= stakes.cash:
                end = askers(stakes.cash, outputs)
                break
            stakes, value = stakes.doubled(), taken
        if has_won(board.turned()):
            end = askers(value, outputs)
            break
        board = best_play(enter_on_one, board, (random.randint(1, 6), random.randint(1, 6)), aims)
        reached = ends_ahead(enter_on_one, [board], 0, aims)
        end = askers(reached.after_play(stakes)[0], reached.chances[0])
        luck += end - askers(value, outputs)
        board, stakes, may_double, is_rival = board.turned(), stakes.turned(), True, not is_rival
    value, *outputs = (end - luck).tolist()
    return value, outputs
