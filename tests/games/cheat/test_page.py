"""Cheat in the page."""

import re
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIZES
from tests.support.card_tables import (
    LONG_NAME,
    Film,
    card,
    caught_up,
    covered,
    dealing,
    legal,
    news,
    prompt,
    sit_with_others,
    tap_label,
    toast,
)

pytestmark = pytest.mark.full

DEAL = (*dealing("2C", "3C", "4C", "5C"), *dealing("2D", "3D", "4D", "5D"))


def test_a_second_card_is_slipped_only_on_purpose(device, server, stack):
    stack(*DEAL)
    phone = device()
    table = sit_with_others(phone, server, "cheat", 4)
    phone.tap("2C")
    phone.tap("2D")
    assert {move for move in legal(phone) if " " in move} == {f"play 2D {suit}" for suit in "CDHS"}

    phone.settle()
    phone.press("Slip one")
    phone.tap("+2C")
    assert phone.serious_violations() == []
    phone.tap("play 2D+2C H")
    view = table.until(lambda shot: shot["view"]["waiting"])["view"]
    assert (view["sizes"], view["suit"]) == ([11, 13, 13, 13], "H")

    table.act(2, "extra")
    expect(news(phone)).to_contain_text("Player 2 calls “Extra!” and is right")
    table.act(1, "give 3C")
    expect(card(phone, "3C")).to_be_visible()


def test_only_a_shorter_fan_tells_of_a_slipped_card(device, server, stack):
    stack(*DEAL)
    phone = device()
    seen = []
    for action in ("play 2C H", "play 2C+2D H"):
        table = sit_with_others(phone, server, "cheat", 4, seat=1)
        table.act(0, action)
        assert legal(phone) == {"pass", "cheat", "extra"}
        phone.settle()
        words = phone.page.locator(".stage").inner_text() + news(phone).inner_text()
        assert not re.search(r"\d", re.sub(r"Player \d", "", words))
        seen.append((words, phone.page.locator("[data-card='']").count()))
    assert seen[1] == (seen[0][0], seen[0][1] - 1)


def test_each_card_of_a_big_fan_has_a_place_of_its_own(device, server, stack):
    stack(*dealing("2C 2D", "3C 3D"))
    phone = device()
    table = sit_with_others(phone, server, "cheat", 2, seat=1)
    corners = "(all) => all.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x, y])"
    phone.settle()
    before = phone.page.eval_on_selector_all(".small[data-card='']", corners)
    assert min(dist(*pair) for pair in combinations(before, 2)) > 4
    table.act(0, "play 2C+2D H")
    caught_up(phone, table)
    phone.settle()
    after = phone.page.eval_on_selector_all(".small[data-card='']", corners)
    assert max(dist(*pair) for pair in zip(after, before[:24], strict=True)) < 2


def test_the_table_passes_for_one_who_does_not_call_in_time(device, server, stack):
    stack("2C")
    phone = device()
    table = sit_with_others(phone, server, "cheat", 2, seat=1, settings={"countdown": "quick"})
    table.act(0, "play 2C S")
    expect(phone.page.locator(".fuse")).to_be_visible()
    expect(phone.page.locator(".prompt")).to_have_text("Choose a card")
    expect(phone.page.locator(".log")).to_contain_text("lets it pass")
    assert table.look()["view"]["settled"] == 1
    assert len(legal(phone)) == 26


def test_a_call_is_confirmed_and_its_verdict_and_the_taker_stay_without_motion(device, server, stack):
    stack(*DEAL)
    phone = device(motion="none", confirm=True)
    table = sit_with_others(phone, server, "cheat", 4, seat=2)
    table.act(0, "play 2C H")
    phone.tap("cheat")
    table.act(1, "pass")
    caught_up(phone, table)
    assert table.look()["view"]["waiting"] == [2, 3]

    film = Film(
        phone, bubbles=".bubble", shown="[data-card='2C']", lit=".prompt.mine", buttons=".controls button"
    )
    phone.tap("confirm")
    table.until(lambda shot: not shot["view"]["waiting"])
    caught_up(phone, table)
    assert film.seconds(bubbles=["A lie!", "Cheat!"], shown=["2C"], lit=[], buttons=[]) > 1.5
    assert film.seconds(bubbles=["Takes the pile"]) > 1.2
    expect(phone.page.locator(".bubble:not(.leaving)")).to_have_text("Takes the pile")


def test_a_giver_is_told_to_whom_and_why(device, server, stack):
    stack(*DEAL)
    phone = device()
    table = sit_with_others(phone, server, "cheat", 4, seat=1)
    table.act(0, "play 2C+2D H")
    table.act(2, "extra")
    expect(prompt(phone)).to_have_text("Give Player 0 a card for slipping one")
    expect(phone.page.locator(".bubble:not(.leaving)")).to_have_text("Slipped one!")
    tap_label(phone, "The pile")
    expect(toast(phone)).to_have_text("Nobody may look: all these cards are said to be hearts.")


def test_at_a_table_of_six_a_big_hand_covers_no_player_and_not_the_suit(device, server):
    phone = device(locale="cs")
    table = sit_with_others(phone, server, "cheat", 6, name=LONG_NAME)

    def lay(count):
        seat = table.look()["view"]["turn"]
        view = table.look(seat)["view"]
        return table.act(seat, f"play {'+'.join(view['hand'][:count])} {'' if view['suit'] else 'H'}".strip())

    def go_round(plays, count):
        for _ in range(plays):
            for seat in lay(count)["view"]["waiting"]:
                table.act(seat, "pass")

    go_round(13, 2)
    lay(1)
    table.act(0, "extra")
    go_round(5, 1)
    caught_up(phone, table)
    hand = table.look(0)["view"]["hand"]
    assert len(hand) == 30
    for move in (hand[0], "+", f"+{hand[1]}"):
        phone.tap(move)
    for width, height in SIZES.values():
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert (
            covered(phone, ".plate, .cheat-suit, [aria-label*=' má ']", by="[aria-label][data-card], .plate")
            == []
        )
        assert len({control["move"] for control in phone.moves()}) == 29
