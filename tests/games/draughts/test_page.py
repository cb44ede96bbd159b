import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import (
    TWO_HERE,
    centre,
    drag,
    finger,
    is_told,
    later,
    smallest_type,
    steps,
    touch,
    with_clock,
)
from tests.support.server import Table, eventually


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
    name, corner = centre(phone, ".square-names text:text-is('a1')"), centre(phone, square(29))
    assert name == pytest.approx(corner, abs=20)
    assert smallest_type(phone, ".square-names text") >= 10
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


def test_a_miss_is_forgiven_only_if_it_is_near_and_one_move_alone_can_be_meant(device, server):
    phone = device().open_table("draughts", TWO_HERE)
    phone.wait_for_move()
    (left, y), (right, _) = centre(phone, square(27)), centre(phone, square(28))
    pitch = (right - left) / 2
    touch(phone, square(32))
    for x in (left + pitch, left + pitch / 2 + 4, left - pitch):
        finger(phone, (x, y))
        is_told(phone, "Only the dark squares")
        expect(phone.page.locator(".selected")).to_have_attribute("data-square", "32")
    finger(phone, (left, y - pitch / 2 - 4))
    eventually(lambda: steps(server, phone) == ["0 32-27"])


def test_every_wrong_tap_is_told_why_and_none_moves_another_piece(device, server):
    white = device().open_table("draughts", ["here", "invited"])
    black = device().join(white.table, "Ota")
    white.wait_for_move()
    for squares, why in (
        ([28], "Tap one of your pieces first"),
        ([19], "That piece is not yours"),
        ([32, 23], "A man steps one square"),
        ([37], "That piece has no move"),
        ([28], "A man steps one square"),
    ):
        touch(white, *map(square, squares))
        is_told(white, why)
    touch(black, square(23))
    is_told(black, "It is not your turn")
    assert steps(server, white) == []


def test_a_finger_drags_a_piece_and_a_tap_on_its_destination_confirms(device, server):
    phone = with_clock(device(confirm=True)).open_table("draughts", TWO_HERE)
    phone.wait_for_move()
    drag(phone, square(32), square(28))
    expect(phone.page.locator("[data-move=confirm]")).to_be_visible()
    touch(phone, square(46))
    expect(phone.page.locator("[data-move=confirm]")).to_have_count(0)
    phone.wait_for_move()
    touch(phone, square(33), square(29))
    expect(phone.page.locator("[data-move=confirm]")).to_be_visible()
    assert steps(server, phone) == []
    later(phone)
    touch(phone, square(29))
    eventually(lambda: steps(server, phone) == ["0 33-29"])


def test_one_key_reaches_the_board_and_the_arrows_follow_its_diagonals(device, server):
    desktop = device("desktop").open_table("draughts", TWO_HERE)
    desktop.wait_for_move()
    keys = {"Tab": 31, "ArrowRight": 32, "ArrowUp": 28, "ArrowDown": 32, "Enter": 32}
    for key, reached in (*keys.items(), ("Tab", 27), ("ArrowRight", 28)):
        desktop.page.keyboard.press(key)
        expect(desktop.page.locator(square(reached))).to_be_focused()
    desktop.page.keyboard.press("Enter")
    eventually(lambda: steps(server, desktop) == ["0 32-28"])
