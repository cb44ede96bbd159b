"""The pocket edition in Chromium: python -m benchmarks.pocket [start] [bots] [records] [--games GAME...]"""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

import truhla

driver, pocket, servers = (import_module(f"tests.support.{name}") for name in ("browser", "pocket", "server"))

HOME_BYTES, FIRST_BYTES, START_RATIO, MOVE_SECONDS = 200_000, 8_000_000, 1.5, 0.5

#: The peer: a worker that starts the same Pyodide from the same cache, and does nothing with it.
BARE = {
    "bare.html": b"""<link rel="icon" href="data:,"><script>
      new Worker("bare.js", { type: "module" }).onmessage = () => { window.took = performance.now(); };
    </script>""",
    "bare.js": b"""import { loadPyodide } from "./runtime/pyodide.js";
      import createPyodideModule from "./runtime/pyodide.asm.js";
      await loadPyodide({ indexURL: "runtime/", createPyodideModule });
      postMessage("ready");""",
}

#: Taps Little Horses, its first preset and the die as soon as each is there, until that throw is stored.
FIRST_MOVE = """if (location.search === "?timed") (async () => {
  const seen = (find) => new Promise((resolve) => {
    const observer = new MutationObserver(() => find() && (observer.disconnect(), resolve(find())));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  for (const selector of ["[data-game=horses]", ".preset", "[data-move=roll]"]) {
    const find = () => document.querySelector(selector);
    (find() ?? await seen(find)).click();
  }
  const version = () => document.querySelector(".table").dataset.version;
  const before = version();
  await seen(() => version() !== before);
  window.took = performance.now();
})()"""

#: Bots play each other with no pause. From one snapshot to the next is a move with its storing.
BOTS_PLAY = """async ([wish, most]) => {
  const { link } = await import(new URL("static/shell/link/link.js", document.baseURI));
  const { id } = await link.request("tables", { body: wish });
  const moves = [];
  let [moved, beaten, stall] = [0, performance.now(), 0];
  const beat = setInterval(() => {
    [stall, beaten] = [Math.max(stall, performance.now() - beaten), performance.now()];
  }, 5);
  await new Promise((resolve, reject) => {
    const channel = link.connect(`tables/${id}`, {
      opened: () => channel.send({}),
      lost: reject,
      message({ error, result }) {
        if (error) reject(new Error(error.message));
        if (moved) moves.push(performance.now() - moved);
        moved = performance.now();
        if (result || moves.length === most) resolve(channel.close());
      },
    });
  });
  clearInterval(beat);
  return { moves, stall };
}"""


def first_visit(phone: Any, host: Any) -> list[bool]:
    """Bytes of bodies on the wire, from a host that uses gzip."""
    phone.visit().page.click("[data-game=horses]")
    phone.page.click(".preset")
    phone.wait_for_move()
    names, sizes = zip(*host.sent, strict=True)
    home, first = sum(sizes[: names.index("static/pocket/worker.js")]), sum(sizes)
    pocket.wait_until_installed(phone)
    print(f"home screen, with its pictures  {home / 1e3:7.0f} kB   (at most {HOME_BYTES / 1e3:.0f})")
    print(f"until Little Horses is playable {first / 1e6:7.2f} MB   (at most {FIRST_BYTES / 1e6:.0f})")
    print(f"all that is kept for offline    {sum(size for _, size in host.sent) / 1e6:7.2f} MB")
    return [home <= HOME_BYTES, first <= FIRST_BYTES]


def start(phone: Any, host: Any, rounds: int) -> list[bool]:
    phone.context.add_init_script(FIRST_MOVE)
    times: dict[str, list[float]] = {"bare.html": [], "?timed": []}
    for _ in range(rounds):
        for path, taken in times.items():
            phone.page.goto("about:blank")
            phone.page.goto(host.url + path)
            taken.append(phone.page.wait_for_function("() => window.took", polling=200).json_value() / 1000)
    bare, ours = map(median, times.values())
    print(f"from the cache to the first move {ours:6.2f} s, bare Pyodide {bare:.2f} s", end=" ")
    print(f"(medians of {rounds}): {ours / bare:.2f} times (at most {START_RATIO})")
    return [ours / bare <= START_RATIO]


def bots(phone: Any, games: list[str], level: str, moves: int) -> list[bool]:
    """The slowest move is usually the first, which imports the bot and reads its weights."""
    met = []
    print(f"{level:24} moves  median  slowest  page's longest stall (ms)")
    for game in (each for each in map(truhla.load, games) if each.has_choices):
        for rules in game.presets:
            seats, settings = [f"bot:{level}"] * game.players, {"pace": "none", "countdown": "none"}
            wish = {"game": game.id, "rules": rules, "seats": seats, "settings": settings}
            found = phone.page.evaluate(BOTS_PLAY, [wish, moves])
            taken, name = found["moves"], f"{game.id} {rules}"
            print(f"{name:24} {len(taken):5} {median(taken):7.0f} {max(taken):8.0f} {found['stall']:8.0f}")
            met.append(max(taken) < MOVE_SECONDS * 1000)
    return met


def records(phone: Any, folder: Path, games: list[str]) -> list[bool]:
    with servers.Server(folder) as server:
        pairs = [pocket.both_records(server, phone, game, most=2000) for game in games]
    met = [hosted == ours for hosted, ours in pairs]
    steps = sum(len(hosted["steps"]) for hosted, _ in pairs)
    print(f"the same record as the server's in {sum(met)} of {len(met)} games, {steps:,} steps")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["start", "bots", "records"])
    parser.add_argument("--games", nargs="+", default=list(truhla.catalog()))
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--moves", type=int, default=100)
    parser.add_argument("--level", default="hard")
    asked = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        pocket.StaticHost(pocket.build_site(Path(folder, "site")), compress=True) as host,
        sync_playwright() as playwright,
        driver.launch(playwright) as browser,
    ):
        host.changed = BARE
        phone = pocket.phone_at(browser, host)
        phone.context.set_default_timeout(120_000)
        met = first_visit(phone, host)
        met += start(phone, host, asked.rounds) if "start" in asked.parts else []
        phone.visit()
        met += bots(phone, asked.games, asked.level, asked.moves) if "bots" in asked.parts else []
        met += records(phone, Path(folder), asked.games) if "records" in asked.parts else []
    sys.exit(None if all(met) else "A target is missed.")


if __name__ == "__main__":
    main()
