"""Training the evaluation of ARCH."""

from pathlib import Path
from random import Random

import numpy as np

from truhla.core.game import Game
from truhla.engines.network import INPUTS, Weights
from truhla.games.arch.engine.evaluation import FEATURES
from truhla.games.arch.engine.learning import learn
from truhla.games.arch.engine.moves import rules_for
from truhla.lab.teaching import Report, teach

LESSONS = 600
RATE = 0.01


def train(game: Game, folder: Path, effort: float, seed: int, workers: int, report: Report) -> Path:
    """One network serves all options. Each lesson builds on the last, so it takes one core."""
    inputs = np.zeros(1, INPUTS)

    def lesson(weights: Weights, random: Random, warmth: float) -> None:
        for _ in range(25):
            tip = random.choice((random.randint(24, 80), random.randint(12, 130)))
            unusual = rules_for(
                random.choice((2, 4, 6)), random.random() < 0.7, tip, random.choice((4, 6, 10))
            )
            other_tip = rules_for(4, True, random.randint(28, 76), 10)
            for rules, games in ((unusual, 1), (other_tip, 2), (rules_for(4, True, 44, 10), 3)):
                learn(weights, inputs, rules, games, RATE * warmth, random.getrandbits(31))

    return teach(FEATURES, lesson, max(1, round(LESSONS * effort)), seed, folder / "weights", report)
