"""No tap lands on what it was not meant for, and no message hides the game."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import UNDER_FINGER, play
from tests.support.card_tables import sit_with_others

LONG_NAME = "W" * 24


def freeze(device):
    """Stop the page's clock, so that a slow machine's taps are still a double tap."""
    device.page.clock.install()
    device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 60)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_drumming_on_a_home_tile_starts_no_game_and_a_pause_ends_the_guard(device):
    phone = device(guarded=True).visit()
    freeze(phone)
    phone.page.locator("[data-game=horses]").tap()
    preset = middle(phone.page.locator(".preset").first)
    asked = []
    phone.page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    phone.page.evaluate(
        "([clientX, clientY]) => dispatchEvent(new PointerEvent('pointerdown', { clientX, clientY }))", preset
    )
    for _ in range(4):
        phone.page.clock.run_for(300)
        phone.tap_at(*preset)
    assert asked == []
    phone.page.clock.run_for(600)
    phone.tap_at(*preset)
    phone.page.clock.resume()
    phone.wait_for_move()


def test_a_double_tap_on_a_card_does_not_go_through_the_curtain(device):
    phone = device(guarded=True).open_table("manille", ["here", "here", "bot:random", "bot:random"])
    phone.press("I am Eva, show my cards")
    phone.wait_for_move()
    phone.page.evaluate(UNDER_FINGER, ".curtain button")
    phone.step()
    assert phone.page.evaluate("underFinger") == "guard"


def test_a_tap_meant_for_the_game_does_not_land_on_the_result_as_it_appears(device):
    phone = device(guarded=True).open_table("war", options={"tricks": 2})
    phone.page.evaluate(UNDER_FINGER, ".result .primary")
    play(phone)
    assert phone.page.evaluate("underFinger") == "guard"
    finished = phone.table
    phone.press("Rematch")
    phone.page.wait_for_url(lambda url: finished not in url)


def test_a_button_that_takes_the_place_of_one_just_tapped_takes_no_tap(device):
    phone = device(guarded=True, confirm=True).open_table("manille")
    phone.wait_for_move()
    phone.step()
    phone.page.wait_for_selector("[data-move=confirm]")
    phone.page.wait_for_selector(".guard", state="detached")
    phone.hurry()
    phone.page.evaluate(UNDER_FINGER, ".table:not(:has([data-move=confirm])) .controls")
    phone.press("Cancel")
    assert phone.page.evaluate("underFinger") == "guard"


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_table(device):
    phone = device().open_table("horses")
    table, sheets = phone.page.url, phone.page.locator(".sheet")
    for label in ("Menu", "The host's controls", "End the game"):
        phone.press(label)
    for left in (1, 0):
        phone.page.evaluate("history.back()")
        expect(sheets).to_have_count(left)
        assert phone.page.url == table

    phone.press("Menu")
    phone.press("Close")
    phone.page.evaluate("history.back()")
    phone.page.wait_for_selector(".tile")


def test_the_first_tab_reaches_the_board(device):
    desktop = device("desktop").open_table("draughts")
    desktop.wait_for_move()
    desktop.page.reload()
    desktop.wait_for_move()
    desktop.page.keyboard.press("Tab")
    expect(desktop.page.locator(".stage [data-move]:focus")).to_have_count(1)


def test_a_prompt_comes_down_with_the_move_that_answers_it(device):
    phone = device().open_table("manille")
    phone.wait_for_move()
    expect(phone.page.locator(".prompt.mine")).to_be_visible()
    tap = """() => {
      document.querySelector(".stage [data-move]").click();
      return document.querySelector(".prompt").textContent;
    }"""
    assert phone.page.evaluate(tap) == ""


@pytest.mark.parametrize("size", ["narrow", "sideways", "desktop"])
def test_messages_and_long_names_cover_nothing(device, server, size):
    screen = device(size, locale="cs")
    table = sit_with_others(screen, server, "manille", 4)
    table.tokens["host"] = screen.page.evaluate("JSON.parse(localStorage['truhla.tables'])[0].host")
    table.ok("PATCH", "/seats/1", {"name": LONG_NAME}, "host")
    table.set(paused=True)
    expect(screen.page.locator(".banner")).to_be_visible()
    screen.page.locator(".stage .playing-card:not(.scenery)").last.dispatch_event("click")
    overlaps = """() => {
      const boxes = (all) =>
        [...document.querySelectorAll(all)].map((each) => each.getBoundingClientRect());
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const needed = boxes(".stage, .plate, .prompt, .controls .button, .tools .button");
      const said = boxes(".toast, .banner");
      const astray = (box) => box.bottom > innerHeight || needed.some((each) => meet(box, each));
      return said.length > 1 && said.map(astray);
    }"""
    assert screen.page.wait_for_function(overlaps).json_value() == [False, False]
    screen.press("Nabídka")
    screen.press("Správa stolu")
    spills = """() => [...document.querySelectorAll(".plate, .seats li > span")]
      .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML)"""
    assert screen.page.evaluate(spills) == []


def test_sound_comes_back_after_a_call(device):
    phone = device()
    phone.context.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }"
    )
    phone.visit().press("Settings")
    phone.page.wait_for_function("() => audio.state === 'running'")
    phone.page.evaluate("audio.suspend()")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    phone.page.wait_for_function("() => audio.state === 'running'")
