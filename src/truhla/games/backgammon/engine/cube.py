"""Cubeful equities, for money and matches alike.

At the end of a line they follow Rick Janowski: a blend of the equity with a dead cube, and that with a cube
that is always turned exactly at the take point. Before that, each side doubles and takes as is best for it.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from truhla.games.backgammon.engine.shape import LOSE_GAMMON, WIN, WIN_GAMMON

#: By further doubles, by WON or LOST, and by single, gammon or backgammon.
Payoffs = Sequence[Sequence[Sequence[float]]]
Point = tuple[float, float]

WON, LOST = 0, 1
#: The live cube's share of the blend. A race has fewer turns left in which to use the cube.
CONTACT_EFFICIENCY = 0.68
RACE_EFFICIENCY = 0.62


class Stakes(NamedTuple):
    """What one side plays for."""

    #: Its equity after the game.
    payoffs: Payoffs
    #: Whether it, and whether its rival, has access to the cube.
    own_cube: bool = True
    rival_cube: bool = True
    efficiency: float = CONTACT_EFFICIENCY

    def turned(self) -> "Stakes":
        payoffs = [[[-each for each in outcome] for outcome in level[::-1]] for level in self.payoffs]
        return Stakes(payoffs, self.rival_cube, self.own_cube, self.efficiency)

    def doubled(self) -> "Stakes":
        """After its double is taken."""
        return Stakes(self.payoffs[1:], False, True, self.efficiency)

    @property
    def cash(self) -> float:
        return self.payoffs[0][WON][0]

    @property
    def point(self) -> float:
        """Half the gap between a single win and a single loss: the unit in which mistakes are measured."""
        return (self.cash - self.payoffs[0][LOST][0]) / 2

    @property
    def can_gain(self) -> bool:
        """Whether it may double, and would win more by that."""
        return self.own_cube and len(self.payoffs) > 1 and self.payoffs[1][WON][-1] > self.cash

    @property
    def aims(self) -> list[float]:
        """What each of the network's outputs is worth to it."""
        return [2, *[(more - less) / self.point for each in self.payoffs[0] for less, more in pairwise(each)]]


class Ends(NamedTuple):
    """Where the lines from some boards end. The boards have just been played."""

    #: The network's outputs at each end, for whoever played last.
    chances: Any
    #: For each board, the equity of the other side once it has chosen to roll for these stakes.
    rolling: Callable[[Stakes], list[float]]

    def before_roll(self, stakes: Stakes) -> list[float]:
        """Its equity while it may still double."""
        held = self.rolling(stakes)
        if not stakes.can_gain:
            return held
        taken = self.rolling(stakes.doubled())
        return [max(one, min(other, stakes.cash)) for one, other in zip(held, taken, strict=True)]

    def after_play(self, stakes: Stakes) -> list[float]:
        """The equity of the side that has just played."""
        return [-equity for equity in self.before_roll(stakes.turned())]


def blend(chances: Sequence[float], payoffs: Payoffs, own: bool, rival: bool, efficiency: float) -> float:
    """The equity at the end of a line, by the network's outputs and the fields of `Stakes`."""
    win = chances[WIN]
    wins = _shares(chances[WIN_GAMMON], chances[WIN_GAMMON + 1], win)
    losses = _shares(chances[LOSE_GAMMON], chances[LOSE_GAMMON + 1], 1 - win)
    bottom, top = (0.0, _mean(payoffs, 0, LOST, losses)), (1.0, _mean(payoffs, 0, WON, wins))
    take, cash = _turning_points(payoffs, wins, losses)
    take, cash = take if rival else bottom, cash if own else top
    if win < take[0]:
        live = _height(bottom, take, win)
    else:
        live = _height(cash, top, win) if win > cash[0] else _height(take, cash, win)
    return efficiency * live + (1 - efficiency) * _height(bottom, top, win)


def _turning_points(payoffs: Payoffs, wins: Point, losses: Point) -> tuple[Point, Point]:
    """The winning chance and equity at which the rival's double is just a take, and at which one's own is.

    Each depends on the redouble, so they are worked out from the highest cube down.
    """
    highest = len(payoffs) - 1
    take, cash = (0.0, _mean(payoffs, highest, LOST, losses)), (1.0, _mean(payoffs, highest, WON, wins))
    for level in range(highest - 1, -1, -1):
        loss, gain = payoffs[level][LOST][0], payoffs[level][WON][0]
        next_take, next_cash = take, cash
        take, cash = (0.0, _mean(payoffs, level, LOST, losses)), (1.0, _mean(payoffs, level, WON, wins))
        if payoffs[level + 1][LOST][-1] < loss:
            take = _reaching((0.0, _mean(payoffs, level + 1, LOST, losses)), next_cash, loss)
        if payoffs[level + 1][WON][-1] > gain:
            cash = _reaching(next_take, (1.0, _mean(payoffs, level + 1, WON, wins)), gain)
    return take, cash


def _shares(gammons: float, backgammons: float, games: float) -> Point:
    games = max(games, gammons, 1e-9)
    return gammons / games, backgammons / games


def _mean(payoffs: Payoffs, level: int, outcome: int, shares: Point) -> float:
    pays = payoffs[level][outcome]
    return pays[0] + shares[0] * (pays[1] - pays[0]) + shares[1] * (pays[2] - pays[1])


def _height(left: Point, right: Point, chance: float) -> float:
    return left[1] + (right[1] - left[1]) * (chance - left[0]) / max(right[0] - left[0], 1e-9)


def _reaching(left: Point, right: Point, equity: float) -> Point:
    return left[0] + (right[0] - left[0]) * (equity - left[1]) / max(right[1] - left[1], 1e-9), equity
