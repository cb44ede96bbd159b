"""War in the page."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.card_tables import (
    LONG_NAME,
    Film,
    card,
    caught_up,
    dealing,
    news,
    play_until,
    sit_with_others,
    tap_label,
    toast,
)
from tests.support.server import Server

pytestmark = pytest.mark.full


def test_a_war_is_cried_out_and_its_face_down_cards_stay_unseen(device, server, stack):
    stack(*dealing("KS 7S AS", "KH 7H 8H"))
    phone = device(motion="quick")
    table = sit_with_others(phone, server, "war", 2)
    phone.tap("flip")
    film = Film(phone, cry=".war-cry")
    table.until(lambda shot: shot["actors"] == [1])
    table.act(1, "flip")
    caught_up(phone, table)
    assert film.seconds(cry=["War!"]) > 0.5
    expect(news(phone)).to_contain_text("War! Eva and Player 1 have equal cards.")

    phone.tap("flip")
    expect(card(phone, "AS")).to_be_visible()
    expect(card(phone, "7S")).to_have_count(0)
    table.until(lambda shot: shot["actors"] == [1])
    table.act(1, "flip")
    expect(news(phone)).to_contain_text("Eva takes 6 cards.")
    expect(phone.page.locator(".pile-count")).to_have_text(["19", "13"])


def test_the_deciding_card_is_shown_without_motion(device, server, stack):
    stack(*dealing("KS", "AH"))
    phone = device(motion="none")
    table = sit_with_others(phone, server, "war", 2)
    tap_label(phone, "Player 1 has 16 cards")
    expect(toast(phone)).to_have_text("These cards are not yours: Player 1 holds them.")

    film = Film(phone, laid="[data-card=KS], [data-card=AH]", winning=".winning")
    table.act(0, "flip")
    table.act(1, "flip")
    caught_up(phone, table)
    assert film.seconds(laid=["AH", "KS"], winning=["AH"]) > 0.6


def test_war_runs_by_itself_at_a_chosen_speed_until_it_is_stopped(device, server):
    phone = device()
    phone.page.clock.install()
    table = sit_with_others(phone, server, "war", 2)
    phone.press("Speed: steady")
    expect(phone.page.get_by_role("button", name="Speed: fast")).to_be_visible()
    phone.press("Run by itself")
    table.until(lambda shot: shot["actors"] == [1])
    table.act(1, "flip")
    table.until(lambda shot: shot["actors"] == [1])

    phone.press("Run by itself")
    table.act(1, "flip")
    caught_up(phone, table)
    stopped = phone.version()
    phone.page.clock.run_for(2500)
    # A flip would end the beckoning at once, and until the version has moved on.
    assert phone.page.locator(f".table[data-version='{stopped}'] .beckoning").count() == 1


def test_one_who_is_out_is_told_and_may_skip_to_the_result(device, server, tmp_path):
    # Its bots are so slow that only a skip ends the game.
    others = ("8C 8D 8H 8S", "9C 9D 9H 9S", "TC TD TH TS", "JC JD JH JS", "QC QD QH QS")
    deal = dealing("7C 7D 7H 7S", *others, "KC KD AH AS", "AC AD KH KS")
    (tmp_path / "stacked.json").write_text(json.dumps(deal))
    with Server(tmp_path, pace=60, command=server.command) as slow:
        phone = device(on=slow)
        table = sit_with_others(phone, slow, "war", 8, options={"tricks": 60})
        play_until(table, lambda shot: shot["view"]["tricks"] == 4)
        expect(toast(phone)).to_have_text("You have no cards left, so you are out.")
        expect(phone.page.locator(".bubble")).to_have_text(["Out"] * 6)
        expect(phone.page.locator(".controls button")).to_have_count(0)

        for seat in (6, 7):
            table.ok("PUT", f"/seats/{seat}", {"kind": "bot:random"}, "host")
        phone.press("Skip to the result")
        expect(phone.page.locator(".result")).to_be_visible()
        phone.page.close()


def test_long_names_keep_to_their_mats(device, server):
    phone = device()
    sit_with_others(phone, server, "war", 8, name=LONG_NAME)
    widths = "(all) => all.map((each) => each.getBoundingClientRect().width)"
    plates, mats = (phone.page.eval_on_selector_all(part, widths) for part in (".stage .plate", ".war-mat"))
    assert max(plates) < min(mats)
