"""Whole games of a network against itself, to learn from."""

from typing import NamedTuple

import numpy as np

from truhla.engines.jit import kernel
from truhla.games.backgammon.engine.board import ROLL_CHANCES, ROLLS, START, Boards, Floats, load, store
from truhla.games.backgammon.engine.evaluator import Desk
from truhla.games.backgammon.engine.network import Network
from truhla.games.backgammon.engine.planes import Planes, turned
from truhla.games.backgammon.engine.plays import is_over, opening_throw, throw
from truhla.games.backgammon.engine.search import OPPOSITE, best_row, weigh_plays
from truhla.games.backgammon.engine.shape import OUTPUTS, WIN

#: An untrained network can shuffle checkers for a very long time.
MOST_TURNS = 600
#: How often a play is chosen through noise, so that the plays that lose narrowly get learnt too.
_EXPLORATION = 0.2
_NOISE = 0.25


class Lesson(NamedTuple):
    """A game's boards, each just played."""

    boards: Boards
    #: The chances that the network gave each board, and those that the game teaches.
    guesses: Floats
    targets: Floats
    #: How much of the next board's surprise is carried back to this one.
    traces: Floats


def new_lesson() -> Lesson:
    guesses, targets = np.empty((2, MOST_TURNS, OUTPUTS), np.float32)
    return Lesson(np.empty((MOST_TURNS, 4), np.int64), guesses, targets, np.empty(MOST_TURNS, np.float32))


@kernel(allocates=False)
def teach(
    network: Network, desk: Desk, aims: Floats, all_rolls: bool, trace: float, seed: int, out: Lesson
) -> int:
    """Play a game against itself, and return how many of its boards have a TD(lambda) target.

    With `all_rolls` a target is the mean over all 21 rolls, not just the one thrown: dear, but luckless.
    """
    np.random.seed(seed)
    board = load(START, 0)
    high, low = opening_throw()
    for turn in range(MOST_TURNS):
        first, last = weigh_plays(network, desk, board, high, low)
        chosen = best = best_row(desk.chances, first, last, aims, 0.0)
        if np.random.random() < _EXPLORATION:
            chosen = best_row(desk.chances, first, last, aims, _NOISE)
        played = load(desk.plays, chosen)
        store(out.boards, turn, played)
        for output in range(OUTPUTS):
            out.guesses[turn, output] = desk.chances[chosen, output]
            out.targets[turn, output] = 0
        if turn:
            out.traces[turn - 1] = trace if chosen == best else 0
            if all_rolls:
                _add_all_rolls(network, desk, board, aims, out.targets[turn - 1])
            else:
                _add_opposite(out.targets[turn - 1], desk.chances[best], 1.0)
        if is_over(played, network.enter_on_one):
            break
        board = turned(played)
        high, low = throw()
    _carry_back(out, turn)
    return turn


def _add_opposite(target: Floats, chances: Floats, share: float) -> None:
    for output in range(OUTPUTS):
        target[output] += share * (1 - chances[WIN] if output == WIN else chances[OPPOSITE[output]])


def _add_all_rolls(network: Network, desk: Desk, board: Planes, aims: Floats, target: Floats) -> None:
    for roll in range(len(ROLLS)):
        first, last = weigh_plays(network, desk, board, ROLLS[roll, 0], ROLLS[roll, 1])
        _add_opposite(
            target, desk.chances[best_row(desk.chances, first, last, aims, 0.0)], ROLL_CHANCES[roll]
        )


def _carry_back(lesson: Lesson, turns: int) -> None:
    for turn in range(turns - 2, -1, -1):
        _add_opposite(lesson.targets[turn], lesson.targets[turn + 1], lesson.traces[turn])
        _add_opposite(lesson.targets[turn], lesson.guesses[turn + 1], -lesson.traces[turn])
