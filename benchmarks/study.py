"""The review and the study board, for benchmarks/backgammon.py."""

import statistics
import tempfile
import time
from argparse import Namespace
from itertools import islice

import truhla
from benchmarks import backgammon_gnubg as gnubg
from tests.support.server import Server
from truhla import formats
from truhla.bots import coach
from truhla.bots.playout import playout
from truhla.formats.decoding import decode


def rates(args: Namespace) -> None:
    """Each player's PR beside GNU Backgammon's, and the time for the whole review, one thread each."""
    near = players = 0
    for file in args.files:
        records = [each for each in formats.read(file.read_bytes()) if not isinstance(each, Exception)]
        began = time.perf_counter()
        reviews = [coach.review(each)["rates"] for each in records]
        seconds = time.perf_counter() - began
        theirs, their_seconds = gnubg.error_rates(decode(file.read_bytes()))
        ours = []
        for seat, wanted in enumerate(theirs):
            lost, decisions = (
                sum(each[seat]["overall"][key] for each in reviews) for key in ("lost", "decisions")
            )
            ours.append(500 * lost / decisions)
            near, players = near + (abs(ours[-1] - wanted) <= max(1, wanted / 5)), players + 1
        figures = ", ".join(f"{own:.1f} against {other:.1f}" for own, other in zip(ours, theirs, strict=True))
        print(f"{file.name}: PR {figures}; {seconds:.1f} s, {seconds / their_seconds:.2f} of its time")
    print(f"within 20% or 1 PR: {near} of {players} players")


def glances(args: Namespace) -> None:
    """From a move to the first candidates: the page's two requests to a warm server, on loopback."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for game in (
            truhla.load("backgammon", rules="standard"),
            truhla.load("draughts", rules="international"),
        ):
            steps = [state.last for state in islice(playout(game, ["medium"] * 2, 1), 80)]
            record, times = truhla.record(game, steps), []
            server.request("POST", "/api/analysis", {"record": record})
            for step in range(len(steps)):
                began = time.perf_counter()
                server.request("POST", "/api/board", {"record": record, "step": step})
                found = server.request("POST", "/api/analysis", {"record": record, "step": step, "effort": 0})
                times.append(1000 * (time.perf_counter() - began))
                assert found.json()["engine"] == "full"
            usual, most = statistics.median(times), max(times[1:])
            print(f"{game.id}: {usual:.0f} ms, and {most:.0f} at most, in {len(times)}")
