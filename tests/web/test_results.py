"""The end of a game, and the way from it to the next."""

import re

from playwright.sync_api import expect

from tests.support.browser import play


def end_early(host):
    host.press("Menu")
    host.press("The host's controls")
    host.press("End the game")
    host.press("End the game")
    host.page.wait_for_selector(".result")


def two_after_a_game(device):
    """Eva has ended a game of draughts in which she is a piece ahead of Jan."""
    eva = device().open_table("draughts", ["here", "invited"], position="W:W31,32:B19")
    jan = device().join(eva.table, "Jan")
    eva.wait_for_move()
    end_early(eva)
    jan.page.wait_for_selector(".result")
    return eva, jan


def test_an_early_end_is_told_in_the_games_unit_at_the_table_in_the_list_and_in_the_replay(device, stack):
    stack("6-5")
    eva = device().open_table("backgammon", ["here", "here"])
    play(eva, until=lambda: "156" in eva.page.locator(".table").inner_text())
    end_early(eva)
    expect(eva.page.locator(".result .muted")).to_have_text("11 pips ahead. The host has ended the game.")
    expect(eva.page.locator(".result em")).to_have_text(["156 pips to go", "167 pips to go"])
    eva.visit().page.get_by_role("button", name="Backgammon · Eva wins").tap()
    eva.page.wait_for_selector(".player")
    eva.page.keyboard.press("End")
    expect(eva.page.locator(".prompt")).to_have_text("Eva wins")
    expect(eva.page.locator(".log p").last).to_contain_text("11 pips ahead")


def test_the_result_of_jack_names_the_loser(device):
    eva = device().open_table("jack", ["here", "bot:easy", "bot:easy"], settings={"pace": "none"})
    play(eva)
    loser = eva.page.locator(".result li:not(.winner) b").inner_text()
    expect(eva.page.locator(".sheet h2")).to_have_text(f"{loser} loses")
    expect(eva.page.locator(".result .muted")).to_have_text(f"{loser} is left with the jack of spades.")


def test_a_short_war_gives_the_piles_and_bots_keep_their_names_and_wins_at_the_rematch(device):
    eva = device().open_table("war", ["here", "bot:easy", "bot:easy"], options={"tricks": 1})

    def wins():
        play(eva)
        rows = [row.inner_text().split("\n") for row in eva.page.locator(".result li").all()]
        assert [row for row in rows if not re.fullmatch(r"\d+ cards", row[-1])] == []
        crowned = eva.page.locator(".result .winner b").all_inner_texts()
        return {name: int(re.sub(r"\D", "", won) or 0) for name, won, _ in rows}, crowned

    before, _ = wins()
    eva.press("Rematch")
    eva.page.wait_for_selector(".result", state="detached")
    after, crowned = wins()
    assert after == {name: won + (name in crowned) for name, won in before.items()}


def test_whoever_has_turned_away_hears_of_the_next_game(device):
    eva, jan = two_after_a_game(device)
    for turning_away, then_shown, invited_in in [
        (None, ".result", ".result"),
        (lambda: jan.press("Another game"), ".sheet .tile", ".result"),
        (lambda: jan.press("Look back at the game"), ".player", ".banner"),
        (jan.visit, ".home", ".banner"),
    ]:
        if turning_away:
            end_early(eva)
            jan.page.wait_for_selector(".result")
            turning_away()
        jan.page.wait_for_selector(then_shown)
        eva.press("Rematch")
        jan.page.locator(invited_in).get_by_text("Join it").tap()
        for each in eva, jan:
            each.page.wait_for_selector(".table[data-status=playing]")
        assert jan.table == eva.table


def test_a_replay_is_seen_from_ones_own_side_and_a_deleted_table_leaves_the_list(device, server):
    eva, jan = two_after_a_game(device)
    table = eva.table

    def white_is_below(player):
        player.press("Look back at the game")
        player.page.wait_for_selector(".player")
        white, black = (
            player.page.get_by_label(re.compile(rf"\b{at}\b")).first.bounding_box() for at in (31, 19)
        )
        return white["y"] > black["y"]

    assert [white_is_below(eva), white_is_below(jan)] == [True, False]
    jan.press("Menu")
    expect(jan.page.locator(".menu")).to_contain_text("Download")
    expect(jan.page.locator(".menu")).not_to_contain_text("Was chance fair?")

    host = eva.page.evaluate("JSON.parse(localStorage['truhla.tables'])[0].host")
    assert server.request("DELETE", f"/api/tables/{table}", token=host).status_code < 300
    jan.visit().page.wait_for_function("() => localStorage['truhla.tables'] === '[]'")
    expect(jan.page.locator(".entry:visible")).to_have_count(0)
