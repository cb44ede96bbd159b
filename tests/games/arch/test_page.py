import pytest
from playwright.sync_api import expect

from tests.support.boards import (
    TWO_HERE,
    centre,
    drag,
    is_told,
    later,
    smallest_type,
    steps,
    touch,
    with_clock,
)
from tests.support.server import eventually

pytestmark = pytest.mark.full


def pit(name):
    return f"[data-pit='{name}']"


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


def test_a_marble_and_then_its_destination_never_places_another(device, server, stack):
    stack("3")
    phone = device().open_table("arch", TWO_HERE)
    for move in ("place a8", "place d9"):
        phone.tap(move)
    phone.page.wait_for_selector("[data-move=roll]")
    touch(phone, pit("a8"), pit("b8"))
    is_told(phone, "throw the die first")
    phone.tap("roll")
    # After its first step the marble is in hand already, and a tap on it must not put it down.
    for origin, target in (("a8", "b8"), ("b8", "b9")):
        phone.page.wait_for_selector(f"{pit(origin)}:is(.movable, .selected)")
        version = phone.version()
        touch(phone, pit(origin), pit(target))
        eventually(lambda version=version: phone.version() > version)
    assert steps(server, phone)[2:] == ["0 roll", "* 3", "0 a8-b8", "0 b8-b9"]


def test_the_reserve_and_every_wrong_tap_are_answered(device, server, stack):
    stack("2")
    phone = device().open_table("arch", TWO_HERE)
    phone.wait_for_move()
    own, rivals = ".reserve[data-pit]", ".reserve:not([data-pit])"
    for selector, why in (
        (own, "Tap a marked pit"),
        (rivals, "not yours"),
        (pit("a3"), "into the dark middle"),
    ):
        touch(phone, selector)
        is_told(phone, why)
    drag(phone, own, pit("a8"))
    eventually(lambda: steps(server, phone) == ["0 place a8"])
    for move in ("place d9", "roll"):
        phone.tap(move)
    phone.page.wait_for_selector(".movable")
    for selector, why in (
        (own, "Use the steps"),
        (pit("d9"), "not yours"),
        (pit("b8"), "your marbles first"),
    ):
        touch(phone, selector)
        is_told(phone, why)


def test_a_second_tap_on_the_destination_confirms(device, server):
    phone = with_clock(device(confirm=True)).open_table("arch", TWO_HERE)
    phone.tap("place a8")
    expect(phone.page.locator("[data-move=confirm]")).to_be_visible()
    assert steps(server, phone) == []
    later(phone)
    touch(phone, pit("a8"))
    eventually(lambda: steps(server, phone) == ["0 place a8"])


@pytest.mark.parametrize("seats", [TWO_HERE, ["bot:random", "here"]])
def test_the_rows_and_columns_are_labelled_as_hints_name_them(device, seats):
    phone = device().open_table("arch", seats)
    phone.wait_for_move()
    phone.settle()
    x, y = centre(phone, pit("b1" if seats == TWO_HERE else "b16"))
    assert centre(phone, ".board text:text-is('b')")[0] == pytest.approx(x, abs=8)
    row = 1 if seats == TWO_HERE else 16
    assert centre(phone, f".board text:text-is('{row}')")[1] == pytest.approx(y, abs=8)
    assert smallest_type(phone, ".board text") >= 10
