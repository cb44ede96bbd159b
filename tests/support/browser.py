"""Driving the page as a person does: by taps at points of the screen."""

import json
import time
from random import Random

from tools.environment import ROOT
from tools.prerequisites import find_browser

#: Not localhost, so that the page gets only what plain http on a home network gets.
HOST = "kitchen.test"
SIZES = {
    "narrow": (320, 568),
    "phone": (360, 640),
    "sideways": (844, 390),
    "desktop": (1280, 720),
    "tv": (1920, 1080),
}
FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--no-proxy-server",
]

#: Each legal control, with a point at which a finger would hit it and nothing else.
TAPPABLE = """() => [...document.querySelectorAll("[data-move]:not(:disabled, .held)")].flatMap((control) => {
  const box = control.getBoundingClientRect();
  for (const across of [0.5, 0.3, 0.15, 0.06, 0.8]) for (const down of [0.5, 0.25, 0.1, 0.8]) {
    const [x, y] = [box.left + box.width * across, box.top + box.height * down];
    if (control.contains(document.elementFromPoint(x, y))) return [{ move: control.dataset.move, x, y }];
  }
  return [];
})"""

#: Notes what a finger would hit in the middle of the first such element, in the instant that it appears.
UNDER_FINGER = """(selector) => {
  window.underFinger = new Promise((resolve) => new MutationObserver(() => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (box) resolve(document.elementFromPoint(box.x + box.width / 2, box.y + 5).className);
  }).observe(document.body, { childList: true, subtree: true }));
}"""

#: Bots may end the game while a tap is on its way. The page's own guard against that is off in most tests.
AIM_AT_A_MOVE = """(aiming) => {
  window.aiming = aiming;
  window.watchers ??= ["pointerdown", "click"].map((type) => addEventListener(type, (event) => {
    if (window.aiming && document.querySelector(".table[data-status=over], .result")) event.stopPropagation();
  }, true));
}"""

OPEN_TABLE = """async ([game, rules, options, seats, settings, position]) => {
  const load = (name) => import(new URL(`static/shell/${name}.js`, document.baseURI));
  const [{ gameInfo }, { openTable, planFor }] = await Promise.all([load("link/link"), load("home/plan")]);
  const plan = planFor(await gameInfo(game), rules ?? undefined);
  const names = ["Eva", "Honza", "Babička", "Ota", "Lída", "Vašek", "Anna", "Kuba"];
  plan.seats = (seats ?? plan.seats.map(({ who }) => who)).map((who, seat) => ({ who, name: names[seat] }));
  Object.assign(plan.options, options);
  Object.assign(plan.settings, settings);
  await openTable({ ...plan, position });
}"""


def launch(playwright):
    executable = find_browser()
    assert executable, "the tests need Chromium: ./check installs it"
    return playwright.chromium.launch(executable_path=executable, args=FLAGS)


