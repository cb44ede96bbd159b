"""Training the draughts evaluation: rounds of self-play, each followed by a fit to the latest positions."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.dense import random_weights
from truhla.games.draughts import book
from truhla.games.draughts.engine import weights as files
from truhla.games.draughts.engine import workspace
from truhla.games.draughts.engine.endgames import MOST_PIECES
from truhla.games.draughts.engine.engine import Engine
from truhla.games.draughts.engine.fitting import Fitter
from truhla.games.draughts.engine.retrograde import solve
from truhla.games.draughts.engine.selfplay import LONGEST_GAME, SAMPLE, Samples, self_play
from truhla.games.draughts.engine.tuning import Tuning
from truhla.games.draughts.engine.weights import Weights
from truhla.games.draughts.rules import Draughts
from truhla.games.draughts.survey import Surveyor


class Plan(NamedTuple):
    #: For each round, the nodes of a move after which its search starts no further depth.
    nodes: tuple[int, ...]
    #: The positions of a round, at effort 1.
    positions: int
    #: The shipped set that it starts from. Without one, only material counts at first.
    start: str | None = None


PLANS = {
    "international": Plan((15,) * 8 + (50,) * 14 + (150,) * 20 + (400,) * 20 + (1000,) * 6, 800_000),
    "leaflet": Plan((50,) * 4 + (150,) * 8 + (400,) * 8, 600_000, start="international"),
    "short": Plan((50,) * 8 + (150,) * 6, 400_000, start="international"),
    "czech": Plan((15,) * 6 + (50,) * 10 + (150,) * 14 + (400,) * 14 + (1000,) * 8, 400_000),
}
BATCHES = 12
#: After each round it studies this many times a round's positions, drawn from the latter half of the rounds.
REPEATS = 3
#: The pace of learning at the first round and at the last. Two closing passes then bring it to rest.
PACES = (1.0, 0.35)
#: Its own, so that tuning the search for play does not change what training gives.
TUNING = Tuning(probe_from=3, probe_margin=0, probe_slope=10, threats=0, doubt=80)


def train(
    game: Draughts,
    folder: Path,
    effort: float,
    seed: int,
    workers: int,
    report: Callable[[int, int, str], None],
) -> Path:
    """Train the set of weights that serves the game's options, and write its book beside it.

    Each round's positions are kept in the folder, and a second run plays only the rounds that are missing.
    The number of workers does not change the result.
    """
    name = files.name_for(game.options)
    plan, random = PLANS[name], np.random.default_rng(seed % 2**64)
    run = folder / "-".join(map(str, (*game.options.values(), "effort", effort, "seed", seed)))
    run.mkdir(parents=True, exist_ok=True)
    fitter = Fitter(
        workspace.create(game.options), files.shipped(plan.start) if plan.start else _blank(random)
    )
    rounds, size = len(plan.nodes), max(1, round(plan.positions * effort / BATCHES))
    paces, played = np.linspace(*PACES, rounds + 1).tolist(), list[Samples]()
    endgames = solve(game.options, MOST_PIECES)
    with ThreadPoolExecutor(workers) as pool:
        for number, nodes in enumerate(plan.nodes, 1):
            path, seeds = run / f"round-{number}.npy", random.integers(2**32, size=BATCHES).tolist()
            if not path.exists():
                batches = pool.map(partial(_play, game, endgames, fitter.weights, nodes, size), seeds)
                unfinished = path.with_suffix(".part.npy")
                np.save(unfinished, np.concatenate(list(batches)))
                unfinished.replace(path)
            played.append(np.load(path, mmap_mode="r"))
            latter = played[number // 2 :]
            error = fitter.study(
                _drawn(latter, REPEATS / len(latter), random), (paces[number - 1], paces[number])
            )
            report(number, rounds + 1, f"round {number}: {nodes} nodes, mean squared error {error:.4f}")
    for closing in ((PACES[1], PACES[1] / 2), (PACES[1] / 2, 0.0)):
        fitter.study(_drawn(latter, 1, random), closing)
    result = folder / f"{name}.npz"
    files.save(result, fitter.weights)
    book.write(
        result.with_suffix(".json"),
        game,
        partial(Surveyor, game.options, files.load(result), tuning=TUNING),
        effort,
    )
    report(rounds + 1, rounds + 1, "the opening book")
    return result


def _blank(random: np.random.Generator) -> Weights:
    return Weights(np.zeros((workspace.FEATURES, 2), np.int16), random_weights(workspace.NETWORK, random))


def _drawn(rounds: Sequence[Samples], share: float, random: np.random.Generator) -> Samples:
    """So large a share of each round's positions, but none twice, shuffled."""
    samples = np.concatenate([each[random.random(len(each)) < share] for each in rounds])
    return samples.take(random.permutation(len(samples)))


def _play(
    game: Draughts, endgames: NDArray[np.uint8], weights: Weights, nodes: int, size: int, seed: int
) -> Samples:
    engine = Engine(game.options, weights, table_bits=14, endgames=endgames, tuning=TUNING)
    samples = np.zeros(size + LONGEST_GAME, SAMPLE)
    return samples[: self_play(engine.space, engine.position(game.board.start, 0), nodes, seed, samples)]
