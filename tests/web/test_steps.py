"""Choosing a finer level, and being offered the next."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import play

WON, LOST = ("W:W28:B23", ["to 19", "from 28"]), ("W:W32:B17,22", ["to 27", "from 32"])


def finish(phone, level, ending):
    position, taps = ending
    phone.open_table("draughts", ["here", f"bot:{level}"], position=position, settings={"pace": "none"})
    play(phone, choose=lambda moves: next((tap for tap in taps if tap in moves), None), seconds=60)


@pytest.mark.parametrize(("ending", "step"), [(WON, 3), (LOST, 1)], ids=["wins", "losses"])
def test_after_three_in_a_row_the_next_step_is_offered_and_kept(device, ending, step):
    phone = device()
    offer = phone.page.locator(".next-step")
    for _ in range(2):
        finish(phone, "medium", ending)
    phone.page.reload()
    expect(phone.page.locator(".result")).to_be_visible()
    expect(offer).to_have_count(0)
    finish(phone, "medium", ending)
    expect(offer).to_be_visible()
    assert phone.cramped() == []
    table = phone.table
    phone.press(f"Play step {step}")
    phone.page.wait_for_url(lambda url: table not in url)
    seats = phone.page.evaluate(
        "async (id) => (await (await fetch(`../api/tables/${id}`)).json()).seats", phone.table
    )
    assert [seat["level"] for seat in seats] == [str(step), None]
    phone.visit().page.locator(".tile[data-game=draughts]").tap()
    expect(phone.page.get_by_label("Or choose more finely")).to_have_value(str(step))


def test_a_step_and_a_named_level_clear_each_other(device):
    phone = device().visit()
    phone.page.locator(".tile[data-game=draughts]").tap()
    finer, chosen = phone.page.get_by_label("Or choose more finely"), phone.page.locator(".segments :checked")
    finer.select_option("5")
    expect(chosen).to_have_count(0)
    phone.page.get_by_label("Hard", exact=True).tap()
    expect(finer).to_have_value("")
    assert phone.cramped() == []
