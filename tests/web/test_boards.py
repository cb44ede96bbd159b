"""What is special to each board game's view."""

import re

from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.server import Table, eventually

TWO_HERE = ["here", "here"]
#: A backgammon position with one checker left on each side.
ONE_EACH = "BAAACAAAAAAAAA"


def steps(server, device):
    return Table(server, device.table).record()["steps"]


def centre(device, selector):
    box = device.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(device, origin, target):
    mouse = device.page.mouse
    mouse.move(*centre(device, origin))
    mouse.down()
    mouse.move(*centre(device, target), steps=4)
    expect(device.page.locator(".ghost")).to_have_count(1)
    mouse.up()


def square(number):
    return f"[data-square='{number}']"


def test_a_draughts_piece_can_be_dragged_and_a_bad_drop_returns_and_says_why(device, server):
    desktop = device("desktop").open_table("draughts", TWO_HERE)
    desktop.wait_for_move()
    drag(desktop, square(32), square(23))
    expect(desktop.page.locator(".toast")).to_have_text("A man steps one square diagonally forward.")
    drag(desktop, square(32), square(28))
    eventually(lambda: steps(server, desktop) == ["0 32-28"])
    expect(desktop.page.locator(".recent")).to_have_count(2)
    expect(desktop.page.locator(".move-list")).to_have_text("1.32-28")


def test_a_multiple_capture_is_tapped_landing_by_landing_and_the_taken_fade_at_its_end(device, server):
    phone = device().open_table("draughts", TWO_HERE, position="W:W33,50:B28,18,17,1")
    expect(phone.page.locator(".forced")).to_have_count(1)
    phone.page.locator(square(50)).tap(force=True)
    expect(phone.page.locator(".toast")).to_contain_text(
        "compulsory: play a marked piece (rules: As in the box)"
    )
    phone.tap("from 33")
    phone.tap("to 22")
    expect(phone.page.locator(".jumped")).to_have_count(1)
    assert {control["move"] for control in phone.moves()} == {"to 11", "to 13"}
    phone.tap("to 13")
    eventually(lambda: steps(server, phone) == ["0 33x22x13"])
    expect(phone.page.locator("[data-king]")).to_have_count(4)


def test_black_sits_at_the_bottom_of_a_board_that_flips_with_a_clock_and_czech_squares(device):
    clock = {"clock": {"minutes": 5, "increment": 3}}
    phone = device().open_table("draughts", ["bot:random", "here"], rules="czech", settings=clock)
    phone.wait_for_move()
    expect(phone.page.locator(square(29))).to_have_text("a1")
    assert centre(phone, square(1))[1] > centre(phone, square(29))[1]
    phone.press("Menu")
    phone.press("Flip the board")
    assert centre(phone, square(1))[1] < centre(phone, square(29))[1]
    expect(phone.page.locator("[data-seat='1'] .plate-clock")).to_have_text(re.compile(r"4:\d\d"))


def test_a_draw_is_offered_and_declined_and_the_game_is_resigned_downloaded_and_played_on(device, server):
    white = device("desktop").open_table("draughts", ["here", "invited"])
    black = device().join(white.table, "Ota")
    white.wait_for_move()
    for label in ("Menu", "Offer a draw", "Offer a draw"):
        white.press(label)
    black.tap("decline")
    white.tap("from 32")
    white.tap("to 28")
    black.wait_for_move()
    for label in ("Menu", "Resign", "Resign"):
        black.press(label)
    expect(white.page.locator(".sheet h2")).to_have_text("Eva wins")

    white.press("Look back at the game")
    white.press("To the end")
    white.press("One move back")
    white.press("Menu")
    with white.page.expect_download() as download:
        white.press("Download as PDN")
    assert "1. 32-28" in download.value.path().read_text()
    for label in ("Menu", "Play on from here", "Open the table"):
        white.press(label)
    white.page.wait_for_selector(".table[data-status=playing]")
    assert Table(server, white.table).record()["position"].startswith("B:W28,31,33")


def test_the_tools_stay_where_they_are_when_a_games_buttons_go(device, stack):
    stack("6-1")
    desktop = device("desktop").open_table("backgammon", TWO_HERE)
    for move in ("from 8", "to 7", "from 13"):
        desktop.tap(move)
    hint = desktop.page.get_by_role("button", name="Hint")
    place = hint.bounding_box()
    desktop.tap("done")
    expect(desktop.page.get_by_role("button", name="Take back my move")).to_be_visible()
    assert hint.bounding_box() == place


