"""The fixtures of every test that opens the page."""

import json
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Device, launch
from tests.support.server import Server
from tools.environment import ROOT

__all__ = ["browser", "device", "server", "stack"]

expect.set_options(timeout=20_000)


# Not for the whole run: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "stacked.json").write_text("[]")
    with Server(folder, command=[sys.executable, str(ROOT / "tests/support/stacked_server.py")]) as running:
        yield running


@pytest.fixture
def stack(server):
    """stack("6", "3") makes those the first chance outcomes of every table, until the test ends."""

    def write(*outcomes):
        (server.folder / "next.json").write_text(json.dumps(outcomes))
        (server.folder / "next.json").replace(server.folder / "stacked.json")

    yield write
    write()


@pytest.fixture
def device(browser, server):
    """Makes devices, and fails the test if any of them is left with a console error."""
    made = []

    def make(size="phone", on=server, **more):
        made.append(Device(browser, on, size, seed=len(made), **more))
        return made[-1]

    yield make
    errors = [error for each in made for error in each.errors]
    for each in made:
        each.context.close()
    assert errors == []
