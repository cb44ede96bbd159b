"""Match files as programs and people really write them."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import truhla
from benchmarks import backgammon_gnubg as gnubg
from tests.support.steps import after, random_states, refusal
from tests.support.terminal import refused, truhla_command
from truhla import RecordError, formats
from truhla.records import states

FILES = Path(__file__).parent / "files"
OPENING = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
DROPPED = OPENING + "  2)  Doubles => 2                Drops\n      Wins 1 point\n"


def read(text):
    return list(formats.read(text.encode()))


def match(length, *games):
    """Each game is its score and its lines."""
    sheets = (
        f"\n Game {number}\n Eva : {eva:<25} Jan : {jan}\n{lines}"
        for number, ((eva, jan), lines) in enumerate(games, 1)
    )
    return f" {length} point match\n" + "".join(sheets)


def only(text):
    """The one record, which must survive being written in each format."""
    (record,) = read(text)
    assert read(formats.write([record], "json")) == [record]
    (back,) = read(formats.write([record], "mat"))
    assert [back.get(key) for key in ("steps", "position", "result")] == [
        record.get(key) for key in ("steps", "position", "result")
    ]
    return record


def warnings(record):
    return [each["message"] for each in record.get("warnings", ())]


@pytest.mark.parametrize(
    ("name", "scores", "reason"),
    [
        ("wins-match-length.mat", (4, 0), "resignation"),
        ("forfeit-mid-game.mat", (7, 0), "forfeit"),
        ("forfeit-before-first-roll.mat", (5, 0), "forfeit"),
        ("head-start.mat", (3, 1), "resignation"),
        ("drops-as-resignation.mat", (1, 0), "resignation"),
        ("resigns-word.mat", (1, 0), "resignation"),
        ("closed-board-no-dice.mat", (1, 0), None),
        ("double-word.mat", (1, 0), None),
        ("long-match.mat", (1, 0), None),
        ("backgammon.sgf", (1, 0), None),
    ],
)
def test_a_file_is_one_match_in_the_first_format(name, scores, reason):
    record = only((FILES / name).read_text())
    end = truhla.replay(record)
    assert (record["format"], record["names"], warnings(record)) == (1, ["Eva", "Jan"], [])
    assert end.result == ((0,), scores, reason) if reason else (end.result, end.score) == (None, scores)


def test_an_illegal_play_that_stood_is_kept_with_a_warning():
    file = FILES / "illegal-play-stood.mat"
    record = only(file.read_text())
    stood = next(state for state in states(record) if state.last == "0! 13/7 8/6")
    assert (record["format"], stood.sides[0][6:9], stood.actors) == (2, (5, 1, 1), (1,))
    ran = truhla_command("replay", file, "--json")
    assert (ran.status, json.loads(ran.out)["result"]["scores"]) == (0, [3, 0])
    assert ran.err.startswith("truhla: warning: game 2, move 2 (line 13): '13/7 8/6' is not legal")


def test_no_player_can_make_an_illegal_play():
    state = after(truhla.load("backgammon").start(), "* 6-1")
    assert refusal(state, "0! 13/7 8/6").code == "wrong_die"
    with pytest.raises(RecordError, match="cannot have happened"):
        truhla.replay({"format": 2, "game": "horses", "steps": ["0! roll"]})


@pytest.mark.parametrize(
    ("written", "step"),
    [
        ("61: 13/7", "0! 13/7"),
        ("61: Cannot Move", "0! pass"),
        ("61:", "0! pass"),
        ("61: 8/13 7/6 13/7", "0! 8/13 13/7 7/6"),
        ("52: 24/19 19/16", "0! 24/16"),
        (
            "61: Illegal play (3;0;1;0;0;Takes;Drops;0;0;0;1;0;0;"
            "-2;0;0;2;0;4;0;2;0;0;0;-4;5;0;0;0;-1;-1;-5;-2;0;0;0;2;0;5;3;)",
            "0! 13/7 8/6",
        ),
    ],
)
def test_other_kinds_of_illegal_play(written, step):
    record = only(match(3, ((0, 0), f"{OPENING}  2) {written:<27} 53: 8/3 6/3\n")))
    assert (record["steps"][7], record["steps"][-1], len(warnings(record))) == (step, "1 8/3 6/3", 1)


def test_a_start_at_match_point_is_the_crawford_game_unless_somebody_doubles():
    assert truhla.replay(only(match(5, ((1, 4), OPENING)))).crawford
    record = only(match(5, ((1, 4), DROPPED)))
    assert (record["position"], record["format"]) == ("score 1-4 post-crawford", 1)
    assert "cannot start at 5-0" in str(read(match(5, ((5, 0), OPENING)))[0])


def test_a_double_in_the_crawford_game_stands():
    record = only(match(2, ((0, 0), DROPPED), ((1, 0), DROPPED)))
    assert (truhla.replay(record).result.scores, record["steps"][-2]) == ((2, 0), "0! double")


def test_a_score_that_the_games_do_not_make_is_taken_with_a_warning():
    record = only(match(7, ((0, 0), DROPPED), ((3, 0), DROPPED)))
    assert truhla.replay(record).score == (4, 0)
    assert "begins at 3-0, but those before it make 1-0" in warnings(record)[0]


@pytest.mark.parametrize(
    ("lines", "score"),
    [
        ("  1)                             42: 8/4 6/4\n      Wins 1 point\n", (1, 0)),
        (OPENING + "  2) 61: 13/7 8/7               2)  Losses 1 point              Wins 1 point\n", (0, 1)),
        (OPENING + "  2) Resigns\n", (0, 1)),
        (OPENING + "  2)  Doubles => 2                Takes\n      Wins 2 points\n", (2, 0)),
    ],
)
def test_a_game_may_be_given_up_at_any_moment(lines, score):
    (record,) = read(match(7, ((0, 0), lines)))
    assert truhla.replay(record).score == score


@pytest.mark.parametrize("second", ["Jiří", "007 Bond"])
def test_a_long_first_name_may_run_its_score_into_the_second(second):
    first = "Bohuslava Novotná-Přibylová z Týna"
    text = re.sub(
        r"Eva : (\d) +Jan", rf"{first} : \g<1>{second}", match(3, ((0, 0), DROPPED), ((1, 0), OPENING))
    )
    (record,) = read(text)
    assert (record["names"], truhla.replay(record).score) == ([first, second], (1, 0))


@pytest.mark.parametrize("length", [0, 5])
@pytest.mark.parametrize("steps", [[], ["* 3-1", "0 8/5 6/5"], ["* 3-1", "0 8/5 6/5", "1 double"]])
def test_a_tables_ending_survives_a_match_file(length, steps):
    game = truhla.load("backgammon", rules="standard", match=length)
    state = after(game.start(), *steps)
    for end in (state.adjudged(), state.lost_by(0, "forfeit"), state.lost_by(1, "time")):
        record = truhla.record(game, steps, result=end.result.as_json())
        backs = read(formats.write([record, record], "mat"))
        assert [(back["steps"], truhla.replay(back).result) for back in backs] == [(steps, end.result)] * 2


def test_what_gnu_backgammon_saves_reads_as_the_match_that_it_was_given(tmp_path):
    game = truhla.load("backgammon", rules="standard", match=25)
    record = truhla.record(
        game, (state.last for state in random_states(game.start(), 6)), names=["Ann", "Bob"]
    )
    gnubg.import_mat(formats.write([record], "mat"), f"save match {tmp_path / 'saved.sgf'}")
    (back,) = formats.read((tmp_path / "saved.sgf").read_bytes())
    assert (back["steps"], back["names"]) == (record["steps"], record["names"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((FILES / "variant-plus-one.mat").read_bytes(), "'Backgammon +1'"),
        (b"RGMH\1\0\0\0" + bytes(99), ".xg or .xgp file, which Truhla does not read: export it as .mat"),
        (b"(;FF[4]GM[1]SZ[19];B[pd])", "another game than backgammon"),
        (b"(;GM[6]RU[Crawford:Hypergammon3];W[31qtst])", "'Hypergammon3'"),
        (b"(;GM[6];AE[a:y]AW[a]AB[x])", "set by hand"),
        (b"(;GM[6];W[31qtst];B[42hd", "cut short"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    assert cause in refused("replay", tmp_path / "file")


def test_a_damaged_file_gives_records_that_replay_or_errors(full):
    random = Random() if full else Random(1)
    texts = [path.read_text() for path in sorted(FILES.iterdir())]
    for _ in range(20_000 if full else 400):
        pieces = re.findall(r"\d+|[A-Za-z]+|.", random.choice(texts), re.DOTALL)
        for _ in range(random.randint(1, 3)):
            pieces[random.randrange(len(pieces))] = random.choice([*pieces, "", "0", "25", "99"])
        try:
            found = read("".join(pieces))
        except RecordError:
            continue
        for record in found:
            if not isinstance(record, RecordError):
                assert truhla.replay(record) and read(formats.write([record], "mat")), "".join(pieces)


@pytest.mark.parametrize(
    ("start", "piece", "things"),
    [
        (" 3 point match", "\n", "lines"),
        (" 3 point match\n", "Game 1\n" + " " * 20, "games"),
        ("(;GM[6]", ";", "nodes"),
    ],
)
def test_a_file_past_a_limit_is_refused(start, piece, things):
    with pytest.raises(RecordError, match=f"more {things}"):
        read(start + piece * (600_000 // len(piece)))
