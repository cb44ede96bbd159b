import pytest

import truhla
from truhla.registry import game_class
from truhla.testing import check_game

PRESETS = [(game, rules) for game in truhla.catalog() for rules in game_class(game).presets]

# Other numbers of players, other options, and short games that reach each kind of ending.
HOUSE_RULES = [
    ("horses", {"players": 2, "pieces": 1}),
    ("horses", {"players": 3, "pieces": 2, "jumping": True, "stable": 4}),
    ("goose", {"players": 4, "well": "total"}),
    ("goose", {"players": 3, "rules": "dutch", "first": "throw"}),
    ("draughts", {"kings": "short", "size": 8}),
    ("backgammon", {"rules": "standard", "match": 3}),
    ("war", {"players": 8, "tricks": 20}),
    ("war", {"players": 3, "pickup": "ordered"}),
    ("jack", {"players": 8}),
    ("manille", {"deals": 2}),
    ("coinche", {"target": 1}),
    ("cheat", {"players": 2, "plays": 20}),
    ("cheat", {"players": 6, "slip": 0, "plays": 40}),
    ("kent", {"deck": 54, "target": 2}),
    ("arch", {"middle": 2, "crowd": 3, "tip": 300, "turns": 120}),
    ("arch", {"middle": 6, "captures": False}),
]


@pytest.mark.parametrize(("game", "rules"), PRESETS)
def test_every_preset_keeps_the_contract(game, rules, full):
    check_game(truhla.load(game, rules=rules), games=20 if full else 2, most_steps=5000 if full else 800)


@pytest.mark.parametrize(("game", "options"), HOUSE_RULES, ids=str)
def test_house_rules_keep_the_contract(game, options, full):
    check_game(truhla.load(game, **options), games=20 if full else 2, most_steps=5000 if full else 500)
