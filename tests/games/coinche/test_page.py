"""Coinche in the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.card_tables import (
    LONG_NAME,
    TRICKS_DEAL,
    caught_up,
    legal,
    news,
    play_until,
    sit_with_others,
    tap_card,
    toast,
)

pytestmark = pytest.mark.full


def test_the_contract_is_bid_on_the_felt_and_stays_in_sight(device, server, stack):
    stack(*TRICKS_DEAL)
    phone = device()
    table = sit_with_others(phone, server, "coinche", 4, seat=1, rules="traditional")
    table.act(3, "pass")
    assert legal(phone) == {"trump C", "trump D", "trump H", "trump S", "notrump"}
    assert phone.serious_violations() == []
    tap_card(phone, "TH")
    expect(toast(phone)).to_have_text("The bidding comes first.")

    phone.tap("trump D")
    table.until(lambda shot: shot["actors"] == [0])
    table.act(0, "double")
    table.act(3, "pass")
    assert legal(phone) == {"redouble", "pass"}
    phone.tap("redouble")
    table.until(lambda shot: shot["actors"] == [0])
    hand = "(all) => all.map((each) => [each.getBoundingClientRect().left, each.dataset.card])"
    caught_up(phone, table)
    order = [name for _, name in sorted(phone.page.eval_on_selector_all("[data-card][aria-label]", hand))]
    assert order == ["QD", "JD", "9S", "8S", "TH", "7H", "QC", "JC"]
    table.act(0, "KH")
    assert legal(phone) == {"TH"}
    expect(phone.page.locator(".chip.terms > span > *")).to_have_text(["diamonds", "Honza", "redoubled"])
    expect(phone.page.locator(".bubble")).to_have_count(0)


def test_the_score_sheet_has_a_line_for_each_deal_even_after_a_reload(device, server):
    phone = device().open_table("coinche", ["here", *["bot:random"] * 3], options={"deals": 2})
    path = f"/api/tables/{phone.table}"
    play(phone, until=lambda: "score" in news(phone).inner_text() and phone.moves())
    events = server.request("GET", path, since=0).json()["events"]
    (score,) = [event for event in events if event["type"] == "score"]

    phone.page.reload()
    phone.press("Score sheet")
    sheet = phone.page.locator(".score-sheet")
    expect(sheet.locator("caption")).to_have_text("The game lasts 2 deals.")
    expect(sheet.locator("tbody td b")).to_have_text([f"+{points}" for points in score["scored"]])
    expect(sheet.locator("tfoot td")).to_have_text([str(total) for total in score["totals"]])
    assert phone.serious_violations() == []


@pytest.mark.parametrize(("locale", "label"), [("en", "Score sheet"), ("cs", "Zápis bodů")])
def test_the_score_sheet_breaks_no_word_on_a_phone(device, server, stack, locale, label):
    stack(*TRICKS_DEAL)
    phone = device(locale=locale)
    table = sit_with_others(phone, server, "coinche", 4, name=LONG_NAME, rules="traditional")
    table.act(3, "trump D")
    play_until(table, lambda shot: shot["view"]["deals_played"])
    caught_up(phone, table)
    phone.press(label)
    trumps = phone.page.locator(".score-sheet .terms b")
    assert trumps.evaluate("(word) => word.scrollWidth <= word.clientWidth")
    assert phone.broken_words() == []
