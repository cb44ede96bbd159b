import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from queue import Queue

import pytest

import truhla
from benchmarks.hub_position import write_position
from tests.games.draughts.support import position
from truhla.games.draughts import book
from truhla.games.draughts.hub.levels import limits_of
from truhla.games.draughts.hub.session import Session
from truhla.games.draughts.hub.syntax import read_line, read_move, write_line

PYDRAUGHTS = Path(__file__).parents[3] / ".peers" / "pydraughts"
CLIENT = """
import json, sys
from draughts import Board
from draughts.engine import HubEngine, Limit

engine = HubEngine([sys.argv[1], "hub"])
try:
    engine.init()
    engine.ping()
    board, moves = Board(fen="W:W27,28,32,37,38,43:B12,13,14,19,24"), []
    limits = [Limit(depth=6), Limit(nodes=3000), Limit(movetime=0.02), Limit(time=0.5, inc=0.01)]
    while not board.is_over() and len(moves) < 30:
        result = engine.play(board, limits[len(moves) % 4], ponder=False)
        board.push(result.move)
        moves.append(result.move.hub_move)
    about = {"id": engine.id, "variants": sorted(engine.variants)}
    print(json.dumps({**about, "moves": moves, "info": result.info}))
finally:
    engine.quit()
    engine.p.wait()
"""


class Program:
    """The other end of a session."""

    def __init__(self):
        self.sent, self.answers = Queue(), Queue()

    def say(self, *lines):
        for line in lines:
            self.sent.put(line)

    def until(self, command):
        """The lines up to the next with this command."""
        heard = [read_line(self.answers.get(timeout=200))]
        while heard[-1][0] != command:
            heard.append(read_line(self.answers.get(timeout=200)))
        return heard

    def ask(self, *lines):
        self.say(*lines)
        *others, (_, done) = self.until("done")
        return done, others[-1][1]


@pytest.fixture
def program():
    program = Program()
    session = Session(truhla.load("draughts", rules="international"), program.answers.put)
    thread = threading.Thread(target=session.run, args=(iter(program.sent.get, None),))
    thread.start()
    yield program
    program.say(None)
    thread.join()


def pos(fen, rules="international", **more):
    return write_line("pos", pos=write_position(position(fen, rules)), **more)


