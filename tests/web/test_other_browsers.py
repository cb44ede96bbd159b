"""Every game in the engines of Firefox and Safari."""

import pytest

import truhla
from tests.support.browser import play
from tests.support.page_games import sit_down
from tests.support.server import Table
from tests.support.webdriver import BROWSERS, Visitor

pytestmark = pytest.mark.full


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with BROWSERS[request.param]() as running:
        yield running


@pytest.mark.parametrize("game", truhla.catalog())
def test_a_game_is_played_to_its_end_by_taps(driver, server, game):
    visitor = Visitor(driver, f"{server.url}/")
    play(visitor, choose=sit_down(visitor, game))
    assert truhla.replay(Table(server, visitor.table).record()).result is not None
    assert not visitor.scrolls()
    assert visitor.errors == []
