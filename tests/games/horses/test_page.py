import pytest

from tests.support.boards import TWO_HERE, centre, drag, finger, is_told, later, steps, touch, with_clock
from tests.support.server import eventually

pytestmark = pytest.mark.full


def horse(square):
    """A square of the track, or "SEAT 0" for a yard."""
    return f".horse[data-square='{square}'] >> nth=-1"


@pytest.mark.parametrize(("gesture", "confirm"), [(touch, False), (touch, True), (drag, False)])
def test_a_horse_and_then_its_destination_is_one_move(device, server, stack, gesture, confirm):
    stack("6", "6")
    phone = with_clock(device(confirm=confirm)).open_table("horses", TWO_HERE)
    for move in ("roll", "enter", "roll"):
        later(phone)
        phone.tap(move)
    phone.page.wait_for_selector("[data-move='move 1']")
    phone.settle()
    destination = ".destination[data-move='move 1']"
    if gesture is drag:
        drag(phone, horse(1), destination)
    else:
        landing = centre(phone, destination)
        touch(phone, horse(1))
        later(phone)
        finger(phone, landing)
    eventually(lambda: steps(server, phone)[-1] == "0 move 1")
    assert phone.page.locator(".toast").count() == 0


def test_every_wrong_tap_is_told_why(device, server, stack):
    stack("6", "2")
    phone = with_clock(device()).open_table("horses", TWO_HERE)
    phone.wait_for_move()
    touch(phone, horse("0 0"))
    is_told(phone, "Throw the die first")
    for move in ("roll", "enter", "roll"):
        later(phone)
        phone.tap(move)
    phone.page.wait_for_selector("[data-move='move 1']")
    for selector, why in (
        (horse("0 0"), "only on a six"),
        (horse("1 0"), "That horse is not yours"),
        (".board", "Tap one of your marked horses"),
        (".die", "Play your throw first"),
    ):
        touch(phone, selector)
        is_told(phone, why)
    assert steps(server, phone)[-1] == "* 2"
