"""The draughts engine. tests/support/draughts.py draws the board."""

import threading
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

import truhla
from tests.games.draughts.support import MIXES, PUBLISHED, mix_id, played, position
from tests.support.steps import random_states
from truhla.engines.dense import layers
from truhla.games.draughts.engine import engine as engine_module
from truhla.games.draughts.engine import weights
from truhla.games.draughts.engine.engine import Engine, Limits
from truhla.games.draughts.engine.network import inputs_of, log_odds
from truhla.games.draughts.engine.quiescence import quiesce
from truhla.games.draughts.engine.table import WIN
from truhla.games.draughts.engine.workspace import NETWORK

START = truhla.load("draughts", rules="international").start()


def think(state, depth=8, learned=True):
    return Engine(state.game.options, learned).think(state, Limits(depth=depth))


def scattered(game, random):
    """A crowded position with many kings, where captures are long and tangled."""
    squares = random.sample(game.board.squares, random.randint(4, len(game.board.squares) // 2))
    rim = game.board.listed(sum(game.board.far_rows))
    pieces = [f"K{at}" if at in rim or random.random() < 0.4 else str(at) for at in squares]
    return game.position(f"{random.choice('WB')}:W{','.join(pieces[:3])}:B{','.join(pieces[3:])}")


def minimax(state, plies):
    """By the referee alone: 1 if the side to move wins by force in so many plies, -1 if it loses, else 0."""
    if state.result:
        return -1 if state.result.winners else 0
    return max(-minimax(state.apply(state.turn, move), plies - 1) for move in state.moves) if plies else 0


@pytest.mark.parametrize(("rules", "fen", "counts"), PUBLISHED)
def test_perft_equals_the_published_figures(rules, fen, counts, full):
    state = position(fen, rules)
    expected = [count for count in map(int, counts.split()) if full or count < 100_000_000]
    engine = Engine(state.game.options)
    assert [engine.perft(state, depth) for depth in range(len(expected) + 1)] == [1, *expected]


@pytest.mark.parametrize("game", MIXES, ids=mix_id)
def test_the_engine_has_the_referees_moves_with_any_options(game, full):
    engine, random = Engine(game.options), Random(1)
    states = [state for seed in range(100 if full else 4) for state in random_states(game.start(), seed)]
    for state in states + [scattered(game, random) for _ in range(5000 if full else 250)]:
        moves, movement = engine.moves(state), game.movement
        assert (len(moves), set(moves)) == (len(state.moves), {move.effect for move in state.moves.values()})
        children = (movement.after(state.pieces, state.turn, move) for move in state.moves.values())
        assert engine.perft(state, 2) == sum(len(movement.legal(child, 1 - state.turn)) for child in children)


@pytest.mark.parametrize("rules", ["leaflet", "international", "czech"])
def test_the_shortest_forced_wins_and_losses_are_those_of_the_referee(rules):
    start, decided = truhla.load("draughts", rules=rules).start(), 0
    for seed in range(12):
        for state in list(random_states(start, seed))[-6:-1]:
            plies = next((plies for plies in (1, 2, 3) if minimax(state, plies)), None)
            thought = think(state)
            if plies:
                decided += 1
                assert thought.score == minimax(state, plies) * (WIN - plies), state.fen
            else:
                assert thought.plies_to_end not in (1, 2, 3), state.fen
    assert decided > 10


def test_it_sees_a_combination_that_gives_men_to_take_more():
    blunder = played(START, "33-28 18-22 39-33")
    assert think(blunder, learned=False).score >= 100
    assert think(blunder).line[0] == (22, 27, frozenset())


def test_it_knows_that_a_count_against_a_lone_king_runs_out():
    state = position("W:WK47,K48,K50:BK5")
    assert think(state.but(plies_left=None), depth=4, learned=False).score == 600
    assert think(state.but(plies_left=3), depth=4, learned=False).score == 0


def test_it_starts_that_count_itself():
    assert think(position("W:WK47,K48:BK5").but(plies_left=None), depth=16, learned=False).score == 0


def test_it_knows_that_fifty_king_plies_draw():
    state = position("W:WK47,K48,K50,45:BK5,6")
    long_since = state.but(earlier=(START.pieces,) * 49)
    scores = Engine(state.game.options, learned=False).scores(long_since, depth=2)
    assert {move[0] for move, score in scores.items() if score} == {45}


def test_the_weaker_side_takes_a_repetition():
    state = played(position("W:WK47,K49,35:BK3,6"), "47-42 3-8 42-47")
    assert think(state, depth=4, learned=False)[:2] == (((8, 3, frozenset()),), 0)


def test_a_limit_of_nodes_is_kept_and_gives_the_same_search_again():
    first, second = (Engine(START.game.options).think(START, Limits(nodes=50_000)) for _ in range(2))
    assert first[:4] == second[:4]
    assert 50_000 <= first.nodes < 51_000


def test_the_clock_ends_an_endless_search_and_even_no_time_gives_a_legal_line():
    for seconds in (0.05, 0, -1):
        state, thought = START, Engine(START.game.options).think(START, Limits(seconds))
        for effect in thought.line:
            state = state.apply(
                state.turn, {move.effect: move.action for move in state.moves.values()}[effect]
            )
        assert state != START


@pytest.mark.parametrize("name", ["list_moves", "deepen", "follow_table"])
def test_compiling_a_kernel_takes_no_time_from_the_first_search(monkeypatch, name):
    kernel, clock = getattr(engine_module, name), [0]

    def compiled_in_an_hour(*arguments):
        clock[0] = 3600
        return kernel(*arguments)

    monkeypatch.setattr(engine_module, name, compiled_in_an_hour)
    monkeypatch.setattr(engine_module, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
    assert Engine(START.game.options).think(START, Limits(seconds=600, depth=4), lambda _: None).depth == 4


def test_another_thread_can_stop_a_search():
    engine, searching = Engine(START.game.options), threading.Event()
    stopper = threading.Thread(target=lambda: searching.wait() and engine.stop())
    stopper.start()
    thought = engine.think(START, Limits(), lambda thought: thought.depth == 5 and searching.set())
    stopper.join()
    assert 5 <= thought.depth < 40


def test_two_threads_share_the_work_and_end_with_the_search():
    engine, threads = Engine(START.game.options, threads=2), threading.active_count()
    helper = engine.spaces[1]
    thought = engine.think(START, Limits(), lambda _: helper.nodes > 10_000 and engine.stop())
    assert thought.nodes == engine.space.nodes + helper.nodes
    assert thought.line[0] in {move.effect for move in START.moves.values()}
    assert threading.active_count() == threads
    assert engine.think(played(START, "33-28 18-22 39-33"), Limits(depth=10)).line[0] == (22, 27, frozenset())


def test_the_incremental_network_agrees_with_plain_matrix_products():
    engine = Engine(START.game.options)
    positions = [engine.position(state.pieces, state.turn) for state in random_states(START, 3)]
    signal = inputs_of(*np.array(positions).T)
    for matrix in layers(weights.shipped("international").network, NETWORK):
        odds = signal @ matrix[:-1] + matrix[-1]
        signal = np.maximum(odds, 0)
    found = [log_odds(engine.space, each, ply % 2) for ply, each in enumerate(positions)]
    assert found == pytest.approx(odds[:, 0], abs=0.01)
    assert found[::-1] == [log_odds(engine.space, each, 0) for each in reversed(positions)]


def test_the_networks_remembered_verdicts_equal_fresh_ones():
    engine = Engine(START.game.options)
    engine.think(START, Limits(nodes=200_000))
    for state in [START, *map(START.after_move, START.moves.values())]:
        fresh, root = Engine(START.game.options, table_bits=8), engine.position(state.pieces, state.turn)
        remembered, new = (quiesce(each.space, root, -WIN, WIN, 0, 0, 0) for each in (engine, fresh))
        assert remembered == new


def test_both_colours_are_judged_alike():
    white, black = position("W:W27,32,38,K45:B12,13,19,K3"), position("B:W39,38,32,K48:B24,19,13,K6")
    assert think(white, depth=5).score == think(black, depth=5).score != 0


@pytest.mark.parametrize(
    "options", [{}, {"priority": "most"}, {"kings": "short"}, {"size": 8, "backward": False}]
)
@pytest.mark.full
def test_the_learned_evaluation_beats_counting_material(options):
    game, points = truhla.load("draughts", **options), 0.0
    for number in range(20):
        engines = [Engine(game.options, learned=seat == number % 2, table_bits=12) for seat in (0, 1)]
        state = list(random_states(game.start(), number // 2))[2]
        while not state.result:
            best = engines[state.turn].think(state, Limits(depth=3)).line[0]
            state = state.apply(state.turn, {move.effect: move.action for move in state.moves.values()}[best])
        points += state.result.scores[number % 2] if state.result.winners else 0.5
    assert points >= 14


def test_the_shipped_weights_are_under_3_mb():
    sizes = [path.stat().st_size for path in weights.FOLDER.iterdir()]
    assert sum(sizes) < 3_000_000
