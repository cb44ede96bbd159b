import json

import pytest

import truhla
from tools import lengths
from truhla.registry import game_class, web_folder


@pytest.mark.parametrize("game_id", truhla.catalog())
def test_every_preset_and_number_of_players_has_a_typical_length(game_id):
    kind = game_class(game_id)
    table = json.loads((web_folder(game_id) / "games" / game_id / "length.json").read_text())
    counts = [str(players) for players in range(kind.seats.low, kind.seats.high + 1)]
    assert {rules: list(minutes) for rules, minutes in table.items()} == dict.fromkeys(kind.presets, counts)
    assert all(1 <= each <= 180 for minutes in table.values() for each in minutes.values())


def test_the_stored_length_is_what_the_tool_gives():
    stored = json.loads((web_folder("goose") / "games/goose/length.json").read_text())
    assert lengths.typical(truhla.load("goose", 4), games=41) == stored["leaflet"]["4"]


def test_a_game_takes_the_sum_of_its_steps():
    # A deal of 32 cards, and two flips for each of the three tricks, whose cards are picked up in order.
    game = truhla.load("war", pickup="ordered", tricks=3)
    assert min(lengths.minutes(game, seed) for seed in range(5)) * 60 == pytest.approx(32 * 0.3 + 6 * 1.5)