class Device:
    """A browser of its own. `kept` presets what it stores: motion="normal", large=True, theme="dark".

    It makes no pauses unless it is given a `motion`, and takes every tap at once unless `guarded=True`.
    """

    def __init__(self, browser, server, size="phone", locale="en", seed=0, **kept):
        width, height = SIZES[size]
        self.touch = min(width, height) < 500
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=self.touch, locale=locale
        )
        self.context.set_default_timeout(30_000)
        kept = {"motion": "none", "pauses": int("motion" in kept), "guarded": False, **kept}
        stored = {f"truhla.{key}": json.dumps(value) for key, value in kept.items()}
        self.context.add_init_script(
            f"if (location.host) for (const [key, value] of Object.entries({json.dumps(stored)}))"
            " if (localStorage.getItem(key) === null) localStorage.setItem(key, value)"
        )
        self.page = self.context.new_page()
        self.base = f"http://{HOST}:{server.port}/"
        self.random = Random(seed)
        self.errors = []
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(f"{error}\n{error.stack}"))

    @property
    def table(self):
        """The id of the table on the screen."""
        return self.page.url.rpartition("/t/")[2]

    def visit(self, path=""):
        self.page.goto(self.base + path)
        self.page.wait_for_selector(".apology", state="detached")
        return self

    def open_table(self, game, seats=None, rules=None, options=None, settings=None, position=""):
        """A seat is "here", "invited" or "bot:LEVEL". Without seats, one person plays against bots."""
        self.visit().page.evaluate(OPEN_TABLE, [game, rules, options or {}, seats, settings or {}, position])
        self.page.wait_for_selector(".table[data-version]")
        return self

    def open_file(self, name, content, label="Open a file"):
        """Give the home screen a file with these bytes."""
        with self.visit().page.expect_file_chooser() as chooser:
            self.press(label)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def join(self, table, name):
        """Follow an invitation, and take the first free seat."""
        self.visit(f"t/{table}").page.locator(".lobby form input").fill(name)
        self.page.locator(".lobby form button").click()
        self.page.wait_for_selector(".lobby form", state="hidden")
        return self

    def press(self, label):
        """Tap the button with this name, in the topmost sheet if one is open."""
        button = self.page.get_by_role("button", name=label, exact=True).last
        button.tap() if self.touch else button.click()

    def tap_at(self, x, y):
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)

    def moves(self):
        """The legal controls that a finger can reach now, as {"move", "x", "y"}."""
        return self.page.evaluate(TAPPABLE)

    def wait_for_move(self):
        return self.page.wait_for_function(
            f"() => {{ const all = ({TAPPABLE})(); return all.length && all }}"
        ).json_value()

    def tap(self, move):
        """Tap the control with this `data-move`, once it is there."""
        found = f"(move) => ({TAPPABLE})().find((control) => control.move === move)"
        control = self.page.wait_for_function(found, arg=move).json_value()
        self.tap_at(control["x"], control["y"])

    def step(self, choose=None):
        """Tap one legal control, the curtain or an answer. `choose` picks a move, or None to wait."""
        controls = self.moves()
        if not controls:
            if buttons := self.page.locator(".curtain button, .answers button").all():
                self.random.choice(buttons).click()
            return False
        move = (choose or self.random.choice)([control["move"] for control in controls])
        if move is not None:
            control = next(control for control in controls if control["move"] == move)
            self.page.evaluate(AIM_AT_A_MOVE, True)
            self.tap_at(control["x"], control["y"])
            self.page.evaluate(AIM_AT_A_MOVE, False)
        return move is not None

    def step_by_keys(self, choose=None):
        """Reach one legal control with Tab, and press Enter."""
        stops = "() => [...document.querySelectorAll('[data-move]:enabled')].filter((each) => !each.tabIndex)"
        moves = self.page.evaluate(f"() => ({stops})().map((each) => each.dataset.move)")
        move = (choose or self.random.choice)(moves) if moves else None
        for _ in range(80 if move else 0):
            if self.page.evaluate("() => document.activeElement.dataset.move") == move:
                self.page.keyboard.press("Enter")
                return True
            self.page.keyboard.press("Tab")
        return False

    def forgive_refusals(self, *statuses):
        """Chromium itself logs every request that is refused, and every one to a server that is away."""
        expected = [f"status of {status}" for status in statuses] or ["net::ERR_", "WebSocket connection to"]
        self.errors[:] = [error for error in self.errors if not any(sign in error for sign in expected)]

    def hurry(self):
        """From now on, even a slow machine's taps follow each other at once. The page's timers run on."""
        self.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")

    def idle(self):
        self.page.wait_for_timeout(15)

    def version(self):
        """The version of the table that is on the screen."""
        return int(self.page.locator(".table").get_attribute("data-version") or 0)

    def is_over(self):
        return self.page.locator(".result").count() > 0

    def settle(self):
        """Wait for every motion that has an end."""
        self.page.wait_for_function(
            "() => document.getAnimations().every((each) => each.effect.getTiming().iterations === Infinity"
            " || each.playState !== 'running') && !document.querySelector('.leaving')"
        )

    def screenshot(self, path):
        self.settle()
        self.page.screenshot(path=path)

    def scrolls(self):
        return self.page.evaluate(
            "() => { const { scrollWidth, scrollHeight } = document.documentElement;"
            " return scrollWidth > innerWidth || scrollHeight > innerHeight }"
        )

    def cramped(self):
        """Controls outside the board that are too small to tap, stick out, or clip their label."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("button, select, input, summary")].filter((each) => {
              const { width, height, left, right } = each.getBoundingClientRect();
              if (!width || each.closest(".stage")) return false;
              const clipped = each.matches("button") && each.scrollWidth > each.clientWidth + 1;
              return Math.min(width, height) < 43.5 || left < 0 || right > innerWidth + 0.5 || clipped;
            }).map((each) => each.outerHTML.slice(0, 160))"""
        )

    def broken_words(self):
        """Words that a line break cuts in two."""
        return self.page.evaluate(
            r"""() => {
              const [texts, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
              while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
                const range = new Range();
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                const lines = [...range.getClientRects()].filter(({ width }) => width > 2);
                const shown = !texts.currentNode.parentElement.closest(".spoken");
                if (shown && lines.some(({ top }) => top > lines[0].top + 4)) found.push(word[0]);
              }
              return found;
            }"""
        )

    def serious_violations(self):
        """What axe-core finds serious or critical on this screen, in either theme."""
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        return self.page.evaluate(
            """async () => {
              const { dataset } = document.documentElement;
              const [before, found] = [dataset.theme, []];
              for (const theme of ["light", "dark"]) {
                dataset.theme = theme;
                for (const each of document.getAnimations()) each.cancel();
                const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
                for (const { id, impact, nodes } of violations) if (["serious", "critical"].includes(impact))
                  found.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
              }
              dataset.theme = before;
              return found;
            }"""
        )


def play(*devices, until=None, choose=None, seconds=240):
    """Tap on each device in turn until all show the result, or `until()` holds."""
    deadline = time.monotonic() + seconds
    while not (until() if until else all(device.is_over() for device in devices)):
        assert time.monotonic() < deadline, f"the game did not get there: {[each.errors for each in devices]}"
        if not sum(device.step(choose) for device in devices):
            devices[0].idle()
