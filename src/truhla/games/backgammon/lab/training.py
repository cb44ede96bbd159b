"""Training by self-play, in rounds: play some games, and meanwhile learn from the boards before them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from truhla.core.game import Game
from truhla.engines.checkpoints import Checkpoint
from truhla.engines.dense import random_weights
from truhla.games.backgammon.engine.board import START, Boards, Floats
from truhla.games.backgammon.engine.evaluator import new_desk
from truhla.games.backgammon.engine.network import Network, arrange, save_weights, shipped_weights
from truhla.games.backgammon.engine.search import FOR_POINTS, FOR_WINS
from truhla.games.backgammon.engine.selfplay import ANY, PLAYED, RIVAL, Lesson, new_lesson, teach
from truhla.games.backgammon.engine.shape import CONTACT, RACE
from truhla.games.backgammon.engine.sifter import SIFTER, Sifter, arrange_sifter
from truhla.games.backgammon.lab.learner import Learner
from truhla.games.backgammon.lab.schedules import MEMORY, Stage, rounds_of

GAMES_A_ROUND = 48
GAMES_A_JOB = 4
ROUNDS_BETWEEN_REVIVALS = 50
#: Below this rate a new unit would not learn enough to replace even a seldom used one.
LEAST_RATE_TO_REVIVE = 2e-4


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
    state = pupils, starts = _beginners(enter_on_one, aims, seed), START.repeat(GAMES_A_ROUND, axis=0)
    done = checkpoint.restore(state)
    rounds = list(rounds_of(rules, effort))
    with ThreadPoolExecutor(workers) as pool:
        for number, (stage, rate) in enumerate(rounds[done:], done + 1):
            random = np.random.default_rng([seed, number])
            contact, race, sifter = (pupil.descent.weights for pupil in pupils)
            play = partial(_play, arrange(contact, race, enter_on_one), arrange_sifter(sifter), aims, stage)
            seeds = random.integers(2**32, size=GAMES_A_ROUND).reshape(-1, GAMES_A_JOB)
            playing = pool.map(play, starts.reshape(len(seeds), GAMES_A_JOB, 1, -1), seeds)
            for pupil, repeats in zip(pupils, (stage.repeats, stage.repeats, 1), strict=True):
                pupil.study(repeats, stage.latest, rate, enter_on_one, random)
                if number % ROUNDS_BETWEEN_REVIVALS == 0 and rate >= LEAST_RATE_TO_REVIVE:
                    pupil.revive(enter_on_one, random)
            lesson = Lesson(*map(np.concatenate, zip(*chain.from_iterable(playing), strict=True)))
            _hand_out(lesson, aims, pupils)
            revisited = round(stage.revisits * GAMES_A_ROUND)
            starts[:revisited], starts[revisited:] = surprises(lesson, aims, revisited, random), START
            checkpoint.keep(state, number, len(rounds))
            source = "all rolls" if stage.all_rolls else "one roll"
            report(number, len(rounds), f"{number * GAMES_A_ROUND:,} games, learning from {source}")
    save_weights(folder / f"{rules}.npy", pupils.contact.descent.weights, pupils.race.descent.weights)
    return folder / f"{rules}.npy"


def surprises(lesson: Lesson, aims: Floats, count: int, random: np.random.Generator) -> Boards:
    """Boards that were played, each drawn by the square of the error in its worth.

    Backgames and checkers that are hit late are too rare to be learned from whole games alone.
    """
    errors = ((lesson.targets - lesson.guesses)[:, PLAYED] @ aims).astype(float) ** 2
    return random.choice(lesson.boards[:, PLAYED], count, p=errors / errors.sum())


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


def _play(
    network: Network, sifter: Sifter, aims: Floats, stage: Stage, starts: Boards, seeds: Boards
) -> list[Lesson]:
    desk, lesson = new_desk(), new_lesson()
    taught = []
    for start, seed in zip(starts, seeds, strict=True):
        turns = teach(network, sifter, desk, aims, stage.all_rolls, stage.trace, start, seed, lesson)
        taught.append(Lesson._make(part[:turns].copy() for part in lesson))
    return taught


def _hand_out(lesson: Lesson, aims: Floats, pupils: Pupils) -> None:
    """A pair that has a board of each kind teaches each network its own, as a pair with itself."""
    for pupil, own in ((pupils.contact, lesson.contact), (pupils.race, ~lesson.contact)):
        turns = np.flatnonzero(own[:, PLAYED] | own[:, RIVAL])[:, None]
        places = np.where(own[turns, [PLAYED, RIVAL]], [PLAYED, RIVAL], [RIVAL, PLAYED])
        pupil.remember(lesson.boards[turns, places], lesson.targets[turns, places])
    # A worth lies between -2 and 4, and the sifter's output between 0 and 1.
    worths = ((lesson.guesses[:, [PLAYED, ANY]] @ aims + 2) / 6).astype(np.float32)
    pupils.sifter.remember(lesson.boards[:, [PLAYED, ANY]], worths[..., None])
