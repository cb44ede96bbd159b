"""Whole games on the backgammon engine, and its boards unpacked, for the benchmarks and the tests."""

import numpy as np
from numba import njit

from truhla.games.backgammon.engine.board import START, Boards, Floats, load
from truhla.games.backgammon.engine.evaluator import Desk
from truhla.games.backgammon.engine.network import Network
from truhla.games.backgammon.engine.planes import turned
from truhla.games.backgammon.engine.plays import is_over, list_plays, opening_throw, throw
from truhla.games.backgammon.engine.search import best_row, weigh_plays
from truhla.games.backgammon.engine.shape import OUTPUTS

# These are not cached, because a cache here would not notice a change in the engine.


@njit  # type: ignore[untyped-decorator]
def play_at_random(games: int, seed: int, enter_on_one: bool, plays: Boards) -> int:
    """Play whole games with every play equally likely, and count their turns."""
    np.random.seed(seed)
    turns = 0
    for _ in range(games):
        board = load(START, 0)
        high, low = opening_throw()
        while not is_over(board, enter_on_one):
            first, last = list_plays(board, high, low, enter_on_one, plays)
            board = turned(load(plays, np.random.randint(first, last)))
            high, low = throw()
            turns += 1
    return turns


@njit  # type: ignore[untyped-decorator]
def duel(starter: Network, other: Network, desk: Desk, aims: Floats, seed: int) -> tuple[int, int]:
    """A cubeless game without look-ahead: what it is worth to the starter, and its number of turns."""
    np.random.seed(seed)
    board = load(START, 0)
    high, low = opening_throw()
    turns = 0
    while not is_over(board, starter.enter_on_one):
        first, last = weigh_plays(other if turns % 2 else starter, desk, board, high, low)
        best = best_row(desk.chances, first, last, aims, 0.0)
        board = turned(load(desk.plays, best))
        high, low = throw()
        turns += 1
    worth = -1.0
    for output in range(OUTPUTS):
        worth += aims[output] * desk.chances[best, output]
    return round(worth if turns % 2 else -worth), turns
