"""What opening a table transfers, and how soon a tap shows: python -m benchmarks.page [GAME...]"""

import argparse
import re
import sys
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

import truhla

driver, games, servers = (
    import_module(f"tests.support.{name}") for name in ("browser", "page_games", "server")
)

BUDGET = 150_000
TAPS = 10

#: Holds back what the page sends, so that only its own answer can count, and looks in the first frame.
WATCH_ONE_TAP = """() => {
  const send = WebSocket.prototype.send;
  const held = [];
  WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
  const drawn = () => [...document.querySelectorAll(".stage, .controls, .sheet")]
    .map((each) => each.innerHTML).join().replace(/ (aria-[a-z]+|data-move|tabindex)="[^"]*"/g, "");
  const before = drawn();
  window.tapped = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    requestAnimationFrame(() => {
      resolve({ changed: drawn() !== before, milliseconds: performance.now() - timeStamp });
      WebSocket.prototype.send = send;
      for (const release of held) release();
    });
  }, { capture: true, once: true }));
}"""


def transfer(browser: Any, server: Any, game: str) -> tuple[int, set[str]]:
    """The bytes that a phone with an empty cache gets from an invitation until its first move,
    headers and socket messages included, and the games whose code is among them."""
    way = games.policy(game)
    seats = ["human"] + ["bot:random"] * (truhla.load(game).players - 1)
    table = server.table(game, seats, join=False, settings=way.SETTINGS)
    phone = driver.Device(browser, server)
    sizes: list[int] = []
    urls: list[str] = []
    network = phone.context.new_cdp_session(phone.page)
    network.on("Network.requestWillBeSent", lambda event: urls.append(event["request"]["url"]))
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    network.send("Network.enable")
    phone.join(table.id, "Eva").wait_for_move()
    phone.context.close()
    return sum(sizes), set(re.findall(r"static/games/(\w+)/", " ".join(urls)))


def taps(browser: Any, server: Any, game: str) -> list[dict[str, Any]]:
    phone = driver.Device(browser, server, motion="quick")
    choose = games.sit_down(phone, game, short=False)
    seen: list[dict[str, Any]] = []
    while len(seen) < TAPS and not phone.is_over():
        phone.page.wait_for_timeout(400)
        phone.settle()
        controls = {control["move"]: control for control in phone.moves()}
        move = (choose or phone.random.choice)(list(controls)) if controls else None
        if move:
            phone.page.evaluate(WATCH_ONE_TAP)
            phone.tap_at(controls[move]["x"], controls[move]["y"])
            seen.append(phone.page.evaluate("window.tapped"))
    phone.context.close()
    return seen


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=truhla.catalog(), metavar="GAME")
    chosen = parser.parse_args().games
    met = True
    print(
        f"{'game':<11} {'kB':>6} {'of budget':>9}  {'code loaded':<12} {'next frame':>10} {'slowest ms':>10}"
    )
    with (
        TemporaryDirectory() as folder,
        servers.Server(folder) as server,
        sync_playwright() as playwright,
        driver.launch(playwright) as browser,
    ):
        for game in chosen:
            size, loaded = transfer(browser, server, game)
            seen = taps(browser, server, game)
            shown, slowest = sum(tap["changed"] for tap in seen), max(tap["milliseconds"] for tap in seen)
            row = f"{game:<11} {size / 1000:>6.1f} {size / BUDGET:>9.0%}  {','.join(sorted(loaded)):<12}"
            print(f"{row} {f'{shown} of {len(seen)}':>10} {slowest:>10.0f}", flush=True)
            met &= size < BUDGET and loaded == {game} and shown == len(seen)
    return met


if __name__ == "__main__":
    sys.exit(not main())
