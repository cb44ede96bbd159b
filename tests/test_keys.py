"""Each game's `keys.md` tells the keys of its views and events: all of them, and no others."""

import inspect
import re
from collections import defaultdict
from pathlib import Path

import pytest

import truhla
from tests.support.tours import tour


def words(cell):
    return set(re.findall(r"`(\w+)`", cell))


def inner_keys(value):
    """Keys that are data, such as squares and actions, are no words."""
    if isinstance(value, dict):
        return {key for key in value if key.isidentifier()}.union(*map(inner_keys, value.values()))
    return set().union(*map(inner_keys, value)) if isinstance(value, list) else set()


@pytest.fixture(scope="module", params=truhla.catalog())
def game(request):
    return truhla.load(request.param)


def rows(game, columns):
    page = Path(inspect.getfile(type(game))).with_name("keys.md").read_text("utf-8")
    found = (line.strip("|").split("|") for line in page.splitlines() if line.startswith("| `"))
    return {cells[0].strip("` "): cells[1:] for cells in found if len(cells) == columns}


def test_the_keys_of_views_are_the_documented_ones(game):
    shown, told = defaultdict(set), rows(game, 2)
    for state in tour(game.id)[::20]:
        for view in (state.view(0), state.view(None), state.open_view()):
            for key, value in view.items():
                shown[key] |= inner_keys(value)
    assert shown.keys() == told.keys()
    assert {key: untold for key, inner in shown.items() if (untold := inner - words(told[key][0]))} == {}


def test_the_keys_of_events_are_the_documented_ones(game):
    some, always, inner, told = defaultdict(set), {}, defaultdict(set), rows(game, 3)
    for state in tour(game.id):
        for event in (event for seat in (0, None) for event in state.events(seat)):
            kind = event.pop("type")
            some[kind] |= event.keys()
            always[kind] = always.get(kind, event.keys()) & event.keys()
            inner[kind] |= inner_keys(list(event.values()))
    assert some == {kind: words(keys) for kind, (keys, _) in told.items()}
    for kind, (keys, meaning) in told.items():
        assert some[kind] - always[kind] == set(re.findall(r"`(\w+)`\?", keys)), kind
        assert inner[kind] <= words(keys + meaning), kind
