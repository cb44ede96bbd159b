"""Driving the page in Firefox and WebKitGTK, through WebDriver.

with BROWSERS["firefox"]() as driver:
    visitor = Visitor(driver, server.url + "/")
    play(visitor, choose=sit_down(visitor, "goose"))
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from random import Random

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from urllib3.exceptions import ReadTimeoutError

from tests.support.browser import AIM_AT_A_MOVE, OPEN_TABLE, TAPPABLE
from tests.support.server import eventually
from tools.prerequisites import find_firefox, find_geckodriver

WINDOW = (500, 860)
#: On a busy machine WebKit's browser sometimes crashes as it starts, and its driver waits for it for ever.
WEBKIT_STARTS = 4
#: Seconds for its driver to answer a command.
WEBKIT_PATIENCE = 45

#: Beside what geckodriver turns off itself. Whatever still asks for another host meets `dead_end`.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.remote.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}

WATCH_ERRORS = """() => {
  window.errorsSeen = [];
  addEventListener("error", ({ message, filename }) => errorsSeen.push(`${message} ${filename}`));
  addEventListener("unhandledrejection", ({ reason }) => errorsSeen.push(`${reason} ${reason?.stack}`));
  console.error = (...words) => errorsSeen.push(words.join(" "));
}"""

#: The middle of each button that matches, in the manner of TAPPABLE.
BUTTONS = """(selector) => [...document.querySelectorAll(selector)].map((button) => {
  const { left, top, width, height } = button.getBoundingClientRect();
  const name = button.getAttribute("aria-label") ?? button.textContent.trim();
  const [x, y] = [left + width / 2, top + height / 2];
  return button.contains(document.elementFromPoint(x, y)) && { name, x, y };
}).filter(Boolean)"""


def installed(path, name):
    """Given its programs' paths, Selenium does not start its Manager, which would go looking for them."""
    assert path, f"the long tests need {name}: ./check --full installs it"
    return path


@contextmanager
def dead_end():
    """A proxy for every host but loopback: a port that we hold, and that refuses all connections."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{port.getsockname()[1]}"
        yield Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1", "localhost"]})


@contextmanager
def virtual_screen():
    """Gives the value for DISPLAY."""
    command = [installed(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed(find_firefox(), "Firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(installed(find_geckodriver(), "geckodriver"))
    with dead_end() as options.proxy, webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    program = installed(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
    with dead_end() as options.proxy, virtual_screen() as display:
        # With no graphics card, painting on the processor is cheaper than imitating one.
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        for _ in range(WEBKIT_STARTS):
            service = webdriver.WebKitGTKService(program, env=os.environ | screen)
            service.start()
            config = ClientConfig(service.service_url, timeout=WEBKIT_PATIENCE)
            try:
                driver = webdriver.Remote(service.service_url, options=options, client_config=config)
            except ReadTimeoutError:
                continue
            else:
                with driver:
                    yield driver
                return
            finally:
                service.stop()
        raise RuntimeError(f"WebKitGTK did not start in {WEBKIT_STARTS} tries")


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Visitor:
    """What `play` and `sit_down` need of a `Device`, for the page at `base`, whoever serves it."""

    def __init__(self, driver, base, seed=0, **kept):
        self.driver, self.base, self.random = driver, base, Random(seed)
        driver.set_window_size(*WINDOW)
        driver.get(base)
        kept = {"language": "en", "motion": "none", "pauses": 0, "guarded": False, **kept}
        stored = {f"truhla.{key}": json.dumps(value) for key, value in kept.items()}
        self.evaluate("(stored) => { localStorage.clear(); Object.assign(localStorage, stored); }", stored)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def text(self, selector):
        """The text of the first element that matches, or None if there is none."""
        return self.evaluate("(selector) => document.querySelector(selector)?.textContent", selector)

    @property
    def table(self):
        return self.driver.current_url.rpartition("/t/")[2]

    @property
    def errors(self):
        """What has gone wrong in the page since it loaded."""
        return self.evaluate("() => errorsSeen")

    def visit(self, path=""):
        self.driver.get(self.base + path)
        self.evaluate(WATCH_ERRORS)
        eventually(lambda: self.text(".apology") is None)
        return self

    def open_table(self, game, seats=None, rules=None, options=None, settings=None, position=""):
        self.visit().run_opener([game, rules, options or {}, seats, settings or {}, position])
        eventually(lambda: self.text(".table[data-version]") is not None, seconds=60)
        return self

    def run_opener(self, wish):
        self.evaluate(OPEN_TABLE, wish)

    def tap_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def press(self, label):
        """Tap the button with this name, once nothing covers it."""
        named = eventually(
            lambda: [each for each in self.evaluate(BUTTONS, "button") if each["name"] == label]
        )
        self.tap_at(named[-1]["x"], named[-1]["y"])

    def moves(self):
        return self.evaluate(TAPPABLE)

    def step(self, choose=None):
        """Tap one legal control, the curtain or an answer. `choose` picks a move, or None to wait."""
        if controls := self.moves():
            move = (choose or self.random.choice)([control["move"] for control in controls])
            meant = next((control for control in controls if control["move"] == move), None)
        else:
            meant = self.random.choice(self.evaluate(BUTTONS, ".curtain button, .answers button") or [None])
        if meant:
            self.evaluate(AIM_AT_A_MOVE, True)
            self.tap_at(meant["x"], meant["y"])
            self.evaluate(AIM_AT_A_MOVE, False)
        return bool(meant)

    def idle(self):
        time.sleep(0.05)

    def version(self):
        return int(self.evaluate("() => document.querySelector('.table').dataset.version") or 0)

    def is_over(self):
        return self.text(".result") is not None

    def scrolls(self):
        return self.evaluate(
            "() => { const { scrollWidth, scrollHeight } = document.documentElement;"
            " return scrollWidth > innerWidth || scrollHeight > innerHeight }"
        )
