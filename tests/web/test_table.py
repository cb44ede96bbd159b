import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.server import Table, eventually


def steps(server, device):
    return Table(server, device.table).record()["steps"]


def as_host(host, *labels):
    for label in ("Menu", "The host's controls", *labels):
        host.press(label)


@pytest.fixture
def pair(device):
    """Eva, the host, and Ota, at a table of Little Horses."""
    eva = device("desktop").open_table("horses", ["here", "invited"])
    ota = device().join(eva.table, "Ota")
    eva.wait_for_move()
    return eva, ota


def test_a_double_tap_acts_once(device, server, stack):
    stack("1", "1")
    desktop = device("desktop").open_table("horses", ["here", "here"])
    (die,) = desktop.wait_for_move()
    desktop.page.evaluate(
        "({ x, y }) => { const die = document.elementFromPoint(x, y).closest('button');"
        " die.click(); die.click() }",
        die,
    )
    expect(desktop.page.locator(".log")).to_contain_text("cannot play the 1: only a six brings a horse out")
    assert steps(server, desktop) == ["0 roll", "* 1"]


def test_an_illegal_tap_names_the_rule_in_the_pages_language(device, stack):
    stack("6", "2")
    phone = device(locale="cs").open_table("horses", ["here", "here"])
    for move in ("roll", "enter", "roll"):
        phone.tap(move)
    phone.page.wait_for_selector("[data-move='move 1']")
    phone.page.get_by_label("Eva: koník v ohradě").first.tap(force=True)
    expect(phone.page.locator(".toast")).to_have_text("Koníka lze nasadit jen na šestku.")


def test_a_sole_move_can_play_itself_but_a_throw_never_does(device, server, stack):
    stack("6")
    phone = device(autoplay=True).open_table("horses", ["here", "here"])
    phone.tap("roll")
    expect(phone.page.locator(".log")).to_contain_text("brings out a horse")
    phone.wait_for_move()
    assert steps(server, phone) == ["0 roll", "* 6", "0 enter"]


def test_a_move_can_be_confirmed_or_cancelled(device, server):
    phone = device(confirm=True).open_table("manille")
    card = phone.wait_for_move()[0]["move"]
    version = phone.version()
    phone.tap(card)
    phone.press("Cancel")
    phone.tap(card)
    assert Table(server, phone.table).look()["version"] == version
    phone.press("Confirm the move")
    eventually(lambda: Table(server, phone.table).look()["version"] > version)


def test_a_take_back_needs_consent_and_keeps_the_throw(stack, pair, server):
    stack("6")
    eva, ota = pair
    eva.tap("roll")
    eva.tap("enter")
    eva.press("Take back my move")
    ota.press("No")
    expect(eva.page.locator(".toast")).to_have_text("Ota does not agree, so the move stays.")
    eva.press("Take back my move")
    ota.press("Yes")
    eva.page.wait_for_selector("[data-move=enter]")
    assert steps(server, eva) == ["0 roll", "* 6"]
    expect(ota.page.locator(".log p").last).to_have_text("Eva takes back a move.")


def test_on_a_shared_device_the_last_move_can_be_taken_back_after_the_turn_has_passed(device, server):
    phone = device().open_table("draughts", ["here", "here"])
    phone.tap("from 32")
    phone.tap("to 28")
    phone.page.wait_for_selector("[data-move='from 19']")
    phone.press("Take back my move")
    phone.press("Yes")
    phone.page.wait_for_selector("[data-move='from 32']")
    assert steps(server, phone) == []


def test_a_hint_is_marked_on_the_board_and_seen_by_the_table(stack, pair):
    stack("6", "3", "1", "1", "1", "6")
    eva, ota = pair
    play(eva, ota, until=lambda: len({control["move"] for control in eva.moves()}) > 1)
    eva.page.get_by_role("button", name="Hint").click()
    expect(eva.page.locator(".horse.suggested")).to_have_count(1, timeout=120_000)
    expect(ota.page.locator(".log p").last).to_have_text("Eva takes a hint.")


def test_the_host_hands_an_absent_players_seat_to_a_bot_and_gives_it_back(pair):
    eva, ota = pair
    table = ota.table
    ota.page.goto("about:blank")
    expect(eva.page.locator(".plate.away")).to_contain_text("Ota")
    play(eva, until=eva.page.locator(".banner").count)
    eva.press("Hand to a bot")
    eva.wait_for_move()

    ota.visit(f"t/{table}")
    eva.press("Give the seat back")
    play(eva, until=ota.moves)


def test_the_host_pauses_renames_ends_and_deletes(pair):
    eva, ota = pair
    as_host(eva)
    eva.page.get_by_role("switch", name="Pause the game").click()
    expect(ota.page.locator(".banner")).to_contain_text("paused")
    eva.press("Rename: Ota")
    eva.page.get_by_role("textbox").fill("<b>Ota</b>")
    eva.press("Rename")
    expect(ota.page.locator(".plate b")).to_have_text(["Eva", "<b>Ota</b>"])
    eva.press("Close")
    assert eva.moves() == []
    eva.press("Go on")
    eva.wait_for_move()

    as_host(eva, "End the game", "End the game")
    expect(ota.page.locator(".result")).to_contain_text("The host has ended the game")
    eva.page.wait_for_selector(".result")
    eva.press("Close")
    as_host(eva, "Delete the table", "Delete the table")
    expect(ota.page.locator(".notice")).to_contain_text("no such table")


