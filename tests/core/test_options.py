import pickle

import pytest

import truhla
from truhla.registry import game_class

BOUNDS = [
    ("horses", "pieces", 1, 4),
    ("manille", "target", 1, 1000),
    ("manille", "deals", 0, 100),
    ("coinche", "target", 1, 1000),
    ("kent", "target", 1, 1000),
    ("war", "tricks", 0, 10_000),
    ("backgammon", "match", 0, 99),
    ("cheat", "plays", 1, 10_000),
    ("cheat", "slip", 0, 1),
    ("arch", "tip", 1, 300),
    ("arch", "crowd", 1, 10),
    ("arch", "turns", 1, 10_000),
]


@pytest.mark.parametrize(("game", "name", "low", "high"), BOUNDS)
def test_a_number_must_keep_its_bounds(game, name, low, high):
    assert [truhla.load(game, **{name: value}).options[name] for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, True, 1.0, "1", None):
        with pytest.raises(truhla.OptionError, match=f"{name} must be a whole number from {low} to {high}"):
            truhla.load(game, **{name: value})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "players must be 2 to 4 in horses, not 5"),
        ({"rules": "irish"}, "horses has no rules 'irish'; it has leaflet, czech"),
        ({"track": 41}, "track must be 56 or 40, not 41"),
        ({"jumping": 1}, "jumping must be true or false, not 1"),
        ({"colour": "red"}, "horses has no option 'colour'; it has pieces, track, stable, jumping"),
    ],
)
def test_a_refusal_names_what_is_allowed(options, message):
    with pytest.raises(truhla.OptionError) as caught:
        truhla.load("horses", **options)
    assert str(caught.value) == message


def test_an_option_changes_a_preset():
    game = truhla.load("horses", rules="czech", stable=6)
    assert game.options == {"pieces": 4, "track": 40, "stable": 6, "jumping": True}


@pytest.mark.parametrize(("name", "typed", "value"), [("jumping", " Yes", True), ("track", "40 ", 40)])
def test_a_typed_value_is_read_by_the_options_type(name, typed, value):
    assert game_class("horses").option(name).parse(typed) == value


def test_a_game_is_a_value():
    game = truhla.load("goose", rules="dutch")
    assert {game, pickle.loads(pickle.dumps(game)), truhla.load("goose", board="dutch", first="seat")} == {
        game
    }
    assert game != truhla.load("goose")
    with pytest.raises(AttributeError):
        game.players = 3


@pytest.mark.parametrize("game", truhla.catalog())
def test_every_game_describes_its_presets_and_options_in_both_languages(game):
    described = game_class(game).describe()
    texts = [described["name"], described["tagline"]]
    texts += [part["text"] for part in (*described["options"], *described["presets"])]
    assert all(text["en"] and text["cs"] for text in texts)
    assert described["presets"][0]["id"] == "leaflet"
    assert described["presets"][0]["options"] == {
        each["name"]: each["default"] for each in described["options"]
    }
