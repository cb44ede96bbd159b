import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.server import Server


# Not for the whole run: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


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
