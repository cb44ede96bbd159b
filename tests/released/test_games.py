"""People's bots read views and events, so a seeded game of each preset must show what it showed."""

import pytest

import truhla
from tests.released.promise import FIXTURES, breaches, keys, pinned
from tests.released.readings import moments

GAMES = sorted(path.name.partition(".")[0] for path in (FIXTURES / "games").iterdir())


@pytest.mark.parametrize("game_id", GAMES)
def test_each_preset_shows_the_views_and_events_that_it_showed(game_id):
    for rules, kept in pinned(f"games/{game_id}")["played"].items():
        game, steps = truhla.load(game_id, rules=rules), kept["record"]["steps"]
        assert list(breaches(kept["record"], truhla.record(game, steps))) == []
        assert list(breaches(kept["moments"], list(moments(game, steps)), rules))[:5] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_a_declaration_keeps_its_keys_and_all_but_its_wording(game_id):
    def unworded(value):
        if isinstance(value, dict):
            return {key: unworded(item) for key, item in value.items() if key not in ("en", "cs")}
        return [unworded(item) for item in value] if isinstance(value, list) else value

    was, now = pinned(f"games/{game_id}")["declared"], truhla.load(game_id).describe()
    assert keys(was) <= keys(now)
    for old, new in zip(was["options"], now["options"], strict=False):
        if old["type"] == "number":  # a range may grow
            assert new["min"] <= old.pop("min") <= old.pop("max") <= new["max"]
    assert list(breaches(unworded(was), now)) == []


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ({"hand": [{"up": True, "added": 1}], "more": 2}, []),
        ({"hand": [{}]}, [".hand[0].up is gone"]),
        ({"hand": [{"up": 1}]}, [".hand[0].up was True, and is 1"]),
        ({"hand": []}, [".hand was [{'up': True}], and is []"]),
    ],
)
def test_only_an_added_key_is_no_breach(new, found):
    assert list(breaches({"hand": [{"up": True}]}, new)) == found
