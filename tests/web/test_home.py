import json

import pytest
from playwright.sync_api import expect

import truhla
from tests.support.browser import play
from tools.environment import ROOT


def test_the_first_move_against_bots_is_two_taps_away_and_the_game_can_be_continued(device, server):
    phone = device().visit()
    assert phone.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    phone.page.locator("[data-game=horses]").tap()
    phone.page.get_by_text("40 squares, passing allowed").tap()
    assert [control["move"] for control in phone.wait_for_move()] == ["roll"]
    table = phone.table
    assert server.request("GET", f"/api/tables/{table}").json()["rules"] == "czech"

    phone.visit().page.locator(".shelf .entry").tap()
    phone.wait_for_move()
    assert phone.table == table


def test_the_language_follows_the_browser_and_can_be_switched(device):
    phone = device(locale="cs-CZ").visit()
    expect(phone.page.locator("[data-game=war]")).to_contain_text("Vojna2–8 hráčů")
    expect(phone.page.locator("[data-game=goose]")).to_contain_text("2–4 hráči")
    phone.press("English")
    expect(phone.page.locator("[data-game=patience]")).to_contain_text("Patience1 player")
    expect(phone.visit().page.locator("html")).to_have_attribute("lang", "en")


def test_house_rules_come_from_the_declared_options(device, server):
    phone = device().visit()
    phone.page.locator("[data-game=horses]").tap()
    phone.press("House rules")
    phone.press("Players: less")
    phone.press("Horses for each player: less")
    phone.page.get_by_role("switch", name="Horses may pass one another").tap()
    phone.page.get_by_role("radio", name="40").tap()
    phone.press("Open the table")
    phone.wait_for_move()
    table = server.request("GET", f"/api/tables/{phone.table}").json()
    assert (table["players"], table["options"]) == (
        3,
        {"pieces": 3, "track": 40, "stable": 6, "jumping": True},
    )

    phone.press("Rules")
    phone.press("All the rules")
    expect(phone.page.locator(".sheet .in-force")).to_contain_text("Horses for each player: 3")
    phone.page.wait_for_function("() => document.querySelector('.rulebook img').naturalWidth > 0")


@pytest.mark.parametrize(
    "breakage", ["delete Intl.ListFormat", "CSS.supports = () => false"], ids=["scripts", "styles"]
)
def test_an_old_browser_gets_a_plain_sentence(device, breakage):
    phone = device()
    phone.context.add_init_script(breakage)
    phone.page.goto(phone.base, wait_until="networkidle")
    expect(phone.page.get_by_text("Safari 15, Chrome 90 or newer")).to_be_visible()


def test_a_finished_game_is_listed_checked_downloaded_and_opened_from_its_file(device, tmp_path):
    desktop = device("desktop").open_table("manille", options={"deals": 1})
    play(desktop)
    desktop.visit().page.get_by_role("button", name="Manille").last.wait_for()
    desktop.page.locator(".shelf:has-text('Finished games') .entry").click()
    desktop.press("Menu")
    desktop.press("Was chance fair?")
    expect(desktop.page.locator(".sheet .in-force")).to_contain_text("follows from the seed")
    desktop.press("Close")

    desktop.press("Menu")
    with desktop.page.expect_download() as download:
        desktop.press("Download as JSON")
    download.value.save_as(tmp_path / "game.json")
    record = json.loads((tmp_path / "game.json").read_text())
    assert truhla.replay(record).result.reason == "deals"

    desktop.open_file("game.json", (tmp_path / "game.json").read_bytes())
    desktop.press("One move on")
    expect(desktop.page.locator(".log p").last).to_contain_text("Eva")


def test_a_file_with_a_bad_game_shows_the_fault_and_the_other_games(device, tmp_path):
    good = {
        "game": "horses",
        "players": 2,
        "names": ["<img src=x onerror=alert(1)>", "Ota"],
        "steps": ["0 roll"],
    }
    bad = {"game": "horses", "steps": ["0 enter"]}
    (tmp_path / "two.json").write_text(f"{json.dumps(good)}\n{json.dumps(bad)}\n", encoding="utf-16")
    phone = device()
    phone.open_file("two.json", (tmp_path / "two.json").read_bytes())
    expect(phone.page.locator(".trouble")).to_contain_text("Step 1")
    phone.page.locator(".sheet .entry").tap()
    expect(phone.page.locator(".plate b").first).to_have_text("<img src=x onerror=alert(1)>")


@pytest.mark.parametrize(("size", "text"), [("phone", "100%"), ("narrow", "200%")])
def test_every_screen_of_the_shell_is_accessible_and_roomy(device, size, text):
    phone = device(size)

    def look(selector):
        phone.page.wait_for_selector(selector)
        phone.page.evaluate(f"document.documentElement.style.fontSize = '{text}'")
        phone.settle()
        assert (selector, phone.cramped()) == (selector, [])
        assert (selector, phone.serious_violations() if text == "100%" else []) == (selector, [])

    def look_into(label, selector):
        phone.press(label)
        look(selector)
        phone.press("Close")

    phone.visit()
    look(".tile")
    look_into("Settings", ".toggle")
    look_into("Join with a code", "input.code")
    phone.page.locator("[data-game=horses]").tap()
    look(".preset")
    look_into("Rules", ".rulebook")
    look_into("House rules", ".planned")
    phone.press("Play with family and friends")
    phone.press("Open the table")
    look(".qr")
    phone.press("Menu")
    look(".menu")
    look_into("The host's controls", ".sheet .seats")

    phone.open_table("manille", ["here", "here", "bot:easy", "bot:easy"])
    look(".curtain")
    phone.press("Menu")
    phone.press("The host's controls")
    phone.press("End the game")
    look(".sheet .row")
    phone.press("End the game")
    look(".result")
    phone.press("Look back at the game")
    look(".player")
    phone.press("Menu")
    look_into("Was chance fair?", ".sheet .in-force")


def test_what_was_odd_in_a_file_is_told_before_its_replay(device):
    phone = device(locale="cs-CZ")
    file = ROOT / "tests/games/backgammon/files/illegal-play-stood.mat"
    phone.visit().page.locator("#app input[type=file]").set_input_files(file)
    expect(phone.page.locator(".sheet .in-force")).to_contain_text("Hra 2, tah 2 (řádek 13): Tah je proti")
    phone.page.locator(".sheet .entry").tap()
    phone.page.wait_for_selector(".player")
    phone.page.keyboard.press("End")
    expect(phone.page.locator(".prompt")).to_have_text("Vyhrává Eva")
