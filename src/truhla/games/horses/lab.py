"""Training the evaluation of Little Horses."""

from pathlib import Path
from random import Random

import numpy as np

from truhla.engines.network import INPUTS, Weights
from truhla.games.horses.engine.evaluation import FEATURES
from truhla.games.horses.engine.learning import learn
from truhla.games.horses.engine.moves import Rules
from truhla.games.horses.rules import Horses
from truhla.lab.teaching import Report, teach

LESSONS = 600
RATE = 0.02


def train(game: Horses, folder: Path, effort: float, seed: int, workers: int, report: Report) -> Path:
    """One network serves all games with this game's `jumping`. Each lesson builds on the last: one core."""
    inputs = np.zeros(4, INPUTS)
    usual = (40, 4) if game.jumping else (56, 6)

    def lesson(weights: Weights, random: Random, warmth: float) -> None:
        for _ in range(6):
            board = random.choice((40, 56)), random.choice((4, 6))
            unusual = Rules(random.randint(2, 4), random.randint(1, 4), *board, game.jumping)
            for rules, games in (
                (unusual, 2),
                (Rules(4, 4, *usual, game.jumping), 1),
                (Rules(3, 4, *usual, game.jumping), 1),
                (Rules(2, 4, *usual, game.jumping), 16),
            ):
                learn(weights, inputs, rules, games, RATE * warmth, random.getrandbits(31))

    name = "jumping" if game.jumping else "blocking"
    return teach(FEATURES, lesson, max(1, round(LESSONS * effort)), seed, folder / name, report)
