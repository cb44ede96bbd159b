"""Two deals that differ only in hidden cards give the same page to anyone who may not see them."""

from random import Random

import pytest

import truhla
from tests.support.server import eventually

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
        phone.open_table(game, ["here"] * loaded.players)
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
