"""The imports, commands, flags and routes that the release documented, and its example plug-in."""

import os
import re
import subprocess
import sys
from random import Random
from urllib.parse import urljoin

import pytest

from tests.released import readings
from tests.released.promise import pinned

INTERFACE = pinned("interface")


@pytest.mark.parametrize("name", INTERFACE["names"])
def test_a_documented_name_takes_the_calls_that_it_took(name):
    was, now = INTERFACE["names"][name], readings.parameters(name)
    places = {parameter: place for place, (parameter, _, _) in enumerate(now)}
    for place, (parameter, kind, optional) in enumerate(was):
        _, kind_now, optional_now = now[places[parameter]]
        assert kind_now in (kind, "POSITIONAL_OR_KEYWORD")
        assert optional_now >= optional
        assert "POSITIONAL" not in kind or places[parameter] == place
    assert {parameter for parameter, _, optional in now if not optional} <= {old[0] for old in was}


@pytest.mark.parametrize("command", INTERFACE["flags"])
def test_a_command_keeps_its_flags(command):
    assert set(INTERFACE["flags"][command]) - readings.flags(command) == set()


@pytest.mark.parametrize("command", INTERFACE["printed"])
def test_a_commands_json_keeps_its_keys(command):
    assert set(INTERFACE["printed"][command]) - readings.printed_keys(command) == set()


def test_every_route_takes_what_it_took_and_requires_no_more(old_server):
    now = readings.routes(old_server)
    for route, was in INTERFACE["routes"].items():
        assert was.keys() <= now[route].keys(), route
        assert all(was.get(name) for name, required in now[route].items() if required), route


def test_answers_keep_their_keys(old_server):
    now = readings.answered_keys(old_server)
    for route, was in INTERFACE["answers"].items():
        assert set(was) - now[route] == set(), route


def test_the_socket_answers_a_hello_an_action_and_a_ping(old_server):
    with old_server.table("draughts").socket(0) as socket:
        assert "32-28" in socket.first["actions"]
        assert socket.act("32-28", key="first")["ack"] == "first"
        assert socket.act("31-27")["error"]["code"] == "not_your_turn"
        socket.send(ping=7)
        assert socket.until(lambda message: "pong" in message)["pong"] == 7


def test_the_old_plug_in_keeps_the_contract_and_has_its_texts(old_server):
    script = """
import truhla, truhla.testing
truhla.testing.check_game("pig", games=1, most_steps=60)
name = truhla.load("pig").name
print(*name, name.en, name.cs, name.of("cs"), name.of("xx"))
"""
    env = os.environ | old_server.env
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, encoding="utf-8")
    assert (done.stdout, done.stderr) == ("Pig Prasátko Pig Prasátko Prasátko Pig\n", "")


def test_the_old_plug_in_is_hosted_with_its_bots_rulebook_and_view(old_server):
    get = old_server.http.get
    assert get("/api/games/pig").json()["name"]["cs"] == "Prasátko"
    assert "Počet bodů k vítězství" in get("/api/games/pig/rulebook?language=cs").json()["html"]
    table = old_server.table("pig", ["human", "bot:easy"], options={"target": 6})
    assert table.finish(Random(1))["result"]["reason"] == "target"
    view = urljoin("/", re.search(r'src="([^"]*)shell/main.js', get("/").text)[1] + "games/pig/view.js")
    imports = re.findall(r'import \{ (.*) \} from "(.*)"', get(view).text)
    assert imports
    for names, module in imports:
        for name in names.split(", "):
            assert re.search(rf"export .*\b{name}\b", get(urljoin(view, module)).text)
