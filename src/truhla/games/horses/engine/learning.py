"""Learning the evaluation from self-play, by temporal differences."""

from typing import Any

import numpy as np

from truhla.engines.jit import kernel
from truhla.engines.network import Weights, nudge
from truhla.games.horses.engine.evaluation import evaluate
from truhla.games.horses.engine.moves import Position, Rules, winner
from truhla.games.horses.engine.search import after_throw

#: How much of a position's target comes from the later targets rather than the next evaluation.
LAMBDA = 0.8
LONGEST_GAME = 4000


@kernel
def learn(weights: Weights, inputs: Any, rules: Rules, games: int, rate: float, seed: int) -> None:
    np.random.seed(seed)
    chances, target = np.zeros(4), np.zeros(4)
    for _ in range(games):
        played = [Position((0, 0, 0, 0), 0, 0)]
        while winner(rules, played[-1].ways) < 0 and len(played) < LONGEST_GAME:
            played.append(after_throw(weights, inputs, rules, played[-1], np.random.randint(1, 7), chances))
        evaluate(weights, inputs, rules, played.pop(), target)
        while played:
            evaluate(weights, inputs, rules, played.pop(), chances)
            for seat in range(rules.players):
                nudge(weights, inputs[seat], rate * (target[seat] - chances[seat]))
                target[seat] = LAMBDA * target[seat] + (1 - LAMBDA) * chances[seat]
