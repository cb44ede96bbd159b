"""Cheat and Kent in the page, where several act at once."""

import re

from playwright.sync_api import expect

from tests.support.card_tables import card, caught_up, dealing, legal, news, sit_with_others, tap_card, toast

KENT_DEAL = (
    *dealing("7C 7D 7H 8C", "9C 9D TC TD", "JC JD QC QD", "KC KD AC AD"),
    *("7S", "8S", "9S", "TS"),
)


def test_a_second_card_is_slipped_only_on_purpose(device, server, stack):
    stack(*dealing("2C", "3C", "4C", "5C"), *dealing("2D", "3D", "4D", "5D"))
    phone = device()
    table = sit_with_others(phone, server, "cheat", 4)
    phone.tap("2C")
    phone.tap("2D")
    assert {move for move in legal(phone) if " " in move} == {f"play 2D {suit}" for suit in "CDHS"}

    phone.settle()
    phone.press("Slip one under")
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
    stack(*dealing("2C", "3C", "4C", "5C"), *dealing("2D", "3D", "4D", "5D"))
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
