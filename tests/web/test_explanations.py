"""The rules are one tap away, and nothing happens unexplained."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import later, with_clock
from tests.support.page_games import sit_down
from tests.support.sampled import every_game

IN_SIGHT = """(element) => {
  const { top, width, height } = element.getBoundingClientRect();
  const frame = element.closest(".log, .sheet-body").getBoundingClientRect();
  return width > 0 && height > 0 && top >= frame.top - 1 && top + height <= frame.bottom + 1;
}"""


def in_sight(device):
    """The lines of news that can be read."""
    return [line.inner_text() for line in device.page.locator(".log p").all() if line.evaluate(IN_SIGHT)]


def test_an_illegal_taps_message_opens_this_tables_rules_at_its_paragraph(device):
    phone = device().open_table("draughts", rules="czech", position="W:W22,30:B18,1")
    phone.wait_for_move()
    phone.page.locator("[data-square='30']").tap(force=True)
    phone.press("Show the rule")
    cited = phone.page.locator(".cited")
    expect(cited).to_contain_text("You must. There is no overlooking it.")
    expect(phone.page.locator(".rulebook")).to_contain_text("The board is 8×8")
    phone.page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
    phone.settle()
    assert cited.evaluate(IN_SIGHT)


def test_the_box_shows_the_rules_of_each_preset(device):
    phone = device().visit()
    phone.page.locator("[data-game=patience]").tap()
    phone.press("Rules")
    expect(phone.page.locator(".rulebook")).to_contain_text("You cannot lose")
    phone.page.get_by_role("radio", name="The chain").check()
    expect(phone.page.locator(".rulebook")).to_contain_text("The game may not come out")


@every_game("goose")
def test_the_reminder_fits_a_phone_and_leads_to_all_the_rules(device, game):
    phone = device(locale="cs")
    sit_down(phone, game, short=False)
    phone.press("Pravidla")
    reminder = phone.page.locator(".reminder")
    expect(reminder).to_contain_text("V kostce")
    phone.page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
    phone.settle()
    assert reminder.evaluate(IN_SIGHT)
    assert phone.cramped() == phone.broken_words() == []
    phone.press("Celá pravidla")
    expect(phone.page.locator(".rulebook")).to_contain_text("Jak se hraje")


@pytest.mark.parametrize("size", ["phone", "sideways"])
def test_a_lost_turn_stays_in_sight_until_the_next_throw_even_after_a_reload(device, stack, size):
    stack("6-3", "2-1", "2-1", "2-1", "5-4", "2-2", "2-2", "2-2", "1-1", "1-1", "1-1", "2-1")
    seats = ["here", "bot:random", "bot:random", "bot:random"]
    phone = with_clock(device(size)).open_table("goose", seats, options={"first": "seat"})
    phone.tap("roll")
    expect(phone.page.locator(".log p").last).to_contain_text("Hazel hops to 3")
    later(phone)
    phone.tap("roll")
    for _ in range(2):
        expect(phone.page.locator(".log p").last).to_contain_text("Hazel flies on to 11")
        phone.wait_for_move()
        assert "Eva is still asleep at the hotel." in in_sight(phone)
        phone.page.reload()
    phone.press("What has happened")
    expect(phone.page.locator(".events li").first).to_contain_text("Hazel flies on to 11")
    expect(phone.page.locator(".events .lasting")).to_contain_text(["still asleep", "misses a turn"])
    phone.press("Close")
    phone.tap("roll")
    expect(phone.page.locator(".log .lasting", has_text="hotel")).to_have_count(0)


def test_a_move_that_was_made_for_the_player_says_so(device, stack):
    stack("6", "2", "1", "1", "1")
    phone = device(autoplay=True).open_table("horses", ["here", "bot:random"], options={"pieces": 1})
    for _ in range(2):
        expect(phone.page.locator("[data-move=roll]")).to_be_visible()
        phone.tap("roll")
        expect(phone.page.locator(".log .lasting")).to_contain_text("It was the only move.")
    expect(phone.page.locator(".log p").last).to_contain_text("Birch cannot play")
    phone.wait_for_move()
    assert "Eva moves 2 squares. It was the only move." in in_sight(phone)
