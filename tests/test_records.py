import json

import pytest
from hypothesis import given, settings, strategies

import truhla
from tests.support.steps import random_states
from truhla.records import MOST_STEPS, states

RECORD = {"format": 1, "game": "horses", "players": 2, "steps": ["0 roll", "* 6", "0 enter"]}


@pytest.mark.parametrize("game", ["goose", "patience", "arch"])
def test_a_record_replays_to_the_same_states(game):
    played = list(random_states(truhla.load(game).start(), seed=1))
    saved = json.loads(json.dumps(truhla.record(played[0].game, [state.last for state in played])))
    assert list(states(saved)) == played
    assert truhla.replay(saved).result == played[-1].result


def test_a_saved_record_spells_out_every_option():
    saved = truhla.record(truhla.load("horses", rules="czech"), [], names=["Eva"])
    assert saved["options"] == {"pieces": 4, "track": 40, "stable": 4, "jumping": True}
    assert (saved["format"], saved["players"], saved["rules"], saved["names"]) == (1, 4, "czech", ["Eva"])


def test_a_missing_option_takes_the_presets_value():
    game = truhla.replay({**RECORD, "rules": "czech", "options": {"pieces": 2}}).game
    assert (game.pieces, game.track) == (2, 40)


def test_a_record_may_start_from_a_position():
    state = truhla.replay({"game": "draughts", "position": "W:W32:B28", "steps": ["0 32x23"]})
    assert state.result.winners == (0,)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "chess"}, "there is no game 'chess'; the games are horses, goose"),
        ({"options": {"pieces": 9}}, "pieces must be a whole number from 1 to 4, not 9"),
        ({"options": {"players": 3}}, "horses has no option 'players'"),
        ({"format": 3}, "the record has format 3, newer than our 2: update Truhla"),
        ({"format": "1"}, "'1' is not a record format"),
        ({"position": "x"}, "horses cannot start from a position"),
        ({"steps": "0 roll"}, 'a record needs "steps"'),
        ({"steps": ["0 roll", "* 6", "0 move 3"]}, "step 3 ('0 move 3'): You have no horse there"),
        ({"steps": ["0 roll", "* 7"]}, "step 2 ('* 7'): '7' is not a possible outcome now"),
        ({"steps": ["7 roll"]}, "step 1 ('7 roll'): There is no seat 7"),
        ({"steps": ["roll"]}, "step 1 ('roll'): a step is a seat number or *"),
        ({"steps": [None]}, "step 1 (None): a step is a seat number or *"),
    ],
)
def test_a_bad_record_gets_one_line_that_names_the_step_and_the_cause(changes, message):
    with pytest.raises(truhla.RecordError) as caught:
        truhla.replay({**RECORD, **changes})
    assert str(caught.value).startswith(message)


def test_too_many_steps_are_refused_before_any_is_read():
    with pytest.raises(truhla.RecordError, match="500,001 steps, and the limit is 500,000"):
        truhla.replay({**RECORD, "steps": ["nonsense"] * (MOST_STEPS + 1)})


@pytest.mark.parametrize("record", [None, [], "{}", {}])
def test_a_record_is_an_object_with_a_game(record):
    with pytest.raises(truhla.RecordError, match="a record is a JSON object"):
        truhla.replay(record)


ANY_JSON = strategies.recursive(
    strategies.none()
    | strategies.booleans()
    | strategies.integers()
    | strategies.floats()
    | strategies.text(),
    lambda inner: strategies.lists(inner) | strategies.dictionaries(strategies.text(), inner),
    max_leaves=4,
)


@settings(max_examples=200)
@given(key=strategies.sampled_from([*RECORD, "rules", "options", "position"]), value=ANY_JSON)
def test_any_json_in_any_field_replays_or_is_refused_in_one_short_line(key, value):
    try:
        assert truhla.replay({**RECORD, key: value}).game.id == "horses"
    except truhla.RecordError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 250
