"""Training by self-play, in rounds: play some games, and meanwhile learn from the boards before them."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from truhla.core.game import Game
from truhla.engines.checkpoints import Checkpoint
from truhla.engines.dense import random_weights
from truhla.games.backgammon.engine.board import Boards, Floats
from truhla.games.backgammon.engine.evaluator import new_desk
from truhla.games.backgammon.engine.network import Network, arrange, save_weights, shipped_weights
from truhla.games.backgammon.engine.search import FOR_POINTS, FOR_WINS
from truhla.games.backgammon.engine.selfplay import ANY, PLAYED, RIVAL, Lesson, new_lesson, teach
from truhla.games.backgammon.engine.shape import CONTACT, RACE
from truhla.games.backgammon.engine.sifter import SIFTER, Sifter, arrange_sifter
from truhla.games.backgammon.lab.learner import Learner

GAMES_A_ROUND = 48
GAMES_A_JOB = 4
#: In pairs, for contact. Races and the sifter need less.
MEMORY = 600_000


class Stage(NamedTuple):
    name: str
    rounds: int
    #: The learning rate falls in a straight line from the first to the second.
    rates: tuple[float, float]
    all_rolls: bool
    trace: float
    #: How many times a pair is studied on average, and among how many of the latest.
    repeats: float
    latest: int


SCHEDULES = {
    "standard": (
        Stage("one roll", 300, (4e-3, 2e-3), all_rolls=False, trace=0.6, repeats=1, latest=30_000),
        Stage("all rolls", 300, (2e-3, 1.4e-3), all_rolls=True, trace=0.6, repeats=4, latest=100_000),
        Stage("all rolls", 2400, (1.4e-3, 1e-5), all_rolls=True, trace=0.5, repeats=5, latest=MEMORY),
    ),
    "leaflet": (
        Stage("one roll", 300, (1e-3, 6e-4), all_rolls=False, trace=0.8, repeats=0.5, latest=60_000),
        Stage("all rolls", 2000, (9e-4, 1e-5), all_rolls=True, trace=0.8, repeats=2.5, latest=MEMORY),
    ),
}


class Pupils(NamedTuple):
    contact: Learner
    race: Learner
    sifter: Learner


def train(
    game: Game, folder: Path, effort: float, seed: int, workers: int, report: Callable[[int, int, str], None]
) -> Path:
    """Train the networks for the game's way of entering, and return the file of their weights.

    It goes on from the folder's checkpoint. The result depends neither on interruptions nor on `workers`.
    """
    enter_on_one = game.options["entry"] == "one"
    rules, aims = ("leaflet", FOR_WINS) if enter_on_one else ("standard", FOR_POINTS)
    checkpoint = Checkpoint(folder / f"{rules}-checkpoint.npz", effort, seed)
    pupils = _beginners(enter_on_one, aims, seed)
    done = checkpoint.restore(pupils)
    rounds = list(_rounds(SCHEDULES[rules], effort))
    with ThreadPoolExecutor(workers) as pool:
        for number, (stage, rate) in enumerate(rounds[done:], done + 1):
            random = np.random.default_rng([seed, number])
            contact, race, sifter = (pupil.descent.weights for pupil in pupils)
            play = partial(_play, arrange(contact, race, enter_on_one), arrange_sifter(sifter), aims, stage)
            playing = pool.map(play, random.integers(2**32, size=GAMES_A_ROUND).reshape(-1, GAMES_A_JOB))
            for pupil, repeats in zip(pupils, (stage.repeats, stage.repeats, 1), strict=True):
                pupil.study(repeats, stage.latest, rate, enter_on_one, random)
            _hand_out(
                Lesson(*map(np.concatenate, zip(*chain.from_iterable(playing), strict=True))), aims, pupils
            )
            checkpoint.keep(pupils, number, len(rounds))
            report(number, len(rounds), f"{number * GAMES_A_ROUND:,} games, learning from {stage.name}")
    save_weights(folder / f"{rules}.npy", pupils.contact.descent.weights, pupils.race.descent.weights)
    return folder / f"{rules}.npy"


def _beginners(enter_on_one: bool, aims: Floats, seed: int) -> Pupils:
    random = np.random.default_rng(seed)
    contact, race, sifter = (random_weights(widths, random) for widths in (CONTACT, RACE, SIFTER))
    if enter_on_one:
        contact, race = shipped_weights("standard")
    return Pupils(
        Learner(contact, CONTACT, aims, MEMORY),
        Learner(race, RACE, aims, MEMORY // 4),
        Learner(sifter, SIFTER, np.array([6], np.float32), MEMORY // 4),
    )


def _rounds(stages: Sequence[Stage], effort: float) -> Iterator[tuple[Stage, float]]:
    for stage in stages:
        for rate in np.linspace(*stage.rates, max(1, round(stage.rounds * effort))):
            yield stage, float(rate)


def _play(network: Network, sifter: Sifter, aims: Floats, stage: Stage, seeds: Boards) -> list[Lesson]:
    desk, lesson = new_desk(), new_lesson()
    taught = []
    for seed in seeds:
        turns = teach(network, sifter, desk, aims, stage.all_rolls, stage.trace, seed, lesson)
        taught.append(Lesson._make(part[:turns].copy() for part in lesson))
    return taught


def _hand_out(lesson: Lesson, aims: Floats, pupils: Pupils) -> None:
    """A pair that has a board of each kind teaches each network its own, as a pair with itself."""
    for pupil, own in ((pupils.contact, lesson.contact), (pupils.race, ~lesson.contact)):
        turns = np.flatnonzero(own[:, PLAYED] | own[:, RIVAL])[:, None]
        places = np.where(own[turns, [PLAYED, RIVAL]], [PLAYED, RIVAL], [RIVAL, PLAYED])
        pupil.remember(lesson.boards[turns, places], lesson.targets[turns, places].clip(0, 1))
    # A worth lies between -2 and 4, and the sifter's output between 0 and 1.
    worths = ((lesson.guesses[:, [PLAYED, ANY]] @ aims + 2) / 6).astype(np.float32)
    pupils.sifter.remember(lesson.boards[:, [PLAYED, ANY]], worths[..., None])
