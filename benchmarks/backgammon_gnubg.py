"""GNU Backgammon as an outside judge, for the tests and the benchmark."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from truhla.games.backgammon.board import BAR, OFF, Board, position_id

SETUP = ("set display off", "set threads 1", "set jacoby off", "set automatic game off")
HUMANS = ("set player 0 human", "set player 1 human")


@contextmanager
def started(*commands: str, **streams: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A process that has been given the commands, in a home folder of its own."""
    program = shutil.which("gnubg", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    assert program, "GNU Backgammon is missing: install the package gnubg"
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as script:
        script.write("\n".join((*SETUP, *commands)) + "\n")
        script.seek(0)
        environment = {**os.environ, "LC_ALL": "C", "HOME": home}
        with subprocess.Popen(
            [program, "-t", "-q", "-r"], stdin=script, env=environment, **streams
        ) as process:
            try:
                yield process
            finally:
                process.kill()


def run(*commands: str) -> str:
    """All that it prints for the commands."""
    with started(*commands, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        return process.communicate()[0].decode(errors="replace")


def after_play(board: Board, play: str) -> Board:
    """The board after a play in its notation, such as `bar/22*/16 8/5(2)`."""
    for route, times in re.findall(r"([^\s(]+)(?:\((\d)\))?", play.replace("*", "")):
        places = [int({"bar": BAR, "off": OFF}.get(stop, stop)) for stop in route.split("/")]
        for _ in range(int(times or 1)):
            for at in range(1, len(places)):
                board = board.after(places[at - 1], places[at])
    return board


def legal_boards(questions: Sequence[tuple[Board, Sequence[int]]]) -> list[set[Board]]:
    """For each board and roll, the set of boards that its legal plays reach."""
    commands = [*HUMANS, "set cube use off", "set evaluation chequerplay evaluation plies 0", "new game"]
    commands += ["set evaluation chequerplay evaluation cubeful off"]
    for board, (high, low) in questions:
        commands += [f"set board {position_id(board)}", f"set dice {high} {low}", "hint 5000"]
    answers = run(*commands).split("The dice have been set to")[1:]
    assert len(answers) == len(questions)
    listed = (re.findall(r"\d+\. Cubeless \d-ply +(.+?) +Eq\.:", answer) for answer in answers)
    return [
        {after_play(board, play) for play in plays}
        for (board, _), plays in zip(questions, listed, strict=True)
    ]


@contextmanager
def player() -> Iterator[Callable[[Board, int, int], Board]]:
    """A function that gives the board after its cubeless play without look-ahead."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    evaluation = "set evaluation chequerplay evaluation"
    commands = (
        "set cube use off",
        f"{evaluation} plies 0",
        f"{evaluation} cubeful off",
        f"external 127.0.0.1:{address[1]}",
    )
    with started(*commands, stdout=subprocess.DEVNULL), _connect(address) as connection:
        replies = connection.makefile()

        def play(board: Board, high: int, low: int) -> Board:
            points = ":".join([str(board.own[point] - board.rival[BAR - point]) for point in range(1, BAR)])
            places = f"{-board.rival[BAR]}:{points}:{board.own[BAR]}"
            line = f"board:A:B:0:0:0:{places}:1:{high}:{low}:0:0:1:1:1:0:1:-1:0:25:0:0:0:0:0:0:0:0\n"
            connection.sendall(line.encode())
            return after_play(board, replies.readline())

        yield play


def _connect(address: tuple[str, int]) -> socket.socket:
    for _ in range(600):
        try:
            return socket.create_connection(address)
        except ConnectionRefusedError:
            time.sleep(0.05)
    raise TimeoutError("GNU Backgammon did not start listening")


def import_mat(text: str, *commands: str, before: Sequence[str] = ()) -> str:
    """What it prints for a match file and the commands after it."""
    with tempfile.NamedTemporaryFile("w", suffix=".mat", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        return run(*before, f"import mat {file.name}", *commands)


def analyse(text: str, cube: bool, plies: int = 2) -> tuple[float, int]:
    """Its verdict on both players' cube decisions, or else their cubeless checker play: the points lost
    in all, and the number of close decisions or unforced moves that it divides them by."""
    before = ["set analysis luck off", "set analysis moves off" if cube else "set analysis cube off"]
    before += [f"set analysis {kind} evaluation plies {plies}" for kind in ("chequerplay", "cubedecision")]
    before += ["set analysis chequerplay evaluation cubeful off"]
    report = import_mat(text, "analyse match", "show statistics match", before=before)
    part = report.split("Cube statistics" if cube else "Chequerplay statistics")[1]
    counts = re.search(r"(?:Unforced moves|Close or actual cube decisions) +(\d+) +(\d+)", part)
    errors = re.search(r"Error total EMG.*?\) +([-+.\d]+) +\(.*?\) +([-+.\d]+)", part)
    assert counts and errors, part
    return sum(abs(float(error)) for error in errors.groups()), sum(map(int, counts.groups()))


def error_rates(text: str) -> tuple[list[float], float]:
    """Each player's PR by its cubeful analysis at 2 plies, and the seconds that the analysis took."""
    before = [f"set analysis {kind} evaluation plies 2" for kind in ("chequerplay", "cubedecision")]
    began = time.perf_counter()
    import_mat(text, before=before)
    loaded = time.perf_counter()
    report = import_mat(text, "analyse match", "show statistics match", before=before)
    seconds = time.perf_counter() - loaded - (loaded - began)
    rates = re.search(
        r"Error rate mEMG.*?\) +([-+.\d]+) +\(.*?\) +([-+.\d]+)", report.split("Overall statistics")[1]
    )
    assert rates, report
    return [abs(float(rate)) / 2 for rate in rates.groups()], seconds


def evaluations_a_second() -> int:
    return int(re.findall(r"Calibration result: (\d+)", run("calibrate 100"))[0])
