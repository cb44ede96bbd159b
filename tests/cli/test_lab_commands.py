import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from truhla.cli.app import run

BOTS = """
from truhla.bots import Bot

class Quitter(Bot):
    def act(self, observation):
        return "resign"

class Broken(Bot):
    def act(self, observation):
        return observation.view["nothing"]

NotABot = dict
"""


@pytest.fixture
def truhla(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "home_bots.py").write_text(BOTS)
    (tmp_path / "unfinished.py").write_text("class Bot(")

    def command(line, status=0):
        assert run(line.split()) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return err or out

    yield command
    sys.modules.pop("home_bots", None)


def test_simulate_prints_wins_endings_and_lengths(truhla):
    words = "simulate goose --rules dutch --games 50 --seed 1"
    summary, text = json.loads(truhla(f"{words} --json")), truhla(words)
    assert all(
        low < win < high for low, win, high in zip(*map(summary.get, ("low", "wins", "high")), strict=True)
    )
    assert text.startswith("Game of the Goose, 2 players, dutch rules: 50 games, seed 1\n")
    assert f"Seat 1 wins           {summary['wins'][1]:.1%} (" in text
    assert f"Ended by all_stuck    {summary['draw']:.1%}" in text


def test_a_single_game_gives_strict_json_and_a_picture(truhla):
    assert "Infinity" not in truhla("simulate goose --games 1 --json --plot one.svg")
    assert "inf" not in truhla("simulate goose --games 1")


@pytest.mark.parametrize("spelling", ["random,home_bots:Quitter", "random home_bots.py:Quitter"])
def test_bots_may_be_listed_with_commas_or_spaces(truhla, spelling):
    assert json.loads(truhla(f"simulate draughts --bots {spelling} --games 4 --json"))["wins"] == [1, 0]


def test_each_variant_is_the_run_that_it_would_be_alone(truhla, tmp_path):
    words = "simulate goose --games 30 --seed 1 --json"
    varied = json.loads(truhla(f"{words} --vary well=die,total --csv games.csv --plot games.png"))
    assert varied["variants"][1] == json.loads(truhla(f"{words} -o well=total"))
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    total = [row for row in rows if row["well"] == "total"]
    assert [row["game"] for row in total] == [str(number) for number in range(1, 31)]
    assert sum(row["winners"] == "0" for row in total) / 30 == varied["variants"][1]["wins"][0]
    assert sum(int(row["length"]) for row in total) / 30 == varied["variants"][1]["length"]["mean"]
    assert Image.open(tmp_path / "games.png").size == (1000, 420)


@pytest.mark.parametrize(("name", "values"), [("players", ["2", "3"]), ("rules", ["leaflet", "dutch"])])
def test_players_and_presets_can_be_varied(truhla, name, values):
    text = truhla(f"simulate goose --games 5 --vary {name}={','.join(values)}")
    assert text.splitlines()[3].split() == [f"{name}={value}" for value in values]


def test_arena_takes_a_bot_from_the_current_folder(truhla):
    words = "arena draughts random home_bots:Quitter --games 20"
    match = json.loads(truhla(f"{words} --json"))
    assert (match["games"], match["score"], match["high"], round(match["low"], 3)) == (20, 1, 1, 0.839)
    assert truhla(words).endswith("random is stronger.\n")


def test_odds_prints_a_heat_map(truhla, tmp_path):
    exact = json.loads(truhla("odds goose --players 4 -o first=seat --json --plot odds.pdf"))
    text = truhla("odds goose --players 4 -o first=seat")
    assert f"Seat 0 wins     {exact['wins'][0]:.8f}" in text
    assert f"30: {exact['squares'][30]:.2f}" in text
    assert (tmp_path / "odds.pdf").read_bytes().startswith(b"%PDF")
    assert "0.30798627" in truhla("odds patience --rules chain")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate goose --games 0 --csv kept.csv", "games must be at least 1"),
        ("simulate goose --workers 0", "workers must be at least 1"),
        ("simulate goose easy", "bots follow --bots"),
        ("simulate goose --bots easy,easy,easy", "takes 1 or 2 bots, not 3"),
        ("simulate goose --vary well", "name=a,b,c"),
        ("simulate goose --vary well=die --vary first=seat", "takes one name"),
        ("simulate goose --vary well=die,wet", "well must be die or total"),
        ("simulate goose --vary players=2,many", "players must be a number"),
        ("simulate goose --csv nowhere/games.csv", "folder does not exist"),
        ("simulate goose --csv .", "it is a folder"),
        ("simulate goose --csv same.svg --plot same.svg", "two files"),
        ("simulate goose --plot games.doc", "must end in .png"),
        ("arena draughts genius random", "there is no bot 'genius'"),
        ("arena draughts absent:Bot random", "there is no module absent"),
        ("arena draughts unfinished:Bot random", "SyntaxError"),
        ("arena draughts home_bots:Absent random", "has no class Absent"),
        ("arena draughts home_bots:NotABot random", "not a subclass of truhla.bots.Bot"),
        ("arena draughts home_bots:Broken random", "KeyError: 'nothing' (home_bots.py, line 10)"),
        ("odds war", "too large to solve exactly; estimate it with `truhla simulate`"),
        ("odds patience --plot odds.png", "no squares to draw"),
    ],
)
def test_bad_input_gets_one_line_and_spoils_no_file(truhla, tmp_path, line, cause):
    (tmp_path / "kept.csv").write_text("kept")
    (complaint,) = truhla(line, status=2).splitlines()
    assert cause in complaint
    assert (tmp_path / "kept.csv").read_text() == "kept"


@pytest.mark.parametrize(
    ("option", "module"), [("--plot a.png", "matplotlib"), ("--scheduler x", "distributed")]
)
def test_a_missing_extra_is_named(truhla, monkeypatch, option, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert 'pip install ".[lab]"' in truhla(f"simulate goose {option}", status=2)


def test_ctrl_c_prints_what_a_shorter_run_would_have(truhla, tmp_path):
    rows, words = tmp_path / "games.csv", "simulate goose --seed 1 --json --games"
    command = [sys.executable, "-m", "truhla", *words.split(), "1000000000", "--csv", rows]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        while process.poll() is None and not (rows.exists() and rows.stat().st_size):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    games = json.loads(out)["games"]
    assert (process.returncode, err) == (130, f"Stopped after {games:,} games.\n")
    assert out == truhla(f"{words} {games}")
