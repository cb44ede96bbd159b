"""How long each set of networks is trained, and how."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

#: In pairs, for contact. Races and the sifter need less.
MEMORY = 600_000


class Stage(NamedTuple):
    rounds: int
    #: The learning rate falls in a straight line from the first to the second.
    rates: tuple[float, float]
    all_rolls: bool
    #: The lambda of TD. A lower one has less noise, but lets small errors add up over a long game.
    trace: float
    #: How many times a pair is studied on average, and among how many of the latest.
    repeats: float
    latest: int
    #: The share of the games that start where the last round surprised the network.
    revisits: float = 0


SCHEDULES = {
    "standard": (
        Stage(300, (3e-3, 2e-3), all_rolls=False, trace=0.55, repeats=1, latest=30_000),
        Stage(300, (2e-3, 1.2e-3), all_rolls=True, trace=0.6, repeats=4, latest=100_000),
        Stage(8400, (1e-3, 1e-5), all_rolls=True, trace=0.8, repeats=4, latest=MEMORY, revisits=1 / 3),
    ),
    "leaflet": (
        Stage(300, (1e-3, 6e-4), all_rolls=False, trace=0.75, repeats=0.5, latest=60_000),
        Stage(2400, (8e-4, 1e-5), all_rolls=True, trace=0.8, repeats=2.5, latest=MEMORY, revisits=1 / 3),
    ),
}


def rounds_of(rules: str, effort: float) -> Iterator[tuple[Stage, float]]:
    """Each round's stage and learning rate."""
    for stage in SCHEDULES[rules]:
        for rate in np.linspace(*stage.rates, max(1, round(stage.rounds * effort))):
            yield stage, float(rate)
