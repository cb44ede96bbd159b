from playwright.sync_api import expect

from tests.support.boards import TWO_HERE, is_told, later, steps, touch, with_clock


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
