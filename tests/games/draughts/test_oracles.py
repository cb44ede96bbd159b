"""The draughts referee against published counts and another library."""

from random import Random

import pytest
from draughts import StandardBoard

import truhla
from tests.games.draughts.support import PUBLISHED, position


def perft(movement, pieces, seat, depth):
    moves = movement.legal(pieces, seat).values()
    if depth == 1:
        return len(moves)
    return sum(perft(movement, movement.after(pieces, seat, move), 1 - seat, depth - 1) for move in moves)


@pytest.mark.parametrize(("rules", "fen", "counts"), PUBLISHED)
def test_the_referee_counts_the_published_perft_figures(rules, fen, counts, full):
    state = position(fen, rules)
    expected = [count for count in map(int, counts.split()) if count < (12_000_000 if full else 200_000)]
    depths = range(1, len(expected) + 1)
    assert [perft(state.game.movement, state.pieces, state.turn, depth) for depth in depths] == expected


def test_the_leaflets_perft_is_that_of_a_separate_model():
    state = truhla.load("draughts").start()
    assert [perft(state.game.movement, state.pieces, 0, depth) for depth in (4, 5, 6)] == [
        4265,
        27132,
        168316,
    ]


def effect(move):
    return move.square_list[0] + 1, move.square_list[-1] + 1, frozenset(at + 1 for at in move.captured_list)


def test_moves_and_ends_equal_py_draughts_on_random_international_games(full):
    random = Random(1)
    for _ in range(3000 if full else 150):
        state, board = truhla.load("draughts", rules="international").start(), StandardBoard()
        while not state.result:
            theirs = {effect(move): move for move in board.legal_moves}
            assert {move.effect for move in state.moves.values()} == set(theirs), state.fen
            assert (len(state.moves), board.game_over) == (len(theirs), False)
            state = state.apply(state.turn, random.choice(state.actions(state.turn)))
            board.push(theirs[state.last_move.effect])
        assert board.result == {(0,): "1-0", (1,): "0-1", (): "1/2-1/2"}[state.result.winners]
