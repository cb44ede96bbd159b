"""What a game is played for: points in a single game, and match equity, from -1 to 1, in a match."""

from functools import cache
from typing import NamedTuple

from truhla.games.backgammon.board import START, Board
from truhla.games.backgammon.engine.cube import Ends, Payoffs, Stakes
from truhla.games.backgammon.engine.plain import chances_of, ends_with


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


def game_payoffs(scoring: Scoring, cube: int) -> Payoffs:
    return [[level, [-points for points in level]] for level in _points(scoring, cube)]


@cache
def match_payoffs(scoring: Scoring, cube: int, own: int, rival: int, crawford: bool) -> Payoffs:
    """For a side that needs `own` points more, against one that needs `rival`."""

    def after(winner: int, loser: int, points: int) -> float:
        left = winner - points
        return match_equity(scoring, left, loser, left == 1 and loser > 1) if left > 0 else 1.0

    levels = _points(scoring, cube)[: 1 if crawford else None]
    return [[[after(own, rival, n) for n in each], [-after(rival, own, n) for n in each]] for each in levels]


@cache
def match_equity(scoring: Scoring, own: int, rival: int, crawford: bool) -> float:
    """The match equity table: the cubeful equity of a game that is yet to start, at this score."""
    if own <= rival:
        return -match_equity(scoring, rival, own, crawford) if own < rival else 0.0
    # The table fills from its small end, or a long match would recurse too deeply.
    for needs in (*((n, min(rival, n - 1)) for n in range(2, own)), *((own, n) for n in range(1, rival))):
        match_equity(scoring, *needs, False)
    stakes = Stakes(match_payoffs(scoring, 1, own, rival, crawford))
    opening = _opening(scoring.enter_on_one)
    # After the Crawford game the trailer doubles at once.
    return (opening.before_roll(stakes) if rival == 1 else opening.rolling(stakes))[0]


@cache
def _opening(enter_on_one: bool) -> Ends:
    """Before it is known who starts."""
    _, gammons, backgammons, gammons_lost, backgammons_lost = chances_of(Board(START, START), enter_on_one)
    extras = (gammons + gammons_lost) / 2, (backgammons + backgammons_lost) / 2
    return ends_with([(0.5, *extras, *extras)])
