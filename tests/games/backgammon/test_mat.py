import re

import pytest

import truhla
from benchmarks import backgammon_gnubg as gnubg
from tests.support.steps import random_states
from truhla import formats
from truhla.core.errors import RecordError
from truhla.records import record

MATCH = """\
; [Site "Kitchen"]
; [EventDate "2024.03.11"]

 5 point match

 Game 1
 Žofie Malá : 0                 Bob : 0
  1)                             13: 8/5 6/5
  2) 62: 24/16                   44: 13/9*(2) 24/20(2)
  3) 65: Cannot Move              Doubles => 2
  4)  Drops                       Wins 1 point

 Game 2
 Žofie Malá : 0                 Bob : 1
  1) 65: 24/13                   21: 13/11 6/5
  2)  Doubles => 2                Takes
  3) 42: 24/20 8/6               55: ???
      Wins 4 points

 Game 3
 Žofie Malá : 4                 Bob : 1
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2)  Losses 1 point              Wins 1 point
"""
MONEY = MATCH.replace("5 point", "0 point")


def read(text, **options):
    return list(formats.read(text.encode(), **options))


def random_record(seed, **options):
    game = truhla.load("backgammon", **options)
    return record(game, (state.last for state in random_states(game.start(), seed)), names=["Ann", "Bob"])


def test_a_match_is_one_record():
    (match,) = read(MATCH)
    assert (match["names"], match["date"], match["tags"]["Site"]) == (
        ["Žofie Malá", "Bob"],
        "2024-03-11",
        "Kitchen",
    )
    assert match["steps"][:5] == ["* 1-3", "1 8/5 6/5", "0 roll", "* 6-2", "0 24/22 22/16"]
    assert truhla.replay(match).score == (4, 2)


def test_money_play_is_one_record_a_game():
    assert [truhla.replay(game).result.scores for game in read(MONEY)] == [(0, 1), (4, 0), (0, 1)]


def test_an_early_end_is_an_accepted_resignation_and_a_last_roll_with_no_play_is_left_out():
    assert read(MONEY)[1]["steps"][-3:] == ["0 24/20 8/6", "1 offer resignation gammon", "0 accept"]


def test_a_resignation_out_of_turn_costs_the_last_play_and_leaves_a_note():
    game = read(MONEY.replace("  2)  Losses 1 point              Wins", "      Wins"))[2]
    assert game["steps"] == ["* 3-1", "0 8/5 6/5", "1 offer resignation", "0 accept"]
    assert "Game 3" in game["notes"][0]


def test_points_may_stop_at_the_end_of_the_match():
    text = (
        MATCH.replace("5 point", "3 point").replace("4 points", "3 points and the match").split(" Game 3")[0]
    )
    assert truhla.replay(read(text)[0]).result.scores == (4, 1)


@pytest.mark.parametrize(
    "saved",
    [
        MATCH.replace("\n", "\r\n").encode("utf-8-sig"),
        MATCH.replace("\n", "\r").encode("utf-16"),
        MATCH.replace("\n ", "\n").replace("\n", "  \n\n").encode(),
        MATCH.replace(" " * 16, "\t\t").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_is_saved(saved):
    assert list(formats.read(saved)) == read(MATCH)


def test_an_impossible_play_is_reported_with_its_place_and_the_other_games_are_still_read():
    before, error, later = read(MATCH.replace("13/11 6/5", "13/11 13/12"))
    assert str(error) == (
        "game 2, move 1 (line 15): '13/11 13/12' is not legal: "
        "A point with two or more enemy checkers is closed"
    )
    assert (truhla.replay(before).score, later["position"]) == ((0, 1), "score 4-1")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("Doubles => 2\n", "Doubles => 4\n", "game 1, move 3 .* to 2, not 4"),
        ("Drops                       Wins 1", "Drops                       Wins 2", "gives 2 .* worth 1"),
        ("Takes", "Beavers => 4", "game 2, move 2 .*'Beavers => 4' is not a roll"),
        ("62: 24/16", "62: ???  ", "game 1, move 2 .* no play is given"),
        ("Cannot Move", "bar/20     ", "6-5 cannot be played at all"),
        ("65: 24/13", "66: 24/12", "cannot open with a double"),
        ("42: 24/20 8/6", " " * 13, "not the turn of 'Bob'"),
        ("Wins 4", "Wins 8", "8 points cannot be resigned"),
        ("Wins 4", "Wins 3", "gives 3 .* worth 4"),
        (" Žofie Malá : 4 ", "", "game 3: it must begin with names"),
        ("Takes", "Takes" + " " * 400 + ".", "longer than"),
    ],
)
def test_a_fault_spoils_only_its_own_game(right, wrong, cause):
    games = read(MONEY.replace(right, wrong))
    (error,) = (game for game in games if isinstance(game, RecordError))
    assert re.search(cause, str(error))
    assert len(games) == 3


