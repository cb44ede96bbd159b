"""PDN as programs and people really write it."""

import re
from pathlib import Path
from random import Random

import pytest

import truhla
from tests.games.draughts.test_pdn import CLUB, one
from tests.support.terminal import truhla_command
from truhla import RecordError, formats
from truhla.desk.study import branched

FILES = Path(__file__).parent / "files"


def read(name, **how):
    (game,) = formats.read((FILES / name).read_bytes(), **how)
    return game


def codes(record):
    return [warning["code"] for warning in record.get("warnings", ())]


@pytest.mark.parametrize(
    ("name", "rules", "moves"),
    [
        ("unquoted-tags", "international", 4),
        ("commas", "international", 4),
        ("czech-score-sheet", "czech", 6),
    ],
)
def test_loose_spellings_give_all_the_moves(name, rules, moves):
    game = read(f"{name}.pdn")
    assert (game["rules"], len(game["steps"])) == (rules, moves)


def test_names_survive_missing_quotes_and_a_czech_windows():
    assert read("unquoted-tags.pdn")["names"] == ["Eva", "Jan"]
    assert read("windows-1250.pdn")["names"][0] == "Čmelák"


def test_a_game_from_a_position_is_international():
    game = read("from-position.pdn")
    assert game["rules"] == "international"
    assert [game["names"][seat] for seat in truhla.replay(game).result.winners] == ["Eva"]


def test_a_problem_that_fits_two_boards_needs_its_rules_named():
    assert "--rules" in str(read("problem-8x8-no-gametype.pdn"))
    assert read("problem-8x8-no-gametype.pdn", rules="czech")["options"]["size"] == 8


def test_squares_are_counted_from_the_corner_that_the_tag_states():
    turned = one('[GameType "20,W,10,10,N1,0"] 1. 19-23 32-28')
    assert turned["steps"] == ["0 32-28", "1 19-23"]


def test_a_czech_position_may_name_its_squares():
    game = one('[GameType "29"] [FEN "W:Wc3:BKf6"] 1. c3-b4')
    assert truhla.replay(game).view(None)["position"] == "B:W17:BK11"


def test_an_unknown_date_is_written_as_the_standard_does():
    assert '[Date "????.??.??"]' in formats.write([one("1. 32-28 19-23")], "pdn")


def test_an_illegal_move_in_a_variation_is_warned_of_and_the_game_is_kept():
    game = one("1. 32-28 19-23 (1... 19-28) 2. 28x19")
    assert len(game["steps"]) == 3
    assert "19-28" in game["warnings"][0]["message"]
    assert not codes(one(CLUB))


def test_the_tree_with_its_comments_and_glyphs_survives_an_export():
    studied = branched(one(CLUB))
    assert [branch["steps"] for branch in studied["branches"]] == [["1 18-23", "0 33-29"], ["0 38-32"]]
    back = branched(one(formats.write([studied], "pdn")))
    assert (back["notes"], back["branches"]) == (studied["notes"], studied["branches"])


def test_a_review_is_written_with_the_better_line(tmp_path):
    (tmp_path / "shot.pdn").write_text("1. 32-28 18-23 2. 37-32")
    game = one(truhla_command("review", tmp_path / "shot.pdn", "--to", "pdn").out)
    assert {"glyph", "variation"} <= {key for note in game["notes"] for key in note}
    assert branched(game)["branches"][-1]["steps"][0] != "0 37-32"
    assert not codes(game)


def test_a_damaged_file_gives_records_that_replay_or_errors(full):
    random = Random() if full else Random(1)
    texts = [CLUB, *(path.read_text("cp1250") for path in sorted(FILES.iterdir()))]
    for _ in range(20_000 if full else 300):
        pieces = re.findall(r"\d+|[A-Za-z]+|.", random.choice(texts), re.DOTALL)
        for _ in range(random.randint(1, 3)):
            pieces[random.randrange(len(pieces))] = random.choice([*pieces, *"(){}[]x", "", "0", "99"])
        damaged = "".join(pieces)
        try:
            found = list(formats.read(damaged.encode()))
        except RecordError:
            continue
        for record in found:
            if not isinstance(record, RecordError):
                assert one(formats.write([branched(record)], "pdn"))["steps"] == record["steps"], damaged
