"""Jack of Spades in the page."""

import pytest
from playwright.sync_api import expect

from tests.support.card_tables import (
    Film,
    card,
    caught_up,
    dealing,
    news,
    prompt,
    sit_with_others,
    tap_card,
    tap_label,
    toast,
)

pytestmark = pytest.mark.full

DEAL = dealing(
    "7C 8C 9C TC QC KC AC 7D 8D 9D",
    "8S 9S TS QS TD JD QD KD AD JS",
    "7S KS AS 7H 8H 9H TH JH QH KH",
)


def test_a_card_is_picked_from_the_neighbours_fan_and_its_pair_flies_away(device, server, stack):
    stack(*DEAL, "AH", "7S")
    phone = device()
    table = sit_with_others(phone, server, "jack", 3)
    fan = phone.wait_for_move()
    assert [control["move"] for control in fan] == ["draw"] * 10
    phone.tap_at(fan[3]["x"], fan[3]["y"])
    expect(news(phone)).to_contain_text("Player 2 offers, and Eva draws the seven of spades.")
    expect(news(phone)).to_contain_text("Eva lays away the seven of clubs and the seven of spades.")
    expect(card(phone, "7C")).to_have_attribute("aria-hidden", "true")
    assert table.look()["view"]["sizes"] == [10, 10, 9]


def test_a_tap_beside_the_offered_fan_says_where_to_pick(device, server, stack):
    stack(*DEAL, "AH")
    phone = device()
    table = sit_with_others(phone, server, "jack", 3)
    before = table.look()["version"]
    expect(prompt(phone)).to_have_text("Player 2 offers: pick a card")
    tap_card(phone, "7C")
    expect(toast(phone)).to_contain_text("Your pairs are laid away for you.")
    tap_label(phone, "Player 1 has")
    expect(toast(phone)).to_have_text("Player 1 holds these. On your turn, pick from the fan in the middle.")
    assert table.look()["version"] == before


def test_the_card_that_one_loses_is_shown_without_motion(device, server, stack):
    stack(*DEAL, "AH", "JH")
    phone = device(motion="none")
    table = sit_with_others(phone, server, "jack", 3, seat=2)
    film = Film(phone, raised="[data-card=JH][style*='z-index: 150']")
    table.act(0, "draw")
    caught_up(phone, table)
    assert film.seconds(raised=["JH"]) > 0.7
