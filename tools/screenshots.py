"""Screenshots of every game in mid-play, and the README's gallery: python -m tools.screenshots [GAME...]

It drives the page with the browser tests' own driver, which has no types.
"""

import argparse
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

import truhla
from tools.environment import ROOT

driver, games, servers = (
    import_module(f"tests.support.{name}") for name in ("browser", "page_games", "server")
)

FOLDER = ROOT / "screenshots"
GALLERY = ROOT / "docs" / "pictures"
SIZES = ("phone", "sideways", "tv")


def reach_middle(device: Any, game: str) -> None:
    """Plays to the middle of a game, at a new table if luck ends it sooner."""
    choose = games.sit_down(device, game, short=False)
    middle = games.policy(game).MIDDLE

    def under_way() -> bool:
        return bool(device.is_over() or (device.version() > middle and device.moves()))

    driver.play(device, until=under_way, choose=choose)
    if device.is_over():
        reach_middle(device, game)


def photograph(device: Any, game: str) -> None:
    reach_middle(device, game)
    for size in SIZES:
        width, height = driver.SIZES[size]
        device.page.set_viewport_size({"width": width, "height": height})
        device.page.wait_for_timeout(300)
        device.screenshot(FOLDER / f"{game}-{width}x{height}.png")
        faults = [*device.errors, *(f"{word!r} is cut in two" for word in device.broken_words())]
        if faults or device.scrolls():
            raise SystemExit(f"{game} at {width}x{height}: {faults or 'the page scrolls'}")


def shrink(source: Path, target: Path) -> None:
    Image.open(source).convert("RGB").save(target, quality=88, method=6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=truhla.catalog(), metavar="GAME")
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="light")
    parser.add_argument("--gallery", action="store_true", help="also renew the README's pictures")
    chosen = parser.parse_args()
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        servers.Server(folder) as server,
        sync_playwright() as playwright,
        driver.launch(playwright) as browser,
    ):
        for game in chosen.games:
            device = driver.Device(browser, server, locale=chosen.language, theme=chosen.theme)
            photograph(device, game)
            device.context.close()
            if chosen.gallery:
                shrink(FOLDER / f"{game}-360x640.png", GALLERY / f"{game}.webp")
            print(game, flush=True)


if __name__ == "__main__":
    main()
