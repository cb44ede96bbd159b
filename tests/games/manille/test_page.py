"""Manille in the page."""

import pytest
from playwright.sync_api import expect

from tests.support.card_tables import (
    TRICKS_DEAL,
    Film,
    card,
    caught_up,
    freeze_at,
    legal,
    news,
    play_until,
    prompt,
    sit_with_others,
    tap_card,
    tap_label,
    toast,
)


def test_only_legal_cards_are_marked_and_another_names_the_rule(device, server, stack):
    stack(*TRICKS_DEAL)
    phone = device(locale="cs")
    table = sit_with_others(phone, server, "manille", 4, seat=1)
    expect(phone.page.locator(".chip.terms")).to_contain_text("piky")
    expect(card(phone, "TS")).to_be_visible()
    table.act(0, "KH")
    assert legal(phone) == {"TH"}
    expect(news(phone)).to_contain_text("Player 0 hraje srdcového krále.")

    tap_card(phone, "JC")
    expect(toast(phone)).to_have_text("Musíš přiznat barvu: srdce.")
    tap_card(phone, "7H")
    expect(toast(phone)).to_have_text("Soupeřovu kartu musíš přebít.")
    assert table.look()["view"]["trick"] == ["KH"]


def test_the_hand_runs_from_the_best_trump_down_and_the_winning_card_is_marked(device, server, stack):
    stack(*TRICKS_DEAL)
    phone = device()
    table = sit_with_others(phone, server, "manille", 4, seat=3)
    cards = "(all) => all.sort((a, b) => a.style.zIndex - b.style.zIndex).map((each) => each.dataset.card)"
    assert phone.page.eval_on_selector_all(".trump", cards) == ["TS", "AS", "KS"]
    phone.press("Last trick")
    expect(toast(phone)).to_have_text("Nobody has taken a trick yet.")

    for seat, played, winning in ((0, "KH", "KH"), (1, "TH", "TH"), (2, "8H", "TH")):
        table.act(seat, played)
        caught_up(phone, table)
        assert phone.page.eval_on_selector_all(".winning", cards) == [winning]
    tap_label(phone, "Player 1: ten of hearts")
    expect(toast(phone)).to_have_text("Player 1: ten of hearts, winning the trick")
    tap_label(phone, "Player 0 has 7 cards")
    expect(toast(phone)).to_have_text("These cards are not yours: Player 0 holds them.")


@pytest.mark.full
def test_a_finished_trick_stays_to_be_read_without_motion_and_can_be_seen_again(device, server, stack):
    stack(*TRICKS_DEAL)
    phone = device(motion="none")
    table = sit_with_others(phone, server, "manille", 4, seat=3)
    for seat, played in enumerate(("KH", "TH", "8H")):
        table.act(seat, played)
    caught_up(phone, table)
    film = Film(phone, trick="[data-card$=H][aria-label*=': ']", winning=".winning", lit=".prompt.mine")
    phone.tap("JH")
    table.until(lambda shot: shot["actors"] == [1])
    caught_up(phone, table)
    assert film.seconds(trick=["8H", "JH", "KH", "TH"], winning=["TH"], lit=[]) > 1
    expect(phone.page.locator(".tricks-score")).to_have_accessible_name(
        "Player 1 and Ota: 10 in this deal, 0 in all. Player 0 and Player 2: 0 in this deal, 0 in all."
    )

    phone.press("Last trick")
    trick = phone.page.locator(".last-trick li")
    expect(trick).to_have_text(["Player 0", "Player 1takes it", "Player 2", "Ota"])
    expect(trick.first.get_by_role("img")).to_have_accessible_name("king of hearts")
    assert phone.serious_violations() == []


def test_while_a_deal_is_scored_the_sheets_tell_of_its_end_and_no_card_is_asked_for(device, server, stack):
    stack(*TRICKS_DEAL)
    phone = device()
    table = sit_with_others(phone, server, "manille", 4)
    play_until(table, lambda shot: sum(shot["view"]["sizes"]) == 1)
    caught_up(phone, table)
    freeze_at(phone, 2400)
    play_until(table, lambda shot: shot["view"]["deals_played"])
    eighth = [event for event in table.look(since=0)["events"] if event["type"] == "trick"][7]
    expect(phone.page.locator(".proclamation")).to_be_visible()
    expect(prompt(phone)).to_have_text("")

    phone.press("Last trick")
    taker = phone.page.locator(".last-trick li").nth((eighth["seat"] - eighth["leader"]) % 4)
    expect(taker).to_contain_text("takes it")
    shown = "(all) => all.map((each) => each.dataset.card)"
    assert phone.page.eval_on_selector_all(".last-trick .playing-card", shown) == eighth["cards"]
    phone.press("Close")
    phone.press("Score sheet")
    expect(phone.page.locator(".score-sheet tbody tr")).to_have_count(1)
