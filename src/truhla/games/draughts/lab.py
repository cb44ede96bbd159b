"""Training the draughts evaluation: rounds of self-play, each followed by a fit to the latest positions."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.games.draughts.engine import weights as files
from truhla.games.draughts.engine.engine import Engine
from truhla.games.draughts.engine.evaluation import GRAIN
from truhla.games.draughts.engine.fitting import descend
from truhla.games.draughts.engine.selfplay import LONGEST_GAME, SAMPLE, Samples, self_play
from truhla.games.draughts.engine.weights import Weights
from truhla.games.draughts.engine.workspace import FEATURES
from truhla.games.draughts.rules import Draughts


class Plan(NamedTuple):
    #: The depth of the self-play in each round.
    depths: tuple[int, ...]
    #: The positions of a round, at effort 1.
    positions: int
    #: The shipped set that it starts from. Without one, only material counts at first.
    start: str | None = None


PLANS = {
    "international": Plan((1,) * 6 + (2,) * 18 + (3,) * 14, 240_000),
    "leaflet": Plan((2,) * 8, 240_000, start="international"),
    "short": Plan((2,) * 16, 200_000, start="international"),
    "czech": Plan((2,) * 8 + (3,) * 14, 100_000),
}
BATCHES = 12
#: After each round, one pass goes over the positions of this many of the latest.
MEMORY = 3
#: The learning rate falls evenly from the first to the second.
RATES = (10.0, 2.5)
#: Every weight starts as if it had seen this much, which keeps those of rare patterns small.
CAUTION = 0.5
#: The share of what a weight has seen that outlasts a round, so that it can follow the improving play.
RETAINED = 0.85


def train(
    game: Draughts,
    folder: Path,
    effort: float,
    seed: int,
    workers: int,
    report: Callable[[int, int, str], None],
) -> Path:
    """Train the set of weights that serves the game's options. The number of workers does not change it.

    Each round's positions are kept in the folder, and a second run plays only the rounds that are missing.
    """
    name = files.name_for(game.options)
    plan = PLANS[name]
    run = folder / "-".join(map(str, (*game.options.values(), "effort", effort, "seed", seed)))
    run.mkdir(parents=True, exist_ok=True)
    weights = (files.shipped(plan.start) / GRAIN if plan.start else np.zeros((FEATURES, 2))).astype(
        np.float32
    )
    seen, space = np.full_like(weights, CAUTION), Engine(game.options, learned=False).space
    latest: deque[Samples] = deque(maxlen=MEMORY)
    random = np.random.default_rng(seed % 2**64)
    rounds, size = len(plan.depths), max(1, round(plan.positions * effort / BATCHES))
    with ThreadPoolExecutor(workers) as pool:
        for number, (depth, rate) in enumerate(zip(plan.depths, np.linspace(*RATES, rounds), strict=True), 1):
            path, seeds = run / f"round-{number}.npy", random.integers(2**32, size=BATCHES).tolist()
            if not path.exists():
                batches = pool.map(partial(_play, game, _rounded(weights), depth, size), seeds)
                unfinished = path.with_suffix(".part.npy")
                np.save(unfinished, np.concatenate(list(batches)))
                unfinished.replace(path)
            latest.append(np.load(path))
            samples = np.concatenate(latest)
            seen[:] = CAUTION + RETAINED * (seen - CAUTION)
            error = descend(space, samples.take(random.permutation(len(samples))), weights, seen, rate)
            report(number, rounds, f"round {number}: depth {depth}, mean squared error {error:.4f}")
    result = folder / f"{name}.npz"
    files.save(result, _rounded(weights))
    return result


def _rounded(weights: NDArray[np.float32]) -> Weights:
    return np.rint(weights * GRAIN).astype(np.int16)


def _play(game: Draughts, weights: Weights, depth: int, size: int, seed: int) -> Samples:
    engine = Engine(game.options, learned=False, table_bits=14)
    engine.space.weights[:] = weights
    samples = np.zeros(size + LONGEST_GAME, SAMPLE)
    return samples[: self_play(engine.space, engine.position(game.board.start, 0), depth, seed, samples)]
