"""The exact endgames, against the referee."""

import subprocess
import sys
import time
from random import Random

import psutil
import pytest

import truhla
from tests.games.draughts.support import position
from truhla.games.draughts.engine import endgame_cache
from truhla.games.draughts.engine.endgames import ALL_BUT_WON
from truhla.games.draughts.engine.engine import Engine, Limits
from truhla.games.draughts.engine.table import DECIDED, WIN

CZECH = truhla.load("draughts", rules="czech")
INTERNATIONAL = truhla.load("draughts", rules="international")
LONG = [INTERNATIONAL, truhla.load("draughts"), truhla.load("draughts", kings="short")]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, folder):
    monkeypatch.delenv("TRUHLA_ENDGAMES")
    monkeypatch.setattr(endgame_cache, "user_cache_path", lambda *_, **__: folder)


def solver(game):
    endgame_cache.compute(game.options)
    return Engine(game.options, endgames=True, table_bits=10)


def scattered(game, random):
    squares, rim = random.sample(game.board.squares, random.choice((2, 3, 4, 4, 4))), sum(game.board.far_rows)
    pieces = [
        f"K{at}" if at in game.board.listed(rim) or random.random() < 0.5 else str(at) for at in squares
    ]
    white = random.randrange(1, len(pieces))
    return game.position(f"{random.choice('WB')}:W{','.join(pieces[:white])}:B{','.join(pieces[white:])}")


def worth(engine, state):
    """For the side to move: by the referee where the game is over, and else by the table."""
    if state.result:
        return -WIN if state.result.winners else 0
    return max(engine.scores(state, depth=1).values())


def one_ply_earlier(score):
    return -score + (score > 0) - (score < 0)


@pytest.mark.parametrize(
    "game", [CZECH, *(pytest.param(game, marks=pytest.mark.full) for game in LONG)], ids=repr
)
def test_each_value_follows_from_the_referees_moves_and_each_win_ends_on_time(game, full):
    engine, random, wins, draws = solver(game), Random(1), 0, 0
    for _ in range(1500 if full else 250):
        state = scattered(game, random)
        score = worth(engine, state)
        replies = [worth(engine, state.after_move(move)) for move in state.moves.values()]
        if state.result or any(0 < abs(each) <= ALL_BUT_WON for each in (score, *replies)):
            continue
        assert score == max(map(one_ply_earlier, replies)), state.fen
        draws += not score
        if abs(score) > DECIDED:
            wins, winner = wins + 1, state.turn if score > 0 else 1 - state.turn
            for _ in range(WIN - abs(score)):
                scores = engine.scores(state, depth=1)
                state = state.after_move(max(state.moves.values(), key=lambda move: scores[move.effect]))
            assert state.result.winners == (winner,)
    assert min(wins, draws) > 30


@pytest.mark.full
def test_a_win_that_the_count_against_a_lone_king_cuts_short_is_a_draw():
    engine, random = solver(INTERNATIONAL), Random(2)
    states = (scattered(INTERNATIONAL, random) for _ in range(5000))
    state = next(each for each in states if each.plies_left and DECIDED < worth(engine, each) <= WIN - 7)
    plies = WIN - worth(engine, state)
    assert [worth(engine, state.but(plies_left=left)) for left in (plies, plies - 1)] == [WIN - plies, 0]
    assert worth(engine, position("W:WK47,K48,K50:BK5", "international")) == 0


def test_in_a_dead_draw_it_still_keeps_its_pieces():
    state = position("W:WK30,K31:BK4", "czech")
    thought = solver(CZECH).think(state, Limits(depth=5))
    after = state.after_move(next(move for move in state.moves.values() if move.effect == thought.line[0]))
    assert abs(thought.score) < 5
    assert not any(move.captured for move in after.moves.values())


def test_a_damaged_file_is_not_used_and_is_computed_again(monkeypatch):
    orders = []
    monkeypatch.setattr(endgame_cache, "_order", orders.append)
    solver(CZECH)
    path = endgame_cache.path_for(CZECH.options)
    whole = path.read_bytes()
    path.unlink()
    path.write_bytes(whole[:5000])
    assert endgame_cache.fetch(CZECH.options) is None
    assert len(orders) == 1
    solver(CZECH)
    assert path.read_bytes() == whole


THINKER = """
import sys, truhla
from truhla.games.draughts.coaching import glance
state = truhla.load("draughts", rules=sys.argv[1]).position("W:WK29,K31,28:BK3")
for _ in sys.stdin:
    print(glance(state), flush=True)
"""


def thinker(rules, cache, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", THINKER, rules], text=True, bufsize=1, **pipes)


def glance(process):
    print(file=process.stdin)
    return int(process.stdout.readline())


@pytest.mark.full
def test_the_first_need_has_them_computed_while_the_engine_plays_on(tmp_path, monkeypatch):
    with thinker("czech", tmp_path, monkeypatch) as process:
        assert glance(process) < DECIDED
        while not list(tmp_path.glob("truhla/endgames-*king.npy")):
            time.sleep(0.2)
        assert glance(process) > DECIDED


def test_the_computing_ends_with_the_program_that_ordered_it(tmp_path, monkeypatch):
    with thinker("international", tmp_path, monkeypatch) as process:
        glance(process)
        (helper,) = psutil.Process(process.pid).children()
    deadline = time.monotonic() + 100
    while helper.is_running() and helper.status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert not list(tmp_path.glob("truhla/*.npy"))
