"""Two deals that differ only in hidden cards give the same page to anyone who may not see them."""

from random import Random

import pytest
from playwright.sync_api import expect

import truhla
from tests.support.browser import play
from tests.support.server import Table, eventually
from truhla.bots.reasons import UNKNOWN, explain

HIDDEN = [game for game in truhla.catalog() if truhla.load(game).hidden]


def seen_in_deal(game, order):
    """What a spectator sees while the cards come in this order."""
    state, seen = game.start(), []
    while not state.chances():
        state = state.apply(state.actors[0], state.actions(state.actors[0])[0])
    for card in order:
        if not state.chances():
            break
        state = state.apply(truhla.CHANCE, card)
        seen.append((state.view(None), state.events(None)))
    return seen, state


def twin_deals(game):
    random = Random(1)
    order = [card for card, _ in seen_in_deal(game, [])[1].chances()]
    random.shuffle(order)
    seen, state = seen_in_deal(game, order)
    twin = order
    for _ in range(60):
        other, (first, second) = list(twin), random.sample(range(len(order)), 2)
        other[first], other[second] = other[second], other[first]
        if seen_in_deal(game, other)[0] == seen:
            twin = other
    assert seen_in_deal(game, twin)[1] != state
    return order, twin


def dom(device):
    device.settle()
    return device.page.locator("#app").inner_html()


@pytest.mark.parametrize("game", HIDDEN)
def test_a_spectator_and_the_shared_screen_learn_nothing_from_the_page(device, server, stack, game):
    loaded = truhla.load(game)
    spectator, screen = device(), device("desktop")
    pages = []
    for deal in twin_deals(loaded):
        stack(*deal)
        table = screen.open_table(game, ["invited"] * loaded.players, settings={"countdown": "none"}).table
        at_table = server.table(game, ["human"] * loaded.players, join=False)
        at_table.id = table
        spectator.visit(f"t/{table}").press("Just watch, or be the shared screen")
        for seat in range(loaded.players):
            at_table.join(seat)
        state = loaded.start()
        while not state.chances():
            seat = state.actors[0]
            at_table.act(seat, state.actions(seat)[0])
            state = state.apply(seat, state.actions(seat)[0])
        for each in (spectator, screen):
            each.page.wait_for_selector(f"[data-version='{at_table.look()['version']}']")
        pages.append([dom(spectator), dom(screen)])
    assert pages[0] == pages[1]


@pytest.mark.parametrize("game", [game for game in HIDDEN if truhla.load(game).private_hands])
def test_behind_the_curtain_the_page_holds_no_hand(device, stack, game):
    loaded = truhla.load(game)
    phone = device()
    pages = []
    for deal in twin_deals(loaded):
        stack(*deal)
        phone.open_table(game, ["here"] * loaded.players, settings={"countdown": "none"})
        if not loaded.start().chances():
            for _ in loaded.start().actors:
                before = phone.version()
                eventually(lambda: phone.step(min))
                eventually(lambda before=before: phone.version() > before)
            phone.page.reload()
        phone.page.wait_for_selector(".curtain")
        covered = dom(phone)
        phone.page.locator(".curtain button").tap()
        phone.wait_for_move()
        assert dom(phone) != covered
        pages.append(covered)
    assert pages[0] == pages[1]


def test_the_curtain_takes_one_hand_out_of_the_page_before_the_next_is_shown(device):
    phone = device().open_table("manille", ["here", "here", "bot:random", "bot:random"])
    phone.press("I am Eva, show my cards")
    phone.wait_for_move()
    labels = "() => [...document.querySelectorAll('.stage [data-move]')].map((card) => card.ariaLabel)"
    evas = phone.page.evaluate(labels)
    phone.step()
    phone.page.wait_for_selector(".curtain :text('Pass the phone to Honza')")
    # The card that she played, and the one that the dealer showed.
    phone.page.wait_for_function("() => document.querySelectorAll('.stage .card-index').length === 2")
    assert len(evas) == 8
    assert sum(label in phone.page.locator(".stage").inner_html() for label in evas) <= 1


#: All that the document holds in the instant that the curtain comes down, before the server has said a word.
AS_THE_CURTAIN_FALLS = """() => {
  window.covered = new Promise((resolve) => new MutationObserver(() => {
    if (!document.querySelector(".curtain")) return;
    const parts = ".arena, .aside, .prompt, .controls, [role=log], [role=alert], .sheet";
    const filled = (part) => part.textContent || part.querySelector("button");
    resolve([...document.querySelectorAll(parts)].filter(filled).map((part) => part.outerHTML));
  }).observe(document.body, { childList: true, subtree: true }));
}"""


@pytest.mark.parametrize("game", [game for game in HIDDEN if truhla.load(game).private_hands])
def test_as_the_curtain_falls_no_card_hint_or_announcement_is_left(device, game):
    phone = device().open_table(game, ["here"] * truhla.load(game).players)
    phone.page.locator(".curtain button").tap()
    phone.wait_for_move()
    if phone.page.get_by_role("button", name="Hint").count():
        state = truhla.load(game).start()
        while state.chances():
            state = state.apply(truhla.CHANCE, state.chances()[0][0])
        advice = {"action": state.actions(state.actors[0])[0]}
        advice["reason"] = explain(state.game, UNKNOWN)
        phone.page.route("**/hint", lambda route: route.fulfill(json=advice))
        phone.press("Hint")
        expect(phone.page.locator(".toast")).to_contain_text("The coach's move")
    phone.page.evaluate(AS_THE_CURTAIN_FALLS)
    curtain, pass_on = phone.page.locator(".curtain"), phone.page.get_by_role("button", name="Next:")
    if pass_on.count():
        pass_on.tap()
    play(phone, until=curtain.count)
    assert phone.page.evaluate("covered") == []


def test_a_hint_that_comes_late_is_not_shown_to_the_next_player(device):
    phone, held = device().open_table("manille", ["here", "here", "bot:random", "bot:random"]), []
    phone.page.route("**/hint", lambda route: held.append(route))
    phone.press("I am Eva, show my cards")
    card = phone.wait_for_move()[-1]["move"]
    phone.press("Hint")
    phone.tap(phone.moves()[0]["move"])
    phone.press("I am Honza, show my cards")
    with phone.page.expect_request_finished():
        held[0].fulfill(json={"action": card})
    phone.wait_for_move()
    assert phone.page.locator(".toast, .suggested").count() == 0


def test_countdowns_are_off_on_a_shared_phone_also_after_another_game(device, server):
    phone = device().open_table("horses", ["here", "here", "here"])
    for label in ("Menu", "The host's controls", "End the game", "End the game", "Another game"):
        phone.press(label)
    phone.page.locator("[data-game=cheat]").tap()
    phone.page.wait_for_selector(".curtain")
    Table(server, phone.table).until(lambda table: table["settings"]["countdown"] == "none")

    phone.open_table("cheat", ["here", "here", "here"])
    Table(server, phone.table).until(lambda table: table["settings"]["countdown"] == "none")
