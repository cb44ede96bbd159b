"""Whole games of a network against itself, to learn from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.jit import kernel
from truhla.games.backgammon.engine.board import ROLL_CHANCES, ROLLS, START, Boards, Floats, load, store
from truhla.games.backgammon.engine.evaluator import Desk, evaluate_rows
from truhla.games.backgammon.engine.network import Network
from truhla.games.backgammon.engine.planes import Planes, differing, turned
from truhla.games.backgammon.engine.plays import is_over, list_plays, opening_throw, throw
from truhla.games.backgammon.engine.search import OPPOSITE, best_row, weigh_plays
from truhla.games.backgammon.engine.shape import OUTPUTS, WIN, has_contact
from truhla.games.backgammon.engine.sifter import Sifter, sift

#: An untrained network can shuffle checkers for a very long time.
MOST_TURNS = 600
#: The boards of a turn: the one played, a close rival of it, and one at random.
PLAYED, RIVAL, ANY = range(3)
#: How often the rival is played in place of the best, so that the games leave the beaten track.
_EXPLORATION = 0.1
_NOISE = 0.2


class Lesson(NamedTuple):
    """A game, with the three boards of each turn."""

    boards: Boards
    contact: NDArray[np.bool_]
    #: The chances that the network gave each board, and those that the game teaches, except for ANY.
    guesses: Floats
    targets: Floats
    #: Which of the boards the network liked best: PLAYED, or RIVAL where it explored.
    favourites: NDArray[np.int64]


def new_lesson() -> Lesson:
    guesses, targets = np.zeros((2, MOST_TURNS, 3, OUTPUTS), np.float32)
    boards, contact = np.empty((MOST_TURNS, 3, 4), np.int64), np.empty((MOST_TURNS, 3), np.bool_)
    return Lesson(boards, contact, guesses, targets, np.empty(MOST_TURNS, np.int64))


@kernel(allocates=False)
def teach(
    network: Network,
    sifter: Sifter,
    desk: Desk,
    aims: Floats,
    all_rolls: bool,
    trace: float,
    start: Boards,
    seed: int,
    out: Lesson,
) -> int:
    """Play on from a board that has just been played, and return how many turns have TD(lambda) targets.

    With `all_rolls` a target is the mean over all 21 rolls, not just the one thrown: dear, but luckless.
    Only then is there a rival, since luck would drown the difference between the two.
    """
    np.random.seed(seed)
    board = turned(load(start, 0))
    high, low = throw() if differing(board, load(START, 0)) else opening_throw()
    for turn in range(MOST_TURNS):
        first, last = weigh_plays(network, desk, board, high, low)
        best, rival = _best_and_rival(desk.chances, first, last, aims)
        explores = rival != best and np.random.random() < _EXPLORATION
        chosen, other = (rival, best) if explores else (best, rival)
        for place, row in enumerate((chosen, other if all_rolls else chosen, np.random.randint(first, last))):
            store(out.boards[turn], place, load(desk.plays, row))
            out.contact[turn, place] = has_contact(load(desk.plays, row))
            for output in range(OUTPUTS):
                out.guesses[turn, place, output], out.targets[turn, place, output] = (
                    desk.chances[row, output],
                    0,
                )
        out.favourites[turn] = RIVAL if explores else PLAYED
        for place in range(ANY if turn else 0):
            _add_opposite(out.targets[turn - 1, place], desk.chances[best], 1.0)
        played = load(out.boards[turn], PLAYED)
        if is_over(played, network.enter_on_one):
            break
        board = turned(played)
        high, low = throw()
        if all_rolls:
            _remove_luck(network, sifter, desk, aims, out.boards[turn], (high, low), out.targets[turn])
    _carry_back(out, turn, trace)
    return turn


def _best_and_rival(chances: Floats, first: int, last: int, aims: Floats) -> tuple[int, int]:
    best = best_row(chances, first, last, aims, 0.0)
    win, chances[best, WIN] = chances[best, WIN], -9
    rival = best_row(chances, first, last, aims, _NOISE)
    chances[best, WIN] = win
    return best, rival


def _add_opposite(target: Floats, chances: Floats, share: float) -> None:
    for output in range(OUTPUTS):
        target[output] += share * (1 - chances[WIN] if output == WIN else chances[OPPOSITE[output]])


def _remove_luck(
    network: Network,
    sifter: Sifter,
    desk: Desk,
    aims: Floats,
    boards: Boards,
    thrown: tuple[int, int],
    targets: Floats,
) -> None:
    """Add the mean reply over all rolls, and take off the reply to the one thrown.

    The next turn adds that reply again, unsifted, and so makes up on average for what the sifter misses.
    Left alone, those misses add up over a game, against the side whose plays are harder to find.
    """
    forced = not differing(load(boards, PLAYED), load(boards, RIVAL))
    for place in range(1 if forced else 2):
        board = turned(load(boards, place))
        for roll in range(len(ROLLS)):
            reply = desk.chances[_best_reply(network, sifter, desk, aims, board, roll)]
            for taught in range(place, 2 if forced else place + 1):
                _add_opposite(targets[taught], reply, ROLL_CHANCES[roll])
            if place == PLAYED and (ROLLS[roll, 0], ROLLS[roll, 1]) == thrown:
                for taught in range(ANY):
                    _add_opposite(targets[taught], reply, -1.0)


def _best_reply(network: Network, sifter: Sifter, desk: Desk, aims: Floats, board: Planes, roll: int) -> int:
    first, last = list_plays(board, ROLLS[roll, 0], ROLLS[roll, 1], network.enter_on_one, desk.plays)
    if is_over(board, network.enter_on_one):
        last = first + 1
        store(desk.plays, first, board)
    if last - first > 2:
        last = sift(sifter, desk, first, last)
    evaluate_rows(network, desk, desk.plays, first, last, desk.chances)
    return best_row(desk.chances, first, last, aims, 0.0)


def _carry_back(lesson: Lesson, turns: int, trace: float) -> None:
    """The rival gets the same as the board played, which leaves the difference between them free of luck."""
    for turn in range(turns - 2, -1, -1):
        reply = turn + 1, lesson.favourites[turn + 1]
        for place in range(ANY):
            _add_opposite(lesson.targets[turn, place], lesson.targets[reply], trace)
            _add_opposite(lesson.targets[turn, place], lesson.guesses[reply], -trace)