def test_a_double_click_on_the_last_move_does_not_land_on_the_rematch(device, server, stack):
    stack("6-1")
    desktop = device("desktop", motion="normal").open_table("backgammon", TWO_HERE, position=ONE_EACH)
    done = desktop.page.get_by_role("button", name="Done")
    play(desktop, until=lambda: done.count() and done.get_attribute("data-move"))
    asked = []
    desktop.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    done.click()
    rematch = desktop.page.locator(".controls").get_by_role("button", name="Rematch")
    rematch.wait_for()
    desktop.page.mouse.down(click_count=2)
    desktop.page.mouse.up(click_count=2)
    desktop.page.wait_for_selector(".result")
    assert "next" not in asked


def test_a_backgammon_play_is_made_step_by_step_taken_back_and_confirmed(device, server, stack):
    stack("6-1")
    desktop = device("desktop").open_table("backgammon", TWO_HERE)
    desktop.tap("from 13")
    expect(desktop.page.locator(".die.used")).to_have_count(1)
    desktop.press("Done")
    expect(desktop.page.locator(".toast")).to_contain_text("Both dice must be played")
    desktop.press("Step back")
    expect(desktop.page.locator(".die.used")).to_have_count(0)

    desktop.wait_for_move()
    drag(desktop, "[data-place='13']", "[data-place='6']")
    expect(desktop.page.locator(".die.used")).to_have_count(2)
    desktop.press("Step back")
    desktop.press("Step back")
    for move in ("from 8", "to 7", "from 13"):
        desktop.tap(move)
    assert steps(server, desktop) == ["* 6-1"]
    desktop.tap("done")
    eventually(lambda: steps(server, desktop) == ["* 6-1", "0 13/7 8/7"])
    expect(desktop.page.locator(".plate-note")).to_have_text(["160 pips", "167 pips"])


def test_a_setting_throws_for_a_checker_that_is_stuck_on_the_bar(device, server, stack):
    stack("6-1", "6-5", "4-2")
    phone = device(**{"backgammon.autoroll": True}).open_table("backgammon", TWO_HERE)
    for move in ("from 24", "to 18", "from 6", "done", "roll", "from 13", "to 7", "from 13", "done"):
        phone.tap(move)
    expect(phone.page.locator(".log")).to_contain_text(
        "Eva cannot play 4 and 2. Only a 1 brings a checker back"
    )
    assert steps(server, phone)[-2:] == ["0 roll", "* 4-2"]


def test_the_cube_is_offered_and_taken_in_a_match(device, stack):
    stack("6-5")
    phone = device().open_table("backgammon", TWO_HERE, rules="standard", options={"match": 5})
    for move in ("from 24", "from 18", "done", "double", "take"):
        phone.tap(move)
    expect(phone.page.locator(".cube")).to_have_attribute("aria-label", "Eva holds the cube at 2")
    expect(phone.page.locator(".plate-note").first).to_contain_text("0/5")


def test_a_goose_flies_on_and_one_line_says_so(device, stack):
    stack("4-3", "1-1", "1-1")
    phone = device(motion="quick").open_table("goose", TWO_HERE, options={"first": "seat"})
    for told in ("Eva hops to 7.", "Honza hops to 2.", "A goose! Eva flies on to 11."):
        phone.page.wait_for_timeout(300)
        phone.tap("roll")
        expect(phone.page.locator(".log p").last).to_have_text(told)
    expect(phone.page.get_by_role("img", name="Eva is on square 11.")).to_be_visible()


def test_a_move_that_would_tip_the_arch_asks_first(device, server):
    phone = device().open_table("arch", TWO_HERE, options={"tip": 2})
    phone.tap("place a8")
    expect(phone.page.locator(".gauge text")).to_have_text("1 / 2")
    phone.tap("place b7")
    phone.press("Cancel")
    assert steps(server, phone) == ["0 place a8"]
    phone.tap("place b7")
    phone.press("Play it anyway")
    expect(phone.page.locator(".result")).to_contain_text("edge touched the table")


def test_a_review_draws_the_chances_and_shows_the_better_move_on_the_board(device):
    phone = device().open_table("arch", TWO_HERE, options={"tip": 2})
    for move in ("place a8", "place b7"):
        phone.tap(move)
    for label in ("Play it anyway", "Look back at the game", "Review"):
        phone.press(label)
    expect(phone.page.locator(".chart polyline")).to_have_count(2, timeout=120_000)
    assert phone.serious_violations() == []
    phone.page.locator(".marks .entry", has_text="Place on b7").tap()
    expect(phone.page.locator(".pit.suggested")).to_have_count(1)
