"""`truhla join`, as a process of its own beside a real server."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from random import Random

import pytest

from tests.support.clubs import Club
from tests.support.server import Server, Table, eventually

BOTS = """
import numpy
from truhla.bots import Bot, PolicyBot

class Broken(Bot):
    def act(self, observation):
        return numpy.stack([])

class First(PolicyBot):
    def choose(self, observation, mask):
        return mask.argmax()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def truhla(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with ExitStack() as stack:

        def start(*arguments):
            environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
            command = [sys.executable, "-m", "truhla", *arguments]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, env=environment, **streams))
            stack.callback(process.kill)
            return process

        yield start


def link(table):
    return f"{table.server.url}/t/{table.id}"


@pytest.mark.parametrize(
    ("game", "options"), [("draughts", {"size": 8}), ("cheat", {"plays": 8}), ("kent", {"target": 1})]
)
def test_two_programs_play_a_game_to_its_end(server, truhla, game, options):
    seats = ["human"] * 2 + ["bot:medium"] * 2 * (game != "draughts")
    table = server.table(game, seats, join=False, options=options, settings={"countdown": "none"})
    programs = [truhla("join", link(table), bot, "--json") for bot in ("medium", "easy")]
    printed = [json.loads(each.communicate(timeout=120)[0]) for each in programs]
    assert sorted(each["seat"] for each in printed) == [0, 1]
    assert printed[0]["result"] == table.look()["result"]
    assert [seat["player"]["program"] for seat in table.look()["seats"][:2]] == [True, True]


def test_a_fault_names_the_bots_own_line_and_frees_the_seat(server, truhla):
    table = server.table("draughts", ["human", "bot:easy"], join=False)
    broken = truhla("join", link(table), "mine:Broken")
    assert "(mine.py, line 7)" in broken.communicate(timeout=60)[1]
    assert (broken.returncode, table.look()["seats"][0]["taken"]) == (2, False)
    assert truhla("join", link(table), "mine:First").communicate(timeout=60)[0].startswith("First ")


def test_it_outlasts_a_restart_allows_a_take_back_and_follows_a_rematch(tmp_path, truhla):
    with Server(tmp_path) as server:
        table, random = server.table("draughts", join=False), Random(1)
        table.join(0)
        program = truhla("join", link(table), "easy", "--rematch", "--json")
        table.step(random)
        table.until(lambda shot: shot["actors"] == [0])
        table.ok("POST", "/takeback", who=0)
        eventually(lambda: table.record()["steps"] == [])
        table.step(random)
        server.restart()
        table.step(random)
        table.until(lambda shot: shot["actors"] == [0])
        assert len(table.record()["steps"]) == 4
        table.act(0, "resign")
        again = Table(server, table.ok("POST", "/next", who=0)["id"])
        again.ok("POST", "/ready", who=table.tokens[0])
        again.until(lambda shot: shot["actors"] == [1])
        assert json.loads(program.stdout.readline())["result"]["winners"] == [1]


def test_programs_hold_a_tournament_as_members_of_a_club(server, truhla):
    club = Club(server)
    for name in ("Alfa", "Beta", "Gama"):
        truhla("join", f"{server.url}/c/{club.id}", "easy", "--name", name)
    members = eventually(lambda: len(found := club.ok("GET")["members"]) == 3 and found)
    club.ids = {each["name"]: each["id"] for each in members}
    path = club.tournament(system="round_robin", rules="czech")
    for _ in range(3):
        club.ok("POST", f"{path}/rounds")
        eventually(lambda: not club.ok("GET")["tables"])
    assert {sum(each) for each in club.sums().values()} == {2}
    assert all(each["program"] for each in members)


@pytest.mark.parametrize(
    ("path", "cause"),
    [("t/{id}", "no free seat"), (f"t/{'a' * 26}", "no such table"), ("replay", "not a table's")],
)
def test_a_link_that_leads_to_no_seat_is_refused_by_its_cause(server, truhla, path, cause):
    refused = truhla("join", f"{server.url}/{path.format(id=server.table('goose').id)}", "easy")
    assert cause in refused.communicate(timeout=60)[1]
    assert refused.returncode == 2


def test_a_policy_plays_in_the_terminal(truhla):
    played = truhla("play", "draughts", "--rules", "czech", "--seats", "mine:First,easy", "--seed", "1")
    printed, complaints = played.communicate(timeout=60)
    assert (played.returncode, complaints) == (0, "")
    assert " won " in printed or "draw" in printed
