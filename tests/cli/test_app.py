import json
import os
import re
import subprocess
import sys
from pkgutil import iter_modules

import pytest

import truhla
from tests.support.terminal import refused, truhla_command
from truhla.cli import commands
from truhla.cli.app import COMMANDS
from truhla.cli.progress import progress
from truhla.registry import game_classes

TRUHLA = [sys.executable, "-m", "truhla"]


SHARED = [module.name for module in iter_modules(commands.__path__)]


@pytest.mark.parametrize(
    "command", SHARED + [name for game in game_classes() for name in COMMANDS.names(game)]
)
def test_every_command_has_help_and_refuses_an_unknown_option_in_one_line(command):
    assert f"\n  {command} " in truhla_command("--help").out
    assert truhla_command(command, "--help").out.startswith(f"Usage: truhla {command}")
    assert "--nonsense" in refused(command, "--nonsense")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "No such command 'dance'"),
        ("rules", "Missing argument"),
        ("rules horses --language de", "there is no language 'de'"),
        ("play horses --players many", "--players"),
        ("play horses -o pieces", "name=value"),
    ],
)
def test_a_usage_error_is_one_line(line, cause):
    assert cause in refused(*line.split())


def test_help_loads_nothing_heavy():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", *TRUHLA[1:], "--help"], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"rich", "numpy", "numba", "fastapi", "uvicorn", "scipy", "markdown_it"}


def test_help_for_a_game_lists_its_presets_and_options():
    shown = " ".join(truhla_command("play", "horses", "--help").out.split())
    assert "--rules czech 40 squares" in shown
    assert "-o pieces=4 Horses for each player: a whole number from 1 to 4" in shown
    assert "GAME" not in truhla_command("perft", "--help").out


def test_games_lists_the_whole_box():
    listed = [line.split()[0] for line in truhla_command("games").out.splitlines()[1:-2]]
    described = [game["id"] for game in json.loads(truhla_command("games", "--json").out)]
    assert listed == described == list(truhla.catalog())


def test_rules_describes_a_picture_in_words():
    shown = " ".join(truhla_command("rules", "War", "--language", "cs").out.split())
    assert "Sešli se dva králové." in shown
    assert ".svg" not in shown


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*TRUHLA, "games"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_a_console_without_czech_letters_or_suit_signs_gets_the_nearest_ascii(tmp_path):
    ran = subprocess.run(
        [*TRUHLA, "play", "jack", "--names", "Jiří", "--seed", "1"],
        input=b"\xff\n",
        capture_output=True,
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"Jiri>" in ran.stdout
    assert re.search(rb"Jiri +(\w+[CDHS] +){3}", ran.stdout)


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_only_on_a_terminal(terminal, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    with progress("Counting [sheep]") as report:
        report(1, 2)
    shown = capsys.readouterr()
    assert shown.out == ""
    assert ("Counting [sheep]" in shown.err and "50%" in shown.err) if terminal else shown.err == ""
