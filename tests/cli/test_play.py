import json
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import truhla
from tests.support.terminal import refused, truhla_command
from truhla.bots import Bot

SHORT_GAMES = {
    "horses": "--rules czech --players 2 -o pieces=1",
    "goose": "",
    "draughts": "--rules czech",
    "backgammon": "--rules standard",
    "war": "-o tricks=20",
    "jack": "",
    "manille": "-o deals=1",
    "patience": "",
    "coinche": "-o deals=1",
    "cheat": "-o plays=20",
    "kent": "-o target=2",
    "arch": "-o turns=30",
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(line, *typing):
    return truhla_command("play", *line.split(), "--seed", 1, typing=typing)


def saved(name):
    return json.loads(Path(name).read_text("utf-8"))


def someone_who_asks_for_the_moves(seed):
    random = Random(seed)

    def type_next(shown):
        *_, before, last = shown.splitlines()
        if last.startswith("Pass the keyboard"):
            return ""
        assert shown.count("> moves") < 500, "the game goes nowhere"
        return random.choice(last.split(", ")) if before.endswith("> moves") else "moves"

    return type_next


@pytest.mark.parametrize(
    ("game", "table"),
    [*SHORT_GAMES.items(), ("cheat", "-o plays=8 --people 3"), ("kent", "-o target=1 --people 4")],
)
def test_a_person_plays_each_game_to_its_end(game, table):
    arguments = ("play", game, *table.split(), "--bot", "random", "--seed", 2, "--save", "game.json")
    ran = truhla_command(*arguments, typing=someone_who_asks_for_the_moves(1))
    assert (ran.status, ran.err) == (0, "")
    assert truhla.replay(saved("game.json")).result
    assert " won (" in ran.out.splitlines()[-2]
    assert any(step.startswith("0 ") for step in saved("game.json")["steps"])


def test_the_same_seed_gives_the_same_game():
    first, again, other = (
        truhla_command("play", "goose", "--people", 0, "--seed", seed).out for seed in (5, 5, 6)
    )
    assert first == again != other


def test_enter_takes_a_sole_action_and_never_chooses_among_several():
    assert "You threw" in play("goose", "").out
    assert "Choose one of the actions" in play("draughts", "").out
    assert not Path("draughts.json").exists()


def test_a_refusal_names_the_rule_and_the_game_goes_on():
    ran = play("draughts --people 2", "32-28", "19-23", "31-26", " 28 X 19 ")
    assert "White must capture (28x19)" in ran.out
    assert saved("draughts.json")["steps"] == ["0 32-28", "1 19-23", "0 28x19"]


def test_an_ambiguous_capture_is_refused_with_both_routes():
    routes = truhla.load("draughts").position("W:WK4:B13,20,32,37").actions(0)
    answer = play("draughts --position W:WK4:B13,20,32,37", "4x15").out.split("> 4x15\n")[1]
    assert len(routes) == 2
    assert all(route in answer for route in routes)


def test_a_card_may_be_typed_with_its_suit_sign():
    play("manille --people 0 --bot random -o deals=1 --save seen.json")
    lead = saved("seen.json")["steps"][32].removeprefix("0 ")
    typed = lead[0].replace("T", "10") + dict(zip("CDHS", "♣♦♥♠", strict=True))[lead[1]]
    play("manille --bot random", typed)
    assert saved("manille.json")["steps"][32] == f"0 {lead}"


def test_help_hint_and_rules_cost_no_turn():
    ran = play("draughts --people 2 --position W:W28:B23,5", "help", "hint", "rules", "board")
    for part in ("Also: resign, offer draw", "The coach would play: 28x19", "When you can capture"):
        assert part in ran.out
    assert not Path("draughts.json").exists()


def test_undo_takes_back_ones_move_and_the_bots_answer():
    play("draughts --bot random", "32-28", "undo", "31-27")
    assert saved("draughts.json")["steps"][:-1] == ["0 31-27"]


def test_a_throw_cannot_be_undone():
    assert "cannot be taken back" in play("goose", "", "undo").out


def test_auto_lets_a_bot_finish_and_a_finished_game_leaves_no_file():
    assert " won (" in play("war -o tricks=5", "auto").out
    assert not list(Path().iterdir())


def test_a_draw_offer_goes_to_the_other_person():
    assert "Nobody won (a draw by agreement)" in play("draughts --people 2", "offer draw", "accept").out


def test_a_hand_is_shown_only_after_the_keyboard_is_passed():
    before, first, second = play("jack --people 2 --names Eva,Tom", "", "", "").out.split("Pass the keyboard")
    assert "laid away" in before
    assert "Eva  " not in before
    assert first.startswith(" to Eva")
    assert second.startswith(" to Tom")
    assert "Eva drew a card from" in second
    assert "Eva drew a card from" not in first


def test_people_answer_a_play_before_the_bots_do():
    play("cheat --seats random,human,random", "cheat")
    assert saved("cheat.json")["steps"][53] == "1 cheat"


def test_bots_that_all_wait_are_hurried_on(monkeypatch):
    class Dawdler(Bot):
        def act(self, observation):
            return None if "pass" in observation.actions else observation.actions[0]

    monkeypatch.setattr("truhla.cli.playing.match.find_player", lambda level: Dawdler)
    play("cheat --people 0 --players 2 -o plays=1 --save game.json")
    assert saved("game.json")["steps"][-1] == "1 pass"


def test_names_stay_text():
    assert (
        "[/bold]:smile: \\ threw"
        in truhla_command("play", "goose", "--names", "[/bold]:smile:\x1b\\", typing=[""]).out
    )


@pytest.mark.parametrize(("leaving", "status"), [("quit", 0), (EOFError, 0), (KeyboardInterrupt, 130)])
def test_leaving_saves_the_game(leaving, status):
    ran = play("goose", "", leaving)
    assert (ran.status, ran.err) == (status, "")
    assert "truhla play --resume goose.json" in ran.out
    assert saved("goose.json")["steps"][0] == "0 roll"


@pytest.mark.parametrize("signalled", [False, True])
def test_a_closed_window_saves_the_game(signalled):
    ours, theirs = pty.openpty()
    line = [sys.executable, "-m", "truhla", "play", "patience"]
    with subprocess.Popen(line, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"You>" not in shown:
            shown += os.read(ours, 4096)
        os.close(ours)
        if signalled:
            process.send_signal(signal.SIGHUP)
    assert len(saved("patience.json")["steps"]) == 32


def test_a_resumed_game_goes_on_as_it_would_have_in_the_same_file():
    play("goose --names Žofie --save whole.json", *[""] * 4)
    play("goose --names Žofie", "", "")
    play("--resume goose.json", "", "")
    assert saved("goose.json") == saved("whole.json")
    assert sorted(path.name for path in Path().iterdir()) == ["goose.json", "whole.json"]


def test_a_resumed_game_keeps_its_seats_unless_told_otherwise():
    play("draughts --seats random,human")
    assert "Anna (random bot), You" in play("--resume draughts.json").out
    assert "Anna (easy bot), You" in play("--resume draughts.json --bot easy").out


def test_another_file_is_never_overwritten():
    Path("goose.json").write_text("a shopping list")
    assert "goose.json already exists" in refused("play", "goose", "--save", "goose.json")
    ran = play("goose", "", "save goose.json")
    assert "goose.json already exists" in ran.out
    assert "--resume goose-2.json" in ran.out
    assert Path("goose.json").read_text() == "a shopping list"


def test_a_save_that_changed_meanwhile_is_left_alone():
    def change_it(shown):
        Path("mine.json").write_text("changed")
        return EOFError if "threw" in shown else ""

    truhla_command("play", "goose", "--save", "mine.json", typing=change_it)
    assert Path("mine.json").read_text() == "changed"
    assert saved("goose.json")["steps"]


def test_a_game_that_cannot_be_saved_is_printed(tmp_path):
    (tmp_path / "gone").mkdir()
    os.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    ran = play("goose", "")
    assert "cannot write goose.json" in ran.err
    assert json.loads(ran.out.splitlines()[-1])["steps"][0] == "0 roll"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "name a game"),
        ("chess", "there is no game 'chess'"),
        ("horses --bot genius", "there is no bot 'genius'"),
        ("horses --people 5", "players must be 2 to 4"),
        ("horses --people -1", "--people must be 0 to 4"),
        ("horses --players 3 --seats human,easy", "--seats names 2 seats"),
        ("horses --seats human,easy --bot hard", "leave out --people and --bot"),
        ("draughts --names a,b,c", "--names has 3 names"),
        ("horses -o pieces=9", "pieces must be a whole number from 1 to 4"),
        ("horses --position x", "cannot start from a position"),
        ("horses --save nowhere/game.json", "cannot write nowhere/game.json"),
        ("--resume nothing.json", "cannot read nothing.json"),
        ("--resume one.json -o pieces=1", "a saved game keeps"),
        ("goose --resume one.json", "the game in one.json is horses"),
        ("--resume two.json", "must hold one game"),
    ],
)
def test_a_bad_table_is_refused_in_one_line(line, cause):
    record = '{"game": "horses", "steps": []}\n'
    Path("one.json").write_text(record)
    Path("two.json").write_text(record * 2)
    assert cause in refused("play", *line.split())