def test_a_match_with_a_game_missing_says_so_and_keeps_the_rest():
    before, error, later = read(re.sub(r" Game 2.*(?= Game 3)", "", MATCH, flags=re.DOTALL))
    assert "do not end at 4-1" in str(error)
    assert (truhla.replay(before).score, truhla.replay(later).score) == ((0, 1), (4, 2))


def test_a_match_may_begin_in_the_middle():
    (match,) = read(re.sub(r" Game 1.*(?= Game 2)", "", MATCH, flags=re.DOTALL))
    assert (match["format"], match["position"], truhla.replay(match).score) == (1, "score 0-1", (4, 2))


def test_a_win_straight_after_a_double_is_a_drop():
    assert read(MATCH.replace("Drops", "     ")) == read(MATCH)


def test_a_jacoby_tag_is_a_note_and_an_error_only_if_it_changes_a_score():
    assert "Jacoby" in read('; [Jacoby "On"]\n' + MONEY)[0]["notes"][0]
    games = (random_record(seed, rules="standard", cube=False) for seed in range(99))
    gammon = next(game for game in games if truhla.replay(game).result.reason == "gammon")
    text = '; [Jacoby "On"]\n' + formats.write([gammon], "mat").replace("Wins 2 points", "Wins 1 point")
    assert "the Jacoby rule makes this game worth 1 point" in str(read(text)[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" 5 point match\n", "no game in it"),
        (MATCH.replace("5 point", "100 point"), "from 0 to 99"),
        ('; [Variation "Nackgammon"]\n' + MATCH, "only backgammon"),
    ],
)
def test_a_file_that_is_bad_as_a_whole_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        read(text)


def test_what_we_write_reads_back_with_its_rules():
    records = [
        random_record(1),
        random_record(2),
        random_record(3, rules="standard", match=7),
        random_record(4, rules="standard", match=7),
        random_record(5, rules="standard", cube=False, entry="one"),
        *read(MATCH),
    ]
    assert read(formats.write(records, "mat")) == records


def test_an_unfinished_game_is_written_up_to_its_last_whole_turn():
    game = random_record(1)
    assert read(formats.write([{**game, "steps": game["steps"][:4]}], "mat"))[0]["steps"] == game["steps"][:2]


def test_names_and_tags_cannot_break_out_of_their_fields():
    game = {**random_record(1), "names": ["; A : 3\n Game 9", None], "tags": {"Site": 'x"]\n 3 point match'}}
    (back,) = read(formats.write([game], "mat"))
    assert (back["names"], back["steps"]) == (["A 3 Game 9", "Player 2"], game["steps"])


def test_a_game_from_a_set_position_cannot_be_written():
    with pytest.raises(RecordError, match="set position"):
        formats.write([{"game": "backgammon", "position": "4HPwATDgc/ABMA", "steps": []}], "mat")


def test_gnu_backgammon_imports_what_we_write():
    match = random_record(6, rules="standard", match=25)
    money = [random_record(seed, rules="standard", cube=False) for seed in range(3)]
    for records in ([match], money, read(MATCH.replace("Žofie Malá", "Ann"))):
        report = gnubg.import_mat(formats.write(records, "mat"), "show score")
        ann, bob = (sum(truhla.replay(each).score[seat] for each in records) for seat in (0, 1))
        assert f"Ann {ann}, Bob {bob}" in report
        assert not re.search("Unrecognised|Invalid|Illegal|WARNING", report)
