"""Draws the home-screen icons from the chest: `python -m tools.icons`."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import launch
from tools.environment import ROOT

STYLE = ROOT / "src/truhla/web/style"
#: A phone may cut the icon to a circle of four fifths of its width, so the chest stays well inside.
PAGE = '<body style="margin: 0; padding: 17vw; background: #1f5c45">'


def main() -> None:
    chest = (STYLE / "chest.svg").read_text("utf-8").replace("#1f5c45", "#c9372a")
    with sync_playwright() as playwright, launch(playwright) as browser:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE + chest)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(64).save(STYLE / f"icon-{size}.png", optimize=True)


if __name__ == "__main__":
    main()
