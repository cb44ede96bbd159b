"""Kent in the page."""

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

KENT_DEAL = (
    *dealing("7C 7D 7H 8C", "9C 9D TC TD", "JC JD QC QD", "KC KD AC AD"),
    *("7S", "8S", "9S", "TS"),
)


def kent_table(phone, server, stack, **settings):
    stack(*KENT_DEAL)
    table = sit_with_others(phone, server, "kent", 4, settings=settings)
    table.act(1, "signal nod")
    phone.tap("signal wink")
    expect(card(phone, "TS")).to_be_attached()
    return table


def test_a_countdown_holds_back_the_cards_after_the_deal_and_after_a_sweep(device, server, stack):
    phone = device()
    table = kent_table(phone, server, stack, countdown="quick")
    count = phone.page.locator(".kent-count:not(.leaving)")
    expect(count).to_be_visible()
    phone.tap("8C")
    phone.tap("swap 8C 7S")
    expect(count).to_have_count(0)
    expect(card(phone, "7S")).to_have_accessible_name("In your hand: seven of spades")

    phone.tap("done")
    table.until(lambda shot: shot["view"]["done"] == [0])
    for seat in (1, 2, 3):
        table.act(seat, "done")
    phone.page.wait_for_function(
        "() => document.querySelector('.kent-count:not(.leaving)')"
        " && document.querySelectorAll('.resting:not([data-move], .leaving)').length === 4"
    )


def test_the_slower_of_two_grabs_is_told_gently_and_keeps_its_card(device, server, stack):
    phone = device()
    held = []

    def delay_swaps(socket):
        line = socket.connect_to_server()
        socket.on_message(lambda text: held.append((line, text)) if "swap" in text else line.send(text))

    phone.page.route_web_socket("**/ws", delay_swaps)
    table = kent_table(phone, server, stack)
    phone.tap("8C")
    phone.tap("swap 8C 7S")
    expect(card(phone, "7S")).to_have_accessible_name("In your hand: seven of spades")
    table.act(1, "swap 9C 7S")
    for line, text in held:
        line.send(text)
    expect(toast(phone)).to_have_text("Somebody was a little quicker. Try another card.")
    expect(card(phone, "8C")).to_have_accessible_name("In your hand: eight of clubs")
    expect(card(phone, "9C")).to_have_accessible_name("On the table: nine of clubs")
    expect(card(phone, "7S")).to_have_count(0)


def test_the_gentle_pace_rests_a_player_between_swaps(device, server, stack):
    phone = device()
    kent_table(phone, server, stack, gentle=True)
    phone.tap("8C")
    phone.tap("swap 8C 7S")
    expect(phone.page.locator(".bubble")).to_have_text("Catch your breath")
    phone.tap("7C")
    phone.tap("swap 7C 9S")
    expect(card(phone, "9S")).to_have_accessible_name("In your hand: nine of spades")


def test_a_sign_shows_on_a_face_for_a_moment_and_leaves_no_line(device, server, stack):
    phone = device()
    table = kent_table(phone, server, stack)
    before = news(phone).inner_html()
    phone.page.evaluate(
        """() => { window.signs = new Set(); new MutationObserver(() => signs.add([
          document.querySelector(".kent-face[data-seat='2'] > svg").dataset.sign ?? "",
          document.querySelector(".stage [aria-live]").textContent,
        ].join())).observe(document.querySelector(".stage"), { subtree: true, attributes: true }) }"""
    )
    table.act(2, "gesture wink")
    caught_up(phone, table)
    expect(phone.page.locator(".kent-face > [data-sign]")).to_have_count(0)
    assert "wink,Player 2 winks" in phone.page.evaluate("[...signs]")
    expect(phone.page.locator(".stage [aria-live]")).to_be_empty()
    assert news(phone).inner_html() == before

    tap_card(phone, "7S")
    phone.tap("swap 8C 7S")
    table.until(lambda shot: "8C" in shot["view"]["table"])
    table.act(2, "kent")
    expect(news(phone)).to_contain_text("Eva and Player 2 score 1 point.")


def test_four_of_a_kind_ask_for_the_sign_and_a_call_on_them_is_explained(device, server, stack):
    phone = device(motion="none", confirm=True)
    table = kent_table(phone, server, stack)
    expect(prompt(phone)).to_have_text("Collect four of a kind")
    table.act(0, "swap 8C 7S")
    expect(prompt(phone)).to_have_text("Four of a kind! Give your sign: wink")
    expect(phone.page.locator(".kent-sign.due")).to_have_attribute("data-move", "gesture wink")
    meanings = ["new cards", "partner has 4", "both have 4", "a rival has 4"]
    expect(phone.page.locator(".controls .detail")).to_have_text(meanings)

    phone.tap("kent")
    table.act(1, "swap 9C 8S")
    caught_up(phone, table)
    assert table.look()["view"]["totals"] == [0, 0]
    film = Film(phone, call=".kent-call > *", lit=".prompt.mine")
    phone.tap("confirm")
    table.until(lambda shot: shot["view"]["totals"] == [0, 1])
    caught_up(phone, table)
    why = "Player 2 does not have four of a kind. Whoever has four gives the sign, and the partner calls."
    assert film.seconds(call=["Eva is wrong", "Kent!", why], lit=[]) > 3.5


def test_a_call_is_told_with_its_reason(device, server, stack):
    phone = device()
    for seat, call, why in (
        (0, "stop", "wrong. Neither Player 1 nor Player 3 has four of a kind."),
        (0, "double", "wrong. Player 2 does not have four of a kind."),
        (1, "stop", "right. Eva has four of a kind."),
    ):
        table = kent_table(phone, server, stack)
        table.act(0, "swap 8C 7S")
        table.act(seat, call)
        expect(news(phone)).to_contain_text(why)


def test_a_tap_that_can_do_nothing_says_why(device, server, stack):
    phone = device()
    table = kent_table(phone, server, stack)
    table.act(0, "done")
    caught_up(phone, table)
    phone.page.locator(".controls button", has_text="None").tap()
    expect(toast(phone)).to_have_text("You have said so already.")
    with table.socket(1), table.socket(2), table.socket(3):
        expect(phone.page.locator(".banner")).to_have_count(0)
        tap_label(phone, "Player 2")
    expect(toast(phone)).to_contain_text("Watch whether Player 2 makes a sign.")
