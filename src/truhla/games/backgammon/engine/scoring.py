"""What a game is played for: points in a single game, and match equity, from -1 to 1, in a match."""

from functools import cache
from typing import NamedTuple

import numpy as np

from truhla.games.backgammon.engine.board import START, Floats
from truhla.games.backgammon.engine.cube import Equities, Stakes, before_roll, rolling
from truhla.games.backgammon.engine.network import shipped
from truhla.games.backgammon.engine.search import FOR_POINTS, averaged, look_ahead, opposite


class Scoring(NamedTuple):
    enter_on_one: bool
    gammons: bool
    #: 1 in a game without the cube.
    highest_cube: int


def _points(scoring: Scoring, cube: int) -> list[list[int]]:
    """What a game can be worth, by further doubles and by single, gammon or backgammon."""
    worths = (1, 2, 3) if scoring.gammons else (1, 1, 1)
    levels = range((scoring.highest_cube // cube).bit_length())
    return [[worth * cube << level for worth in worths] for level in levels]


def game_payoffs(scoring: Scoring, cube: int) -> Equities:
    points = np.array(_points(scoring, cube), float)
    return np.stack([points, -points], axis=1)


@cache
def match_payoffs(scoring: Scoring, cube: int, own: int, rival: int, crawford: bool) -> Equities:
    """For a side that needs `own` points more, against one that needs `rival`."""

    def after(winner: int, loser: int, points: int) -> float:
        left = winner - points
        return match_equity(scoring, left, loser, left == 1 and loser > 1) if left > 0 else 1.0

    levels = _points(scoring, cube)[: 1 if crawford else None]
    return np.array(
        [[[after(own, rival, n) for n in level], [-after(rival, own, n) for n in level]] for level in levels]
    )


@cache
def match_equity(scoring: Scoring, own: int, rival: int, crawford: bool) -> float:
    """The match equity table: the cubeful equity of a game that is yet to start, at this score."""
    if own <= rival:
        return -match_equity(scoring, rival, own, crawford) if own < rival else 0.0
    stakes = Stakes(match_payoffs(scoring, 1, own, rival, crawford))
    # After the Crawford game the trailer doubles at once.
    value = before_roll if rival == 1 else rolling
    return float(value(_opening_chances(scoring.enter_on_one), stakes, 0)[0])


@cache
def _opening_chances(enter_on_one: bool) -> Floats:
    """Before it is known who starts."""
    chances = averaged(look_ahead(shipped(enter_on_one), START, 2, FOR_POINTS))
    return (chances + opposite(chances)) / 2
