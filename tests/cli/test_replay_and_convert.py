import io
import json
import sys

import pytest

from tests.support.terminal import refused, truhla_command
from truhla import formats
from truhla.cli.app import run

RESIGNED = {"game": "draughts", "names": ["Jiří", "[b]Eva"], "steps": ["0 32-28", "1 resign"]}
BEGUN = {"game": "horses", "steps": ["0 roll", "* 6"]}
ILLEGAL = {"game": "horses", "steps": ["0 roll", "* 7"]}
DROPPED = {"game": "backgammon", "rules": "standard", "steps": ["* 3-1", "0 8/5 6/5", "1 double", "0 drop"]}


@pytest.fixture
def file_of(tmp_path):
    def write(*records):
        path = tmp_path / "games.txt"
        path.write_text("\n".join(map(json.dumps, records)))
        return path

    return write


def test_replay_shows_the_last_position_and_the_result(file_of):
    ran = truhla_command("replay", file_of(RESIGNED), "--steps")
    assert ran.status == 0
    for part in ("1 Jiří played 32-28.", "2 [b]Eva resigned.", "○28", "Jiří won (resignation)."):
        assert part in ran.out


def test_replay_reports_a_bad_game_and_still_shows_the_rest(file_of):
    ran = truhla_command("replay", file_of(BEGUN, ILLEGAL, RESIGNED))
    assert ran.status == 2
    assert ran.err == "truhla: game 2, step 2 ('* 7'): '7' is not a possible outcome now\n"
    assert [line[:7] for line in ran.out.splitlines()] == ["Game 1:", "Game 3:"]


def test_replay_prints_one_line_of_json_a_game(file_of):
    begun, resigned = map(
        json.loads, truhla_command("replay", file_of(BEGUN, RESIGNED), "--json").out.splitlines()
    )
    assert (begun["result"], begun["steps"], begun["view"]["die"]) == (None, 2, 6)
    assert resigned["result"] == {"winners": [0], "scores": [1, 0], "reason": "resignation"}


def test_replay_of_an_unfinished_game_shows_no_hand(file_of):
    assert "♥" not in truhla_command("replay", file_of({"game": "jack", "steps": ["* AH"]}), "--steps").out


def test_one_game_can_be_picked_from_a_file(file_of):
    path = file_of(ILLEGAL, BEGUN)
    ran = truhla_command("convert", path, "--to", "json", "--game", 2)
    assert (ran.status, json.loads(ran.out)["steps"]) == (0, BEGUN["steps"])
    assert "--game must be 1 to 2" in refused("replay", path, "--game", 3)


@pytest.mark.parametrize(("record", "name"), [(RESIGNED, "pdn"), (DROPPED, "mat")])
def test_convert_writes_the_games_that_a_format_holds_and_reports_the_others(record, name, file_of):
    ran = truhla_command("convert", file_of(BEGUN, record), "--to", name)
    assert ran.status == 2
    assert ran.err == f"truhla: game 1: {name} holds only {record['game']}, and this is horses\n"
    [back] = formats.read(ran.out.encode())
    assert back["steps"] == [step for step in record["steps"] if step != "1 resign"]


def test_convert_writes_a_new_file_but_never_over_an_old_one(file_of, tmp_path):
    line = ("convert", file_of(RESIGNED), "--to", "json", "--output", tmp_path / "new.json")
    assert truhla_command(*line) == (0, "", "")
    assert "Jiří" in (tmp_path / "new.json").read_text("utf-8")
    assert "already exists" in refused(*line)


def test_what_cannot_be_read_or_written_is_refused_in_one_line(file_of, tmp_path):
    assert "is a directory" in refused("replay", tmp_path)
    assert "no such file" in refused("replay", tmp_path / "two\nlines")
    assert "the formats are json, mat, pdn" in refused("convert", file_of(BEGUN), "--to", "pgn")


def test_a_dash_reads_standard_input_and_leaves_it_open(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(BEGUN).encode("utf-16"))))
    assert "2 steps" in truhla_command("replay", "-").out
    assert not sys.stdin.closed


def test_an_endless_file_is_refused_at_the_limit():
    assert "limit of 16 MB" in refused("replay", "/dev/zero")


def test_a_file_is_read_in_the_encoding_that_is_named(tmp_path):
    path = tmp_path / "club.pdn"
    path.write_bytes('[White "Krč"]\n1. 32-28 *'.encode("cp852"))
    for command in (["replay"], ["convert", "--to", "json"]):
        assert "Krč" in truhla_command(*command, path, "--encoding", "cp852").out
    for command in (["replay"], ["review"], ["verify"], ["play", "--resume"]):
        assert "there is no encoding 'czech'" in refused(*command, path, "--encoding", "czech")


def test_a_terminal_is_shown_how_many_games_have_been_read(file_of, monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert run(["convert", str(file_of(BEGUN, RESIGNED, BEGUN)), "--to", "json"]) == 0
    assert "Reading game 3" in capsys.readouterr().err
