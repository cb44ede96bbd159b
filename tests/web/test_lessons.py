"""Every lesson, done by following its marks."""

import pytest
from playwright.sync_api import expect

import truhla
from tests.support.lessons import await_done, await_move, go_through, open_lesson
from tests.support.sampled import sampled

QUICK = {("goose", "leaflet"), ("manille", "leaflet")}
LESSONS = [
    sampled(game, rules, quick=(game, rules) in QUICK)
    for game in truhla.catalog()
    for rules in truhla.load(game).presets
]


@pytest.mark.parametrize(("game", "rules"), LESSONS)
def test_a_lesson_fits_a_phone_and_ends_in_a_game_against_easy(device, server, game, rules):
    phone = device(locale="cs")

    def fits(scene, stage):
        assert not phone.scrolls(), scene["name"]
        assert phone.broken_words() == []

    go_through(phone, open_lesson(phone, server, game, rules, "cs"), fits)
    phone.page.locator(".controls .primary").click()
    phone.page.wait_for_selector(".table[data-version]")
    table = server.request("GET", f"/api/tables/{phone.table}").json()
    assert (table["game"], table["rules"]) == (game, rules)
    assert [seat["level"] for seat in table["seats"]] == [None] + ["easy"] * (table["players"] - 1)


def test_a_lesson_is_done_by_keys_and_found_again_where_it_was_left(device, server):
    desktop = device("desktop")
    first, second, *_ = open_lesson(desktop, server, "goose")
    await_move(desktop, first["moves"][0])
    assert desktop.serious_violations() == []
    for move in first["moves"]:
        await_move(desktop, move)
        assert desktop.step_by_keys()
    await_done(desktop)
    open_lesson(desktop, server, "goose")
    await_move(desktop, second["moves"][0])


def test_a_wrong_move_gets_the_rule_and_another_try(device, server):
    phone = device()
    move = open_lesson(phone, server, "draughts", "international")[0]["moves"][0]
    await_move(phone, move)
    phone.page.locator("[data-square='19']").first.tap(force=True)
    expect(phone.page.locator(".toast")).to_be_visible()
    await_move(phone, move)


def test_a_guest_is_offered_the_lesson_once_and_is_fetched_when_the_game_starts(device):
    host = device("desktop").open_table("goose", ["here", "invited", "invited"])
    guest = device().join(host.table, "Ota")
    guest.page.locator(".lesson-offer").tap()
    guest.page.wait_for_selector(".lesson")
    host.press("Hand to a bot: Seat 3")
    guest.page.wait_for_selector(".table[data-status=playing]")
    guest.visit().page.locator("[data-game=goose]").tap()
    guest.page.wait_for_selector(".sheet")
    expect(guest.page.locator(".lesson-offer")).to_have_count(0)
