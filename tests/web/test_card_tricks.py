"""Manille and Coinche in the page."""

from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.card_tables import card, dealing, legal, news, sit_with_others, tap_card, toast

DEAL = dealing(
    "KH 7C 8C 9C 7D 8D 9D 7S",
    "TH 7H JC QC JD QD 8S 9S",
    "8H 9H KC AC KD AD JS QS",
    "JH QH AH TC TD KS AS TS",
)


def test_only_legal_cards_are_marked_and_another_names_the_rule(device, server, stack):
    stack(*DEAL)
    phone = device(locale="cs")
    table = sit_with_others(phone, server, "manille", 4, seat=1)
    expect(phone.page.locator(".chip.terms")).to_contain_text("piky")
    expect(card(phone, "TS")).to_be_visible()
    table.act(0, "KH")
    assert legal(phone) == {"TH"}
    expect(news(phone)).to_contain_text("Player 0 hraje srdcového krále.")

    tap_card(phone, "JC")
    expect(toast(phone)).to_have_text("Musíš přiznat barvu: srdce.")
    tap_card(phone, "7H")
    expect(toast(phone)).to_have_text("Soupeřovu kartu musíš přebít.")
    assert table.look()["view"]["trick"] == ["KH"]


def test_a_finished_trick_stays_to_be_read_and_can_be_seen_again(device, server, stack):
    stack(*DEAL)
    phone = device(motion="normal")
    phone.page.emulate_media(reduced_motion="reduce")
    table = sit_with_others(phone, server, "manille", 4, seat=1)
    table.act(0, "KH")
    phone.tap("TH")
    table.until(lambda shot: shot["actors"] == [2])
    table.act(2, "8H")
    phone.page.evaluate(
        """() => { window.seen = []; new MutationObserver(() => {
          const lying = document.querySelectorAll("[aria-label*=': '][data-card$=H]:not(.leaving)");
          if (lying.length !== seen[seen.length - 1]?.[0]) seen.push([lying.length, performance.now()]);
        }).observe(document.querySelector(".stage"), { subtree: true, attributes: true }) }"""
    )
    table.act(3, "JH")
    expect(phone.page.locator(".tricks-score")).to_have_accessible_name(
        "Honza and Player 3: 10 in this deal, 0 in all. Player 0 and Player 2: 0 in this deal, 0 in all."
    )
    seen = phone.page.evaluate("seen")
    finished = [count for count, _ in seen].index(4)
    assert seen[-1][0] == 0
    assert seen[finished + 1][1] - seen[finished][1] >= 1000

    phone.press("Last trick")
    trick = phone.page.locator(".last-trick li")
    expect(trick).to_have_text(["Player 0", "Honzatakes it", "Player 2", "Player 3"])
    expect(trick.first.get_by_role("img")).to_have_accessible_name("king of hearts")
    assert phone.serious_violations() == []


def test_the_contract_is_bid_on_the_felt_and_stays_in_sight(device, server, stack):
    stack(*DEAL)
    phone = device()
    table = sit_with_others(phone, server, "coinche", 4, seat=1, rules="traditional")
    table.act(3, "pass")
    assert legal(phone) == {"trump C", "trump D", "trump H", "trump S", "notrump"}
    assert phone.serious_violations() == []
    tap_card(phone, "TH")
    expect(toast(phone)).to_have_text("The bidding comes first.")

    phone.tap("trump D")
    table.until(lambda shot: shot["actors"] == [0])
    table.act(0, "double")
    table.act(3, "pass")
    assert legal(phone) == {"redouble", "pass"}
    phone.tap("redouble")
    table.until(lambda shot: shot["actors"] == [0])
    table.act(0, "KH")
    assert legal(phone) == {"TH"}
    expect(phone.page.locator(".chip.terms > span > *")).to_have_text(["diamonds", "Honza", "redoubled"])
    expect(phone.page.locator(".bubble")).to_have_count(0)


def test_the_score_sheet_has_a_line_for_each_deal_even_after_a_reload(device, server):
    phone = device().open_table("coinche", ["here", *["bot:random"] * 3], options={"deals": 2})
    path = f"/api/tables/{phone.table}"
    play(phone, until=lambda: "score" in news(phone).inner_text() and phone.moves())
    events = server.request("GET", path, since=0).json()["events"]
    (score,) = [event for event in events if event["type"] == "score"]

    phone.page.reload()
    phone.press("Score sheet")
    sheet = phone.page.locator(".score-sheet")
    expect(sheet.locator("caption")).to_have_text("The game lasts 2 deals.")
    expect(sheet.locator("tbody td b")).to_have_text([f"+{points}" for points in score["scored"]])
    expect(sheet.locator("tfoot td")).to_have_text([str(total) for total in score["totals"]])
    assert phone.serious_violations() == []
