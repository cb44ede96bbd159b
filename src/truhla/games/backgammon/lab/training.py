"""Training by self-play, in rounds: play some games, and meanwhile learn from the boards before them."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from time import monotonic
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.games.backgammon.engine.board import Boards, Floats
from truhla.games.backgammon.engine.evaluator import new_desk
from truhla.games.backgammon.engine.network import Network, arrange, random_weights, shipped_weights
from truhla.games.backgammon.engine.search import FOR_POINTS, FOR_WINS
from truhla.games.backgammon.engine.selfplay import new_lesson, teach
from truhla.games.backgammon.lab.learner import MEMORY, Learner

GAMES_A_ROUND = 40
GAMES_A_JOB = 4
BOARDS_A_GAME = 55
SECONDS_BETWEEN_CHECKPOINTS = 30


class Stage(NamedTuple):
    name: str
    rounds: int
    #: The learning rate falls in a straight line from the first to the second.
    rates: tuple[float, float]
    all_rolls: bool
    trace: float
    #: How many times a board is studied on average, and among how many of the latest.
    repeats: int
    latest: int


SCHEDULES = {
    "standard": (
        Stage("one roll", 8000, (1.5e-3, 4e-4), all_rolls=False, trace=0.5, repeats=1, latest=100_000),
        Stage("all rolls", 1700, (6e-4, 1e-5), all_rolls=True, trace=0.5, repeats=12, latest=MEMORY),
    ),
    "leaflet": (
        Stage("one roll", 2500, (1e-3, 3e-4), all_rolls=False, trace=0.7, repeats=1, latest=100_000),
        Stage("all rolls", 200, (4e-4, 1e-5), all_rolls=True, trace=0.85, repeats=10, latest=MEMORY),
    ),
}


def train(
    game: Game, folder: Path, effort: float, seed: int, workers: int, report: Callable[[int, int, str], None]
) -> Path:
    """Train the network for the game's way of entering, and return the file of its weights.

    It goes on from the folder's checkpoint. The result depends neither on interruptions nor on `workers`.
    """
    enter_on_one = game.options["entry"] == "one"
    rules, aims = ("leaflet", FOR_WINS) if enter_on_one else ("standard", FOR_POINTS)
    checkpoint = folder / f"{rules}-checkpoint.npz"
    folder.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        learner, done = _resume(checkpoint, effort, seed)
    else:
        weights = shipped_weights("standard") if enter_on_one else random_weights(np.random.default_rng(seed))
        learner, done = Learner.starting_from(weights), 0
    rounds = list(_rounds(SCHEDULES[rules], effort))
    saved = monotonic()
    with ThreadPoolExecutor(workers) as pool:
        for number, (stage, rate) in enumerate(rounds[done:], done + 1):
            random = np.random.default_rng([seed, number])
            play = partial(_play, arrange(learner.weights, enter_on_one), aims, stage)
            playing = pool.map(play, random.integers(2**32, size=GAMES_A_ROUND).reshape(-1, GAMES_A_JOB))
            samples = min(learner.seen, GAMES_A_ROUND * BOARDS_A_GAME) * stage.repeats
            learner.study(samples, stage.latest, rate, enter_on_one, random)
            for boards, targets in chain.from_iterable(playing):
                learner.remember(boards, targets)
            if monotonic() - saved >= SECONDS_BETWEEN_CHECKPOINTS or number == len(rounds):
                _save(checkpoint, learner, number, effort, seed)
                saved = monotonic()
            report(number, len(rounds), f"{number * GAMES_A_ROUND:,} games, learning from {stage.name}")
    np.save(folder / f"{rules}.npy", learner.weights)
    return folder / f"{rules}.npy"


def _rounds(stages: Sequence[Stage], effort: float) -> Iterator[tuple[Stage, float]]:
    for stage in stages:
        for rate in np.linspace(*stage.rates, max(1, round(stage.rounds * effort))):
            yield stage, float(rate)


def _play(network: Network, aims: Floats, stage: Stage, seeds: Boards) -> list[tuple[Boards, Floats]]:
    desk, lesson = new_desk(), new_lesson()
    taught = []
    for seed in seeds:
        turns = teach(network, desk, aims, stage.all_rolls, stage.trace, seed, lesson)
        taught.append((lesson.boards[:turns].copy(), lesson.targets[:turns].clip(0, 1)))
    return taught


def _save(path: Path, learner: Learner, done: int, effort: float, seed: int) -> None:
    """Through another file, so that an interruption cannot spoil the last checkpoint."""
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, done=done, run=_name_of_run(effort, seed), **vars(learner))
    unfinished.replace(path)


def _resume(path: Path, effort: float, seed: int) -> tuple[Learner, int]:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            arrays = (saved[name] for name in ("weights", "moments", "boards", "targets"))
            learner = Learner(*arrays, seen=int(saved["seen"]), steps=int(saved["steps"]))  # type: ignore[misc]
            run, done = str(saved["run"]), int(saved["done"])
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise OptionError(
            f"{path} is not a checkpoint that can be read: remove it to start afresh"
        ) from error
    if run != _name_of_run(effort, seed):
        raise OptionError(f"{path} is from a run with {run}: give the same, or choose another folder")
    return learner, done


def _name_of_run(effort: float, seed: int) -> str:
    return f"effort {float(effort)} and seed {seed}"
