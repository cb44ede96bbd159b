import pytest

import truhla
from tests.support.browser import play
from tests.support.page_games import policy, sit_down
from tests.support.sampled import every_game

each_game = every_game("draughts", "manille")


@each_game
def test_a_game_is_played_to_its_end_by_taps_and_can_be_looked_back_at(device, server, game):
    phone = device(locale="cs")
    choose, middle = sit_down(phone, game), min(policy(game).MIDDLE, 40)
    play(phone, until=lambda: phone.is_over() or (phone.version() > middle and phone.moves()), choose=choose)
    assert phone.serious_violations() == []
    assert phone.cramped() == phone.broken_words() == []
    assert not phone.scrolls()

    play(phone, choose=choose)
    record = server.request("GET", f"/api/tables/{phone.table}/record").json()
    assert truhla.replay(record).result is not None
    verdict = phone.page.locator(".sheet h2").inner_text()

    phone.press("Projít si hru")
    phone.press("O tah dál")
    phone.press("Na konec")
    phone.page.wait_for_selector(f".prompt :text-is('{verdict}')")


@pytest.mark.full
@pytest.mark.timeout(1200)
@each_game
def test_a_game_of_the_default_length_is_played_to_its_end(device, game):
    desktop = device("desktop")
    play(desktop, choose=sit_down(desktop, game, short=False), seconds=1100)
    assert desktop.page.locator(".result li").count() == truhla.load(game).players


@each_game
def test_a_game_is_played_by_keys_alone_on_a_narrow_screen_with_doubled_text(device, game):
    phone = device("narrow", large=True, motion="quick")
    phone.page.emulate_media(reduced_motion="reduce")
    choose = sit_down(phone, game)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    start, pressed = phone.version(), []

    def under_way():
        pressed.append(phone.step_by_keys(choose))
        phone.page.wait_for_timeout(30)
        return phone.is_over() or (sum(pressed) >= 5 and phone.version() > start)

    play(phone, until=under_way, choose=lambda moves: None, seconds=90)
    assert phone.page.locator("[role=log] p").count() > 0
    assert phone.cramped() == []
    assert not phone.scrolls()
