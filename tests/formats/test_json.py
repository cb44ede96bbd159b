import json

import pytest

import truhla
from truhla import RecordError, formats

RECORD = truhla.record(truhla.load("horses", players=2), ["0 roll", "* 6", "0 enter"], names=["Žofie", "Tom"])
LINE = json.dumps(RECORD)


def read(text, rules=None):
    return list(formats.read(text.encode(), rules))


def test_what_is_written_reads_back():
    assert read(formats.write([RECORD, RECORD], "json")) == [RECORD, RECORD]


@pytest.mark.parametrize(
    "text", [json.dumps([RECORD] * 2, indent=2), json.dumps(RECORD, indent="\t") * 2, f"\n{LINE}\n\n{LINE}\n"]
)
def test_records_may_stand_in_a_list_or_follow_one_another(text):
    assert read(text) == [RECORD, RECORD]


def test_a_record_comes_back_in_its_standard_spelling_with_every_option():
    [record] = read('{"game": "horses", "players": 2, "steps": ["0  ROLL", "* 6", "0 Enter"]}')
    assert record | {"names": RECORD["names"]} == RECORD


def test_a_named_preset_serves_only_a_record_that_has_none():
    bare, own = read('{"game": "horses", "steps": []}' + LINE, rules="czech")
    assert (bare["options"]["track"], own["options"]["track"]) == (40, 56)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "there is no game 'chess'"),
        ({"options": {"pieces": 9}}, "pieces must be"),
        ({"steps": ["0 roll", "* 5", "0 enter"]}, "step 3 ('0 enter')"),
        ({"format": 3}, "update Truhla"),
        ({"names": "Eva"}, '"names" is a list of texts'),
        ({"names": [1]}, '"names" is a list of texts'),
        ({"tags": []}, '"tags" is an object'),
        ({"names": ["\ud800"]}, "that JSON does not allow"),
        ({"note": float("nan")}, "that JSON does not allow"),
    ],
)
def test_a_bad_record_is_an_error_that_names_the_cause(change, cause):
    [error] = read(json.dumps(RECORD | change))
    assert isinstance(error, RecordError)
    assert cause in str(error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINE[:-9], "broken JSON"),
        ('{"game": "horses",\n "steps": [', "line 2, column 12: broken JSON: the file ends in the middle"),
        ("{'game': 'horses'}", "line 1, column 2: broken JSON"),
        ('{game: "horses"}', "line 1, column 2: broken JSON"),
        ("[" * 100_000, "nested too deeply"),
        ('{"players": ' + "9" * 5000 + "}", "a number is too long"),
    ],
    ids=range(6),
)
def test_broken_json_is_an_error_with_its_place(text, cause):
    [error] = read(text)
    assert cause in str(error)


def test_a_broken_line_does_not_spoil_the_others():
    first, broken, last = read(f"{LINE}\n{LINE[:-9]}\n{LINE}")
    assert first == last == RECORD
    assert str(broken).startswith("game 2, line 2, column")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("[1, {}, 3]", "no game"),
        ("Dear Eva,", "not a game file"),
        ('{"a":\n' * 200, "more than 100"),
    ],
    ids=range(4),
)
def test_a_file_that_is_bad_as_a_whole_raises(text, cause):
    with pytest.raises(RecordError, match=cause):
        read(text)


def test_a_file_past_the_limit_is_refused_before_it_is_read():
    with pytest.raises(RecordError, match="limit of 16 MB"):
        formats.read(b" " * (formats.MOST_BYTES + 1))


def test_a_game_is_offered_only_the_formats_that_hold_it():
    offered = {game: formats.names_for(game) for game in ("horses", "draughts", "backgammon")}
    assert offered == {"horses": ("json",), "draughts": ("json", "pdn"), "backgammon": ("json", "mat")}


@pytest.mark.parametrize(
    ("text", "things"), [("{}" * 100_001, "records"), ("[]" * 1_000_001, "lists")], ids=["records", "lists"]
)
def test_a_file_past_a_limit_is_refused(text, things):
    with pytest.raises(RecordError, match=f"more {things}"):
        read(text)
