"""A reload, a lost connection and a restart bring everyone back to their seat without a tap."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.page_games import policy
from tests.support.proxy import Proxy
from tests.support.server import Server


@pytest.mark.timeout(900)
@pytest.mark.parametrize("game", ["horses", "manille"])
def test_two_devices_play_a_whole_game_through_a_reload_an_outage_and_a_restart(device, tmp_path, game, full):
    with Server(tmp_path) as server, Proxy(server) as wifi:
        desktop, phone = device("desktop", on=server), device("phone", on=wifi, locale="cs")
        options = {} if full else {**policy(game).SHORT, **({"deals": 2} if game == "manille" else {})}
        desktop.open_table(game, ["here", "invited", "bot:medium", "bot:random"], options=options)
        phone.join(desktop.table, "Babička")

        def both_play():
            for each in (desktop, phone):
                play(desktop, phone, until=each.moves)
                before = each.version()
                play(each, until=lambda each=each, before=before: each.version() > before)

        both_play()
        desktop.page.reload()
        both_play()

        wifi.drop_traffic()
        expect(phone.page.locator(".banner")).to_contain_text("Není spojení")
        wifi.mend()
        both_play()
        assert desktop.errors == phone.errors == []

        server.restart()
        for each in (desktop, phone):
            each.page.wait_for_selector(".table:not(.offline)")
        both_play()
        for each in (desktop, phone):
            each.forgive_refusals()

        play(desktop, phone, seconds=800)
        winners = [each.page.locator(".result .winner").count() for each in (desktop, phone)]
        assert winners[0] == winners[1]
        assert desktop.errors == phone.errors == []
        for each in (desktop, phone):
            each.page.close()


def test_a_woken_phone_finds_its_dead_socket_at_once(device, server, stack):
    stack("6")
    with Proxy(server) as wifi:
        desktop, phone = device("desktop"), device(on=wifi)
        phone.page.clock.install()
        desktop.open_table("horses", ["here", "invited"])
        phone.join(desktop.table, "Ota").page.wait_for_selector("[data-status=playing]")
        phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
        wifi.drop_traffic()
        wifi.mend()
        desktop.tap("roll")
        desktop.wait_for_move()

        # On the page's own clock, so that a busy machine cannot change the answer.
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        phone.page.clock.run_for(1000)
        expect(phone.page.locator(".log")).to_contain_text("Eva throws a 6")
        phone.page.close()


def test_a_move_made_offline_goes_back_and_is_not_played_later(device, server, stack):
    stack("6")
    with Proxy(server) as wifi:
        phone = device(on=wifi).open_table("horses", ["here", "here"])
        phone.tap("roll")
        phone.wait_for_move()
        horses = "() => [...document.querySelectorAll('.horse')].map((horse) => horse.style.transform)"
        before = phone.page.evaluate(horses)
        wifi.drop_traffic()
        phone.tap("enter")
        assert phone.page.evaluate(horses) != before

        expect(phone.page.locator(".toast")).to_contain_text("before your move was confirmed")
        expect(phone.page.locator(".banner")).to_contain_text("No connection")
        assert phone.page.evaluate(horses) == before
        wifi.mend()
        phone.page.wait_for_selector(".table:not(.offline)")
        assert server.request("GET", f"/api/tables/{phone.table}/record").json()["steps"] == ["0 roll", "* 6"]
        phone.page.close()


@pytest.mark.parametrize("lost", ["shell/table/room.js", "games/horses/view.js", "games/horses/view.css"])
def test_a_table_opens_by_itself_after_its_code_was_lost_on_the_way(device, server, lost):
    table = server.table("horses", ["human", "bot:random"], join=False)
    phone = device()
    phone.page.route(f"**/static/{lost}", lambda request: request.abort(), times=1)
    phone.visit(f"t/{table.id}")
    expect(phone.page.get_by_text("No connection to the server").first).to_be_visible()
    expect(phone.page.locator(".lobby form input")).to_be_visible()
    phone.forgive_refusals()


def test_after_a_change_of_address_the_owner_reclaims_the_table_and_lets_eva_back_in(device, tmp_path):
    with Server(tmp_path) as server:
        laptop, phone = device("desktop", on=server), device(on=server)
        table = laptop.open_table("manille", ["invited", "here", "bot:random", "bot:random"]).table
        phone.join(table, "Eva")
        hand = sorted(control["move"] for control in phone.wait_for_move())
        for each in (laptop, phone):
            each.page.goto("about:blank")

        old_port, server.port = server.port, 0
        server.restart()
        assert server.port != old_port
        laptop.base = phone.base = f"http://cottage.test:{server.port}/"

        laptop.visit(f"#owner={server.owner}").press("All tables on this server")
        laptop.page.locator(".sheet .entry").click()
        laptop.press("I am Honza")
        laptop.page.wait_for_selector(".lobby", state="hidden")

        phone.visit(f"t/{table}").press("I am Eva")
        expect(phone.page.get_by_text("Waiting for the host")).to_be_visible()
        assert phone.moves() == []
        laptop.press("Yes")
        assert sorted(control["move"] for control in phone.wait_for_move()) == hand
        for each in (laptop, phone):
            each.page.close()


def test_moves_made_while_the_games_code_is_on_its_way_are_there_when_it_arrives(device, server):
    table = server.table("coinche", ["human"] * 4, join=False)
    for seat in (1, 2, 3):
        table.join(seat)
    phone, held = device(), []
    phone.join(table.id, "Eva").page.goto("about:blank")
    phone.page.route("**/coinche/view.js", lambda request: held.append(request))
    with phone.page.expect_websocket() as opened:
        phone.visit(f"t/{table.id}")
    while not held:
        phone.page.wait_for_timeout(20)
    with opened.value.expect_event("framereceived", lambda frame: '"pass"' in frame):
        table.act(3, "pass")
    held[0].continue_()
    expect(phone.page.locator("[role=log] p").last).to_contain_text("Player 3 passes")
