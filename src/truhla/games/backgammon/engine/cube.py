"""Cubeful equities, for money and matches alike.

At the end of a line they follow Rick Janowski: a blend of the equity with a dead cube, and that with a cube
that is always turned exactly at the take point. Before that, each side doubles and takes as is best for it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.jit import inlined, kernel
from truhla.games.backgammon.engine.board import ROLL_CHANCES, Floats
from truhla.games.backgammon.engine.network import LOSE_GAMMON, OUTPUTS, WIN, WIN_GAMMON

Equities = NDArray[np.float64]
Point = tuple[float, float]

WON, LOST = 0, 1
#: The live cube's share of the blend. A race has fewer turns left in which to use the cube.
CONTACT_EFFICIENCY = 0.68
RACE_EFFICIENCY = 0.62


class Stakes(NamedTuple):
    """What one side plays for."""

    #: Its equity after the game: by further doubles, by WON or LOST, and by single, gammon or backgammon.
    payoffs: Equities
    #: Whether it, and whether its rival, has access to the cube.
    own_cube: bool = True
    rival_cube: bool = True
    efficiency: float = CONTACT_EFFICIENCY

    def turned(self) -> "Stakes":
        return Stakes(-self.payoffs[:, ::-1], self.rival_cube, self.own_cube, self.efficiency)

    def doubled(self) -> "Stakes":
        """After its double is taken."""
        return Stakes(self.payoffs[1:], False, True, self.efficiency)

    @property
    def cash(self) -> float:
        return float(self.payoffs[0, WON, 0])

    @property
    def point(self) -> float:
        """Half the gap between a single win and a single loss: the unit in which mistakes are measured."""
        return float(self.cash - self.payoffs[0, LOST, 0]) / 2

    @property
    def can_gain(self) -> bool:
        """Whether it may double, and would win more by that."""
        return self.own_cube and len(self.payoffs) > 1 and bool(self.payoffs[1, WON, -1] > self.cash)

    @property
    def aims(self) -> Floats:
        """What each of the network's outputs is worth to it."""
        extras = np.diff(self.payoffs[0]).ravel() / self.point
        return np.array([2, *extras], np.float32)


def after_play(ends: Floats, stakes: Stakes, plies: int) -> Equities:
    """The equity of the side that has just played, from the ends that `look_ahead` found."""
    return -before_roll(ends, stakes.turned(), plies)


def before_roll(ends: Floats, stakes: Stakes, plies: int) -> Equities:
    """The equity of the other side, which may still double."""
    held = rolling(ends, stakes, plies)
    if not stakes.can_gain:
        return held
    doubled: Equities = np.minimum(stakes.cash, rolling(ends, stakes.doubled(), plies))
    return np.where(doubled > held, doubled, held)


def rolling(ends: Floats, stakes: Stakes, plies: int) -> Equities:
    """Its equity once it has chosen to roll."""
    if plies:
        averaged: Equities = after_play(ends, stakes, plies - 1) @ ROLL_CHANCES
        return averaged
    equities = np.empty(ends.shape[:-1])
    _blend(ends.reshape(-1, OUTPUTS), *stakes.turned(), equities.reshape(-1))
    return -equities


@kernel
def _blend(
    chances: Floats, payoffs: Equities, own: bool, rival: bool, efficiency: float, out: Equities
) -> None:
    for row in range(len(chances)):
        win = chances[row, WIN]
        wins = _shares(chances[row, WIN_GAMMON], chances[row, WIN_GAMMON + 1], win)
        losses = _shares(chances[row, LOSE_GAMMON], chances[row, LOSE_GAMMON + 1], 1 - win)
        bottom, top = (0.0, _mean(payoffs, 0, LOST, losses)), (1.0, _mean(payoffs, 0, WON, wins))
        take, cash = _turning_points(payoffs, wins, losses)
        take, cash = take if rival else bottom, cash if own else top
        if win < take[0]:
            live = _height(bottom, take, win)
        else:
            live = _height(cash, top, win) if win > cash[0] else _height(take, cash, win)
        out[row] = efficiency * live + (1 - efficiency) * _height(bottom, top, win)


@inlined
def _turning_points(payoffs: Equities, wins: Point, losses: Point) -> tuple[Point, Point]:
    """The winning chance and equity at which the rival's double is just a take, and at which one's own is.

    Each depends on the redouble, so they are worked out from the highest cube down.
    """
    highest = len(payoffs) - 1
    take, cash = (0.0, _mean(payoffs, highest, LOST, losses)), (1.0, _mean(payoffs, highest, WON, wins))
    for level in range(highest - 1, -1, -1):
        loss, gain = payoffs[level, LOST, 0], payoffs[level, WON, 0]
        next_take, next_cash = take, cash
        take, cash = (0.0, _mean(payoffs, level, LOST, losses)), (1.0, _mean(payoffs, level, WON, wins))
        if payoffs[level + 1, LOST, -1] < loss:
            take = _reaching((0.0, _mean(payoffs, level + 1, LOST, losses)), next_cash, loss)
        if payoffs[level + 1, WON, -1] > gain:
            cash = _reaching(next_take, (1.0, _mean(payoffs, level + 1, WON, wins)), gain)
    return take, cash


@inlined
def _shares(gammons: float, backgammons: float, games: float) -> Point:
    games = max(games, gammons, 1e-9)
    return gammons / games, backgammons / games


@inlined
def _mean(payoffs: Equities, level: int, outcome: int, shares: Point) -> float:
    single, gammon, backgammon = (
        payoffs[level, outcome, 0],
        payoffs[level, outcome, 1],
        payoffs[level, outcome, 2],
    )
    mean: float = single + shares[0] * (gammon - single) + shares[1] * (backgammon - gammon)
    return mean


@inlined
def _height(left: Point, right: Point, chance: float) -> float:
    return left[1] + (right[1] - left[1]) * (chance - left[0]) / max(right[0] - left[0], 1e-9)


@inlined
def _reaching(left: Point, right: Point, equity: float) -> Point:
    return left[0] + (right[0] - left[0]) * (equity - left[1]) / max(right[1] - left[1], 1e-9), equity