def test_pydraughts_plays_a_game_with_the_engine(tmp_path):
    assert PYDRAUGHTS.is_dir(), "the tests need pydraughts: ./check installs it"
    # pydraughts follows the link from a virtual environment's Python, so it gets a script.
    starter = tmp_path / "engine"
    starter.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m truhla "$@"\n')
    starter.chmod(0o755)
    ran = subprocess.run(
        [sys.executable, "-c", CLIENT, starter],
        env={**os.environ, "PYTHONPATH": str(PYDRAUGHTS)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    assert "Unexpected" not in ran.stderr
    told = json.loads(ran.stdout)
    assert (told["id"]["name"], told["variants"]) == ("Truhla", ["czech", "leaflet", "normal"])
    assert told["info"].keys() == {"depth", "score", "nodes", "time", "nps", "pv"}
    state = position("W:W27,28,32,37,38,43:B12,13,14,19,24", "international")
    for move in told["moves"]:
        state = state.apply(state.turn, read_move(state, move))
    assert len(told["moves"]) > 10
    assert any("x" in move for move in told["moves"])


def test_a_capture_is_its_ends_and_its_victims_and_a_win_scores_nearly_100(program):
    done, info = program.ask(pos("W:W28:B14,23"), "go think")
    assert (done, info["score"]) == ({"move": "28x10x14x23"}, "99.99")


def test_moves_after_a_position_are_played(program):
    assert program.ask('pos moves="32-28 19-23"', "go think")[0]["move"] == "28x19x23"
    done, _ = program.ask(pos("W:WK4:B13,20,32,37", moves="4x15x37x20x13"), "level depth=1", "go think")
    assert done["move"].startswith("32-")


def test_limits_add_up_before_a_search_and_start_afresh_after_it(program):
    assert program.ask("level depth=3", "level nodes=1000000", "go think")[1]["depth"] == "3"
    assert program.ask("go think")[1]["depth"] == "3"
    assert int(program.ask("level nodes=20000", "go think")[1]["depth"]) > 3


def test_the_book_answers_a_timed_move_at_once_unless_it_is_turned_off(program):
    done, info = program.ask("level move-time=0.02", "go think")
    assert done["move"] in book.moves_for(truhla.load("draughts", rules="international").start())
    assert info["nodes"] == "0"
    assert program.ask("go analyze")[1]["nodes"] != "0"
    assert program.ask("set-param name=book value=false", "go think")[1]["nodes"] != "0"


def test_threads_are_a_parameter(program):
    assert program.ask("set-param name=threads value=2", "level depth=8", "go think")[1]["depth"] == "8"
    program.say("hub")
    declared = {each["name"]: each["value"] for command, each in program.until("wait") if command == "param"}
    assert declared == {"variant": "normal", "book": "true", "threads": "2"}
    for wrong in ("threads value=0", "threads value=many", "book value=perhaps"):
        program.say(f"set-param name={wrong}")
        assert "must be" in program.until("error")[-1][1]["message"]


def test_ping_is_answered_during_an_endless_search_which_stop_ends(program):
    program.say("level infinite", "go analyze", "ping")
    assert "done" not in dict(program.until("pong"))
    assert program.ask("stop")[0]["move"] in truhla.load("draughts").start().moves


def test_pondering_answers_only_after_a_hit(program):
    program.say("level depth=1 move-time=0.01", "go ponder")
    program.until("info")
    program.until("info")
    program.say("ping")
    assert "done" not in dict(program.until("pong"))
    program.say("ponder-hit")
    assert "move" in program.until("done")[-1][1]


def test_the_clock_starts_at_a_ponder_hit(program):
    assert "move" in program.ask("level move-time=0.02", "go ponder", "ponder-hit")[0]


def test_a_variant_is_a_preset(program):
    done, _ = program.ask(
        "set-param name=variant value=czech", "init", pos("W:W18:B14,23", "czech"), "go think"
    )
    assert done["move"] == "18x9x14"


def test_it_plays_on_where_the_other_program_does_not_call_a_draw(program):
    shuffled = pos("W:WK47,35:BK3,6", moves="47-42 3-8 42-47 8-3 " * 3)
    assert "move" in program.ask(shuffled, "level depth=2", "go think")[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pos pos=Wbbb", "50 of the letters"),
        ("pos moves=32-23", "'32-23' is not legal"),
        (pos("W:WK4:B13,20,32,37", moves="4x15"), "is ambiguous"),
        ("level depth=deep", "depth must be a number"),
        ("level move-time=nan", "move-time must be a number"),
        ("set-param name=variant value=frisian", "no variant 'frisian'"),
    ],
)
def test_bad_input_gets_an_error_and_unknown_input_is_ignored(program, line, cause):
    program.say("", "dance fast=true", "set-param name=book value=false", line, "ping")
    (command, error), _ = program.until("pong")
    assert command == "error"
    assert cause in error["message"]


def test_after_a_bad_position_no_move_is_given(program):
    assert program.ask("pos pos=W", "go think")[0] == {}


@pytest.mark.parametrize(
    ("level", "seconds"),
    [
        ({}, 1),
        ({"move-time": "0.5"}, 0.5),
        ({"time": "50.05"}, 2),
        ({"time": "10.05", "moves": "5"}, 2),
        ({"time": "10.05", "moves": "1"}, 8),
        ({"time": "0.05", "inc": "2"}, 1.6),
    ],
)
def test_a_clock_is_shared_among_the_moves_and_never_used_up(level, seconds):
    assert limits_of(level).seconds == pytest.approx(seconds)
