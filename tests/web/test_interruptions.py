"""A reload, a lost connection and a restart bring everyone back to their seat without a tap."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import play
from tests.support.page_games import policy, sit_down
from tests.support.proxy import Proxy
from tests.support.sampled import every_game
from tests.support.server import Server, eventually

#: Cuts the page off as the next action reaches `net.stage`, until `net.cut` is cleared.
FAULTY_NETWORK = """
  const net = (window.net = { stage: null, cut: false });
  const request = fetch;
  fetch = (...inputs) => (net.cut ? Promise.reject(new TypeError()) : request(...inputs));
  WebSocket = class extends WebSocket {
    cutAt(stage) {
      if (net.stage === stage) Object.assign(net, { stage: null, cut: true });
      if (net.cut) this.close();
      return net.cut;
    }
    send(message) {
      if (!this.cutAt(message.includes('"action"') && "sending")) super.send(message);
    }
    set onmessage(listener) {
      super.onmessage = listener && ((event) => {
        const answers = Boolean(JSON.parse(event.data).ack);
        if (!this.cutAt(answers && "answering")) listener(event);
        this.cutAt(answers && "showing");
      });
    }
  };
"""


@every_game("backgammon", "cheat")
def test_play_goes_on_after_a_cut_at_each_stage_of_a_move(device, game):
    phone = device()
    phone.context.add_init_script(FAULTY_NETWORK)
    choose = sit_down(phone, game, short=False)
    # Twice each, since a turn may be a throw and then a move. The last proves that the one before has healed.
    for stage in ("showing", "showing", "sending", "answering", "answering", "sending", "showing"):
        if phone.is_over():
            choose = sit_down(phone, game, short=False)
        phone.page.evaluate("(stage) => (net.stage = stage)", stage)
        play(
            phone, until=lambda: phone.page.evaluate("net.cut") or phone.is_over(), choose=choose, seconds=60
        )
        phone.page.wait_for_selector(".offline, .result")
        phone.page.evaluate("net.cut = false, dispatchEvent(new Event('online'))")
        phone.page.wait_for_selector(".table:not(.offline)")


def test_no_socket_is_tried_again_until_the_server_answers_a_request(device):
    phone, sockets = device(), []
    phone.context.add_init_script(FAULTY_NETWORK)
    phone.open_table("horses").page.on("websocket", lambda socket: sockets.append(socket))
    phone.page.evaluate("net.stage = 'sending'")
    phone.page.clock.install()
    with phone.page.expect_websocket() as retry:
        phone.tap("roll")
    eventually(lambda: phone.page.evaluate("1") and retry.value.is_closed())
    phone.page.clock.run_for(60_000)
    assert len(sockets) == 1
    with phone.page.expect_request("**/healthz"):
        phone.page.evaluate("net.cut = false")
    phone.page.wait_for_selector(".table:not(.offline)")


@pytest.mark.timeout(900)
@pytest.mark.parametrize("game", ["horses", "manille"])
@pytest.mark.full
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


@pytest.mark.full
def test_a_move_made_offline_goes_back_and_is_not_played_later(device, server, stack):
    stack("6")
    with Proxy(server) as wifi:
        phone = device(on=wifi).open_table("horses", ["here", "here"])
        phone.tap("roll")
        phone.wait_for_move()
        horses = "() => [...document.querySelectorAll('.horse')].map((horse) => horse.ariaLabel).sort()"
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
