"""War, Jack of Spades and Patience in the page."""

from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.card_tables import card, dealing, legal, news, sit_with_others, tap_card, toast
from truhla.games.patience.rules import LAYOUT


def test_a_war_is_cried_out_and_its_face_down_cards_stay_unseen(device, server, stack):
    stack(*dealing("KS 7S AS", "KH 7H 8H"))
    phone = device(motion="normal")
    phone.page.emulate_media(reduced_motion="reduce")
    table = sit_with_others(phone, server, "war", 2)
    phone.tap("flip")
    table.until(lambda shot: shot["actors"] == [1])
    table.act(1, "flip")
    phone.page.wait_for_selector(".war-cry", state="attached")
    expect(news(phone)).to_contain_text("War! Eva and Player 1 have equal cards.")

    phone.tap("flip")
    expect(card(phone, "AS")).to_be_visible()
    expect(card(phone, "7S")).to_have_count(0)
    table.act(1, "flip")
    expect(news(phone)).to_contain_text("Eva takes 6 cards.")
    expect(phone.page.locator(".pile-count")).to_have_text(["19", "13"])


def test_war_runs_by_itself_at_a_chosen_speed_until_it_is_stopped(device):
    phone = device().open_table("war", options={"tricks": 50})
    phone.wait_for_move()
    phone.press("Run by itself")
    phone.press("Speed: steady")
    expect(phone.page.get_by_role("button", name="Speed: fast")).to_be_visible()
    expect(news(phone).get_by_text("takes").nth(2)).to_be_attached()

    phone.press("Run by itself")
    expect(phone.page.locator(".prompt")).to_contain_text("Tap your pile")
    phone.page.wait_for_selector(".beckoning")
    stopped = phone.version()
    phone.page.wait_for_timeout(700)
    assert phone.version() == stopped


def test_a_card_is_picked_from_the_neighbours_fan_and_its_pair_flies_away(device, server, stack):
    stack(
        *dealing(
            "7C 8C 9C TC QC KC AC 7D 8D 9D",
            "8S 9S TS QS TD JD QD KD AD JS",
            "7S KS AS 7H 8H 9H TH JH QH KH",
        ),
        "AH",
        "7S",
    )
    phone = device()
    table = sit_with_others(phone, server, "jack", 3)
    fan = phone.wait_for_move()
    assert [control["move"] for control in fan] == ["draw"] * 10
    phone.tap_at(fan[3]["x"], fan[3]["y"])
    expect(news(phone)).to_contain_text("Player 2 offers, and Eva draws the seven of spades.")
    expect(news(phone)).to_contain_text("Eva lays away the seven of clubs and the seven of spades.")
    expect(card(phone, "7C")).to_have_attribute("aria-hidden", "true")
    assert table.look()["view"]["sizes"] == [10, 10, 9]


def swapped(first, second):
    return [{first: second, second: first}.get(each, each) for each in LAYOUT]


def test_only_a_swap_that_turned_up_nothing_can_be_undone(device, stack):
    stack(*swapped("AC", "KC"))
    phone = device().open_table("patience")
    undo = phone.page.get_by_role("button", name="Take back my move")
    phone.tap("turn 1")
    expect(card(phone, "KC")).to_be_visible()
    tap_card(phone, "KC")
    expect(toast(phone)).to_have_text("First the ace of clubs must lie face up in its place.")
    expect(undo).to_have_count(0)

    phone.tap("turn 2")
    phone.tap("swap 2 1")
    expect(card(phone, "AC")).to_have_accessible_name("ace of clubs, in its place")
    undo.tap()
    expect(card(phone, "AC")).to_have_accessible_name("ace of clubs, in the place of the king of clubs")
    expect(phone.page.locator(".patience-figures b")).to_have_text(["2", "62", "–"])


def test_the_best_score_at_patience_is_kept_for_the_next_game(device, stack):
    stack(*LAYOUT)
    phone = device("narrow").open_table("patience")
    assert len(legal(phone)) == 32
    play(phone)
    phone.open_table("patience")
    expect(phone.page.locator(".patience-figures b")).to_have_text(["0", "64", "32"])


def test_the_chain_is_played_from_the_reserves_and_can_be_lost(device, stack):
    stack(*[{"7C": "AC", "AC": "7C"}.get(each, each) for each in swapped("KS", "QS")])
    phone = device().open_table("patience", rules="chain")
    assert legal(phone) == {"turn 8", "turn 16", "turn 24", "turn 32"}
    phone.tap("turn 8")
    expect(card(phone, "AC")).to_have_accessible_name("Lay the ace of clubs in its place")
    play(phone)
    expect(phone.page.locator(".sheet")).to_contain_text("The fourth seven came too soon.")
    expect(phone.page.locator(".patience-figures b")).to_have_text(["9", "30", "30"])
