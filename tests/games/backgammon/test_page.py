import pytest
from playwright.sync_api import expect

from tests.support.boards import TWO_HERE, centre, drag, is_told, smallest_type, steps, touch
from tests.support.browser import UNDER_FINGER, play
from tests.support.server import eventually

pytestmark = pytest.mark.full

#: A position with one checker left on each side.
ONE_EACH = "BAAACAAAAAAAAA"


def point(number):
    return f"[data-place='{number}']"


def test_the_tools_stay_where_they_are_when_a_games_buttons_go(device, stack):
    stack("6-1")
    desktop = device("desktop").open_table("backgammon", TWO_HERE)
    for move in ("from 8", "to 7", "from 13", "to 7"):
        desktop.tap(move)
    hint = desktop.page.get_by_role("button", name="Hint")
    place = hint.bounding_box()
    desktop.tap("done")
    expect(desktop.page.get_by_role("button", name="Take back my move")).to_be_visible()
    assert hint.bounding_box() == place


def test_a_double_click_on_the_last_move_does_not_land_on_the_rematch(device, server, stack):
    stack("6-1")
    desktop = device("desktop", guarded=True).open_table("backgammon", TWO_HERE, position=ONE_EACH)
    done = desktop.page.get_by_role("button", name="Done")
    play(desktop, until=lambda: done.count() and done.get_attribute("data-move"))
    asked = []
    desktop.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    done.hover()
    desktop.hurry()
    desktop.page.evaluate(UNDER_FINGER, ".controls .primary:not([data-move], :disabled)")
    done.click()
    desktop.page.wait_for_selector(".result")
    assert desktop.page.evaluate("underFinger") == "guard"
    assert "next" not in asked


def test_a_backgammon_play_is_made_step_by_step_taken_back_and_confirmed(device, server, stack):
    stack("6-1")
    desktop = device("desktop").open_table("backgammon", TWO_HERE)
    desktop.tap("from 13")
    desktop.tap("to 7")
    expect(desktop.page.locator(".die.used")).to_have_count(1)
    desktop.press("Done")
    expect(desktop.page.locator(".toast")).to_contain_text("Both dice must be played")
    desktop.press("Step back")
    expect(desktop.page.locator(".die.used")).to_have_count(0)

    desktop.wait_for_move()
    drag(desktop, point(13), point(6))
    expect(desktop.page.locator(".die.used")).to_have_count(2)
    desktop.press("Step back")
    desktop.press("Step back")
    for move in ("from 8", "to 7", "from 13", "to 7"):
        desktop.tap(move)
    assert steps(server, desktop) == ["* 6-1"]
    desktop.tap("done")
    eventually(lambda: steps(server, desktop) == ["* 6-1", "0 13/7 8/7"])
    expect(desktop.page.locator(".plate-note")).to_have_text(["160 pips", "167 pips"])


def test_a_setting_throws_for_a_checker_that_is_stuck_on_the_bar(device, server, stack):
    stack("6-1", "6-5", "4-2")
    phone = device(**{"backgammon.autoroll": True}).open_table("backgammon", TWO_HERE)
    for move in (
        "from 24",
        "to 18",
        "from 6",
        "to 5",
        "done",
        "roll",
        "from 13",
        "to 7",
        "from 13",
        "to 8",
        "done",
    ):
        phone.tap(move)
    expect(phone.page.locator(".log")).to_contain_text(
        "Eva cannot play 4 and 2. Only a 1 brings a checker back"
    )
    assert steps(server, phone)[-2:] == ["0 roll", "* 4-2"]


def test_the_cube_is_offered_and_taken_in_a_match(device, stack):
    stack("6-5")
    phone = device().open_table("backgammon", TWO_HERE, rules="standard", options={"match": 5})
    for move in ("from 24", "to 13", "done", "double", "take"):
        phone.tap(move)
    expect(phone.page.locator(".cube")).to_have_attribute("aria-label", "Eva holds the cube at 2")
    expect(phone.page.locator(".plate-note").first).to_contain_text("0/5")


@pytest.mark.parametrize("gesture", [touch, drag])
def test_a_checker_goes_where_the_finger_says_with_one_die_or_both(device, stack, gesture):
    stack("6-1")
    phone = device().open_table("backgammon", TWO_HERE)
    phone.wait_for_move()
    # The 13 has one step only, and the 6 holds checkers that could move themselves.
    gesture(phone, point(13), point(6))
    expect(phone.page.locator(point(6))).to_have_attribute("aria-label", "Point 6, Eva: 6 checkers")
    phone.press("Step back")
    expect(phone.page.locator(point(7))).to_have_attribute("aria-label", "Point 7, Eva: 1 checker")
    phone.wait_for_move()
    gesture(phone, point(8), point(7))
    expect(phone.page.locator(point(7))).to_have_attribute("aria-label", "Point 7, Eva: 2 checkers")


def test_every_wrong_tap_is_told_why(device, server, stack):
    stack("6-1")
    phone = device().open_table("backgammon", TWO_HERE)
    phone.wait_for_move()
    for selectors, why in (
        ([point(10)], "Tap one of your checkers first"),
        ([point(12)], "That checker is not yours"),
        ([".die >> nth=0"], "Play your dice first"),
        ([point(13), point(12)], "two enemy checkers"),
        ([point(10)], "The dice do not allow"),
        ([point(6), point(24)], "Your dice are played"),
    ):
        touch(phone, *selectors)
        is_told(phone, why)
    phone.tap("done")
    phone.wait_for_move()
    touch(phone, point(13))
    is_told(phone, "Throw the dice first")
    assert steps(server, phone) == ["* 6-1", "0 13/7 7/6"]


def test_two_ways_that_hit_differently_are_left_to_the_player(device, stack):
    stack("6-1", "6-2")
    phone = device().open_table("backgammon", TWO_HERE)
    for move in ("from 13", "to 7", "from 6", "to 5", "done", "roll", "from 24", "to 16"):
        phone.tap(move)
    is_told(phone, "make the steps one by one")
    expect(phone.page.locator(".die.used")).to_have_count(0)


def test_the_points_bear_the_numbers_of_the_side_to_play_readably(device, stack):
    stack("1-6")
    phone = device().open_table("backgammon", TWO_HERE)
    phone.wait_for_move()
    for number in (1, 24):
        label = centre(phone, f".signposts text:text-is('{number}')")
        assert label == pytest.approx((label[0], centre(phone, point(number))[1]), abs=3)
        assert (label[0] < 180) == (centre(phone, point(number))[0] < 180)
    assert smallest_type(phone, ".signposts text") >= 10
