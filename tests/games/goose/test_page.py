import pytest
from playwright.sync_api import expect

from tests.support.boards import TWO_HERE, is_told, later, steps, touch, with_clock

pytestmark = pytest.mark.full


def test_a_goose_flies_on_and_one_line_says_so(device, stack):
    stack("4-3", "1-1", "1-1")
    phone = with_clock(device()).open_table("goose", TWO_HERE, options={"first": "seat"})
    for told in ("Eva hops to 7.", "Honza hops to 2.", "A goose! Eva flies on to 11."):
        later(phone)
        phone.tap("roll")
        expect(phone.page.locator(".log p").last).to_have_text(told)
    expect(phone.page.get_by_role("img", name="Eva is on square 11.")).to_be_visible()


def test_a_tap_on_a_piece_or_the_board_is_told_what_to_do_and_throws_nothing(device, server):
    first = device().open_table("goose", ["here", "invited"], options={"first": "seat"})
    second = device().join(first.table, "Ota")
    first.wait_for_move()
    touch(first, ".gander >> nth=0")
    is_told(first, "Tap the dice")
    touch(first, ".board text:text-is('9')")
    is_told(first, "A goose. Tap the dice")
    touch(second, ".gander >> nth=1")
    is_told(second, "It is not your turn")
    assert steps(server, first) == []


def test_without_animation_the_true_throw_and_the_stop_on_a_goose_are_still_shown(device, stack):
    stack("6-1", "1-1", "1-1")
    phone = with_clock(device(motion="none")).open_table("goose", TWO_HERE, options={"first": "seat"})
    for _ in range(2):
        phone.tap("roll")
        later(phone)
    phone.wait_for_move()
    phone.page.evaluate(
        """() => {
          window.seen = new Set();
          const [die, piece] = [".die", ".gander"].map((selector) => document.querySelector(selector));
          const look = () => seen.add(`${die.dataset.pips} ${piece.ariaLabel.match(/\\d+/)}`);
          // A task runs only between the page's own steps, so it sees what stands still.
          const observer = new MutationObserver(() => setTimeout(look));
          observer.observe(die.parentNode, { subtree: true, attributes: true });
        }"""
    )
    phone.tap("roll")
    phone.page.wait_for_function("() => seen.has('1 11')")
    seen = phone.page.evaluate("() => [...seen]")
    assert [picture for picture in seen if picture[0] != "0"] == ["1 7", "1 8", "1 9", "1 11"]
