"""How a test plays each game in the page.

A game's module may set SHORT (options for a short game), SETTINGS (the table's), SEATS, MIDDLE (the
version at which a game is well under way), and `choose(moves, device)`, which returns the `data-move`
to tap, or None to wait. Without it, taps are random.
"""

from functools import partial
from importlib import import_module
from importlib.util import find_spec
from types import SimpleNamespace

DEFAULTS = {"SHORT": {}, "SETTINGS": {}, "SEATS": None, "MIDDLE": 60, "choose": None}


def policy(game):
    name = f"{__name__}.{game}"
    own = import_module(name) if find_spec(name) else None
    return SimpleNamespace(**{key: getattr(own, key, default) for key, default in DEFAULTS.items()})


def sit_down(device, game, short=True, seats=None):
    """Open a table against bots, and return the function that chooses this device's taps."""
    way = policy(game)
    settings = {"pace": "none", **way.SETTINGS}
    device.open_table(game, seats or way.SEATS, options=way.SHORT if short else {}, settings=settings)
    return way.choose and partial(way.choose, device=device)