def test_a_rematch_that_all_tap_at_once_is_one_table_and_then_another_game_follows(device):
    eva = device("desktop").open_table("horses", ["here", "invited"], options={"pieces": 1, "track": 40})
    ota, screen = device().join(eva.table, "Ota"), device("sideways").visit(f"t/{eva.table}")
    screen.press("Just watch, or be the shared screen")
    play(eva, ota)
    first = eva.table
    for each in (eva, ota):
        each.page.locator(".result .primary").evaluate("(button) => button.click()")
    ota.wait_for_move()
    screen.page.wait_for_url(ota.page.url)
    assert first != eva.table == ota.table

    as_host(eva, "End the game", "End the game")
    expect(eva.page.locator(".result")).to_contain_text("1 win at this table")
    eva.press("Another game")
    eva.page.locator("[data-game=manille]").click()
    ota.page.wait_for_selector(".result")
    ota.press("Join it")
    for each in (eva, ota, screen):
        each.page.wait_for_selector(".table[data-game=manille][data-status=playing]")


def test_a_shared_screen_shows_the_board_and_the_invitation_and_a_code_finds_it(device):
    screen = device("tv").open_table("horses", ["invited", "invited"])
    expect(screen.page.locator(".board")).to_be_visible()
    screen.page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth > 0")
    link = screen.page.get_by_role("textbox", name="The table's link").input_value()
    assert link.endswith(f"/t/{screen.table}")
    assert not re.search(r"localhost|127\.0", link)

    phone = device().visit()
    phone.press("Join with a code")
    phone.page.get_by_role("textbox").fill(screen.page.locator(".code").inner_text().lower())
    phone.press("Join")
    phone.page.get_by_label("Your name").fill("Eva")
    phone.press("Take a seat")
    screen.press("Hand to a bot: Seat 2")
    phone.wait_for_move()
    expect(screen.page.locator(".lobby")).to_be_hidden()


def test_an_invitation_that_nobody_follows_offers_the_likely_causes(device):
    phone = device()
    phone.page.clock.install()
    phone.open_table("horses", ["here", "invited"]).page.wait_for_selector(".qr")
    expect(phone.page.locator(".trouble")).to_be_hidden()
    phone.page.clock.fast_forward(30_000)
    expect(phone.page.locator(".trouble")).to_be_visible()
    expect(phone.page.locator(".trouble")).to_contain_text("firewall")


def test_an_invitation_that_cannot_work_names_the_cause(device, server):
    desktop = device("desktop")
    desktop.base = f"http://127.0.0.1:{server.port}/"
    desktop.open_table("horses", ["here", "invited"])
    expect(desktop.page.locator(".invitation")).to_contain_text("--host 127.0.0.1")


def test_resigning_says_what_it_costs(device):
    phone = device().open_table("draughts")
    phone.press("Menu")
    phone.press("Resign")
    expect(phone.page.locator(".sheet")).to_contain_text("You lose this game.")


def test_a_name_that_is_at_the_table_is_not_taken_again(device, server):
    eva = device().open_table("horses", ["here", "invited"])
    other = device().visit(f"t/{eva.table}")
    other.page.get_by_label("Your name").fill("EVA ")
    other.press("Take a seat")
    expect(other.page.locator(".toast")).to_contain_text("Choose another name")
    assert not Table(server, eva.table).look()["seats"][1]["taken"]


def test_a_connected_player_is_asked_for_their_seat_and_told_when_it_has_gone(device, server):
    screen = device("desktop").open_table("horses", ["invited", "bot:random"])
    ota = device().join(screen.table, "Ota")
    ota.wait_for_move()
    ota.press("Menu")
    expect(ota.page.locator(".menu")).to_contain_text(Table(server, ota.table).look()["code"])
    ota.press("Close")

    screen.press("Menu")
    screen.press("Take a seat")
    screen.press("I am Ota")
    expect(screen.page.locator(".lobby")).to_contain_text("Ota is connected on another device")
    ota.press("No")
    expect(screen.page.locator(".toast")).to_contain_text("The answer is no")
    assert ota.wait_for_move()

    screen.press("I am Ota")
    ota.press("Yes")
    expect(ota.page.locator(".banner")).to_contain_text("Ota now plays on another device.")
    screen.wait_for_move()


def test_a_link_that_only_watches_offers_no_seat(device):
    host = device("desktop").open_table("horses", ["here", "invited"])
    as_host(host, "A link that only watches")
    link = host.page.locator(".sheet").get_by_role("textbox", name="The table's link").input_value()
    watcher = device().visit(f"t/{link.rpartition('/')[2]}")
    expect(watcher.page.locator(".lobby li")).to_have_count(2)
    expect(watcher.page.locator(".lobby button:visible")).to_have_count(0)
    assert host.table not in watcher.page.content()
