"""Patience in the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.card_tables import card, caught_up, double_tap, legal, sit_with_others, tap_card, toast
from truhla.games.patience.rules import LAYOUT

pytestmark = pytest.mark.full


def swapped(first, second):
    return [{first: second, second: first}.get(each, each) for each in LAYOUT]


def test_only_a_swap_that_turned_up_nothing_can_be_undone(device, stack):
    stack(*swapped("AC", "KC"))
    phone = device().open_table("patience")
    undo = phone.page.get_by_role("button", name="Take back my move")
    phone.tap("turn 1")
    expect(card(phone, "KC")).to_be_visible()
    tap_card(phone, "KC")
    expect(toast(phone)).to_have_text("First the ace of clubs must lie face up in its place.")
    expect(undo).to_have_count(0)

    phone.tap("turn 2")
    phone.tap("swap 2 1")
    expect(card(phone, "AC")).to_have_accessible_name("ace of clubs, in its place")
    undo.tap()
    expect(card(phone, "AC")).to_have_accessible_name("ace of clubs, in the place of the king of clubs")
    expect(phone.page.locator(".patience-figures b")).to_have_text(["2", "62", "–"])


def test_a_double_tap_does_not_move_the_card_that_takes_the_place(device, server, stack):
    stack("QC", "AC", "KC", *LAYOUT[3:])
    phone = device(motion="none")
    table = sit_with_others(phone, server, "patience", 1)
    table.act(0, "turn 2")
    caught_up(phone, table)
    phone.page.evaluate("addEventListener('click', ({ target }) => (window.hit = target.closest('button')))")
    double_tap(phone, "swap 2 1")
    assert phone.page.evaluate("hit") is None
    table.until(lambda shot: shot["view"]["cards"][:3] == ["AC", "QC", None])


def test_the_best_score_at_patience_is_kept_for_the_next_game(device, stack):
    stack(*LAYOUT)
    phone = device("narrow").open_table("patience")
    assert len(legal(phone)) == 32
    play(phone)
    phone.open_table("patience")
    expect(phone.page.locator(".patience-figures b")).to_have_text(["0", "64", "32"])


def test_the_chain_is_played_from_the_reserves_and_can_be_lost(device, stack):
    stack(*[{"7C": "AC", "AC": "7C"}.get(each, each) for each in swapped("KS", "QS")])
    phone = device().open_table("patience", rules="chain")
    assert legal(phone) == {"turn 8", "turn 16", "turn 24", "turn 32"}
    phone.tap("turn 8")
    expect(card(phone, "AC")).to_have_accessible_name("Lay the ace of clubs in its place")
    play(phone)
    expect(phone.page.locator(".sheet")).to_contain_text("The fourth seven came too soon.")
    expect(phone.page.locator(".patience-figures b")).to_have_text(["9", "30", "30"])
