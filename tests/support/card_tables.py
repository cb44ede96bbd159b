"""A card table with one person in the page, and the other seats played through the API."""

from itertools import pairwise
from random import Random

from playwright.sync_api import expect

from tests.support.server import Table

LONG_NAME = "Babička Květoslava Mlčák"


def sit_with_others(device, server, game, players, seat=0, settings=None, name=None, **how):
    """Returns the table, at which `act` plays for any seat."""
    seats = ["here" if each == seat else "invited" for each in range(players)]
    device.open_table(game, seats, settings={"countdown": "none", **(settings or {})}, **how)
    (visit, *_) = device.page.evaluate("JSON.parse(localStorage.getItem('truhla.tables'))")
    table = Table(server, device.table, visit["host"], tokens={seat: visit["tokens"][0]})
    for other in range(players):
        if other != seat:
            table.join(other, name)
    caught_up(device, table)
    return table


def caught_up(device, table):
    expect(device.page.locator(".table")).to_have_attribute("data-version", str(table.look()["version"]))


def dealing(*hands):
    """The order of the cards that gives each seat its hand."""
    return [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]


#: Spades are trumps in Manille.
TRICKS_DEAL = dealing(
    "KH 7C 8C 9C 7D 8D 9D 7S",
    "TH 7H JC QC JD QD 8S 9S",
    "8H 9H KC AC KD AD JS QS",
    "JH QH AH TC TD KS AS TS",
)


def play_until(table, reached):
    """Play at random for every seat, until a snapshot is as wanted."""
    random = Random(1)
    while not reached(shot := table.look()):
        seat = shot["actors"][0]
        table.act(seat, random.choice(table.look(seat)["actions"]))


def card(device, name):
    return device.page.locator(f".stage [data-card='{name}']:not(.leaving)")


def tap_card(device, name):
    """Tap its index, which shows in any fan, whether or not the card may be played."""
    device.settle()
    box = card(device, name).locator(".card-index").bounding_box()
    device.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_label(device, label):
    device.settle()
    box = device.page.locator(".stage").get_by_label(label).bounding_box()
    device.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def double_tap(device, move):
    """Both halves in one breath, however slow the machine is."""
    (point,) = [control for control in device.wait_for_move() if control["move"] == move]
    device.page.evaluate(
        """({ x, y }) => [1, 2].map((detail) => document.elementFromPoint(x, y).dispatchEvent(
          new MouseEvent("click", { bubbles: true, clientX: x, clientY: y, detail })))""",
        point,
    )


def covered(device, things, by):
    """Which of the `things` on the felt lie under one of `by`, or over the felt's edge."""
    device.settle()
    return device.page.evaluate(
        """([things, by]) => {
          const all = (selector) => [...document.querySelectorAll(`.stage :is(${selector})`)];
          const shared = (first, second) => {
            const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
            const side = (from, to) => Math.max(0, Math.min(a[to], b[to]) - Math.max(a[from], b[from]));
            return (side("left", "right") * side("top", "bottom")) / (a.width * a.height);
          };
          const hidden = (thing) => shared(thing, document.querySelector(".felt")) < 0.99
            || all(by).some((other) => other !== thing && shared(thing, other) > 0.04);
          return all(things).filter(hidden).map((thing) => thing.textContent || thing.className);
        }""",
        [things, by],
    )


class Film:
    """Records what the page shows from now on: for each selector, its texts or cards, sorted."""

    def __init__(self, device, **selectors):
        self.page = device.page
        self.page.evaluate(
            """(selectors) => {
              const texts = (selector) => [...document.querySelectorAll(`:is(${selector}):not(.leaving)`)]
                .map((each) => each.dataset.card ?? each.textContent.trim()).sort();
              const shoot = () => frames.push([performance.now(),
                Object.fromEntries(Object.entries(selectors).map(([key, each]) => [key, texts(each)]))]);
              const frames = (window.film = []);
              new MutationObserver(shoot).observe(document.querySelector(".table"),
                { subtree: true, childList: true, attributeFilter: ["class", "data-card"] });
              window.cut = () => shoot() && frames;
            }""",
            selectors,
        )

    def seconds(self, **wanted):
        """For how long all of these were shown together."""
        frames = self.page.evaluate("cut()")
        spans = [(end - start, shown) for (start, shown), (end, _) in pairwise(frames)]
        return sum(span for span, shown in spans if wanted.items() <= shown.items()) / 1000


def freeze_at(device, milliseconds):
    """Skip every other pause of an animation, and stay for good in the one of this length."""
    device.page.evaluate(
        """(length) => {
          const [later, pace] = [setTimeout, 1000];
          localStorage.setItem("truhla.pauses", pace);
          const kept = (time) => time === length * pace || time < 20 * pace;
          window.setTimeout = (run, time) => later(run, kept(time) ? time : 0);
        }""",
        milliseconds,
    )


def prompt(device):
    return device.page.locator(".prompt")


def legal(device):
    return {control["move"] for control in device.wait_for_move()}


def news(device):
    return device.page.locator("[role=log]")


def toast(device):
    return device.page.locator(".toast").last
