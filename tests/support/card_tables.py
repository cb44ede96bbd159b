"""A card table with one person in the page, and the other seats played through the API."""

from playwright.sync_api import expect

from tests.support.server import Table


def sit_with_others(device, server, game, players, seat=0, settings=None, **how):
    """Returns the table, at which `act` plays for the other seats."""
    seats = ["here" if each == seat else "invited" for each in range(players)]
    device.open_table(game, seats, settings={"countdown": "none", **(settings or {})}, **how)
    table = Table(server, device.table)
    for other in range(players):
        if other != seat:
            table.join(other)
    caught_up(device, table)
    return table


def caught_up(device, table):
    expect(device.page.locator(".table")).to_have_attribute("data-version", str(table.look()["version"]))


def dealing(*hands):
    """The order of the cards that gives each seat its hand."""
    return [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]


def card(device, name):
    return device.page.locator(f".stage [data-card='{name}']:not(.leaving)")


def tap_card(device, name):
    """Tap its index, which shows in any fan, whether or not the card may be played."""
    device.settle()
    box = card(device, name).locator(".card-index").bounding_box()
    device.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def legal(device):
    return {control["move"] for control in device.wait_for_move()}


def news(device):
    return device.page.locator("[role=log]")


def toast(device):
    return device.page.locator(".toast").last
