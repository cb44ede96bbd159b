"""Fitting the evaluation to targets, by logistic regression: the patterns and the network together."""

import math

import numpy as np

from truhla.engines.dense import Descent, Floats, gradient, sigmoid
from truhla.engines.jit import kernel
from truhla.games.draughts.engine.evaluation import GRAIN, ODDS_SCALE, PHASES, list_features, material, phase
from truhla.games.draughts.engine.network import inputs_of
from truhla.games.draughts.engine.selfplay import Samples
from truhla.games.draughts.engine.weights import Weights
from truhla.games.draughts.engine.workspace import NETWORK, Workspace

BATCH = 2048
#: A batch overshoots on the features that all its positions share, and it takes further ones to settle them.
LEAST_BATCHES = 64
#: The learning rates of the patterns and of the network, at full pace.
RATES = (8.0, 3e-3)
#: Every pattern starts as if it had seen this much, which keeps the weights of rare ones small.
CAUTION = 0.5
#: The share of what a pattern has seen that outlasts a lesson, so that it can follow the improving play.
RETAINED = 0.85
#: The share of the patterns' loss that is theirs alone, since a search often does not ask the network.
ALONE = 0.2


class Fitter:
    def __init__(self, space: Workspace, start: Weights) -> None:
        self.space, self.descent = space, Descent(start.network, NETWORK)
        #: In points, and the sum of the squares of each one's gradients.
        self.patterns = (start.patterns / GRAIN).astype(np.float32)
        self.seen = np.full_like(self.patterns, CAUTION)

    @property
    def weights(self) -> Weights:
        return Weights(np.rint(self.patterns * GRAIN).astype(np.int16), self.descent.weights)

    def study(self, samples: Samples, paces: tuple[float, float]) -> float:
        """One pass, at a pace that goes from the first to the second. Returns the mean squared error."""
        self.seen[:] = CAUTION + RETAINED * (self.seen - CAUTION)
        batches = np.array_split(samples, max(-(-len(samples) // BATCH), min(len(samples), LEAST_BATCHES)))
        paced = zip(batches, np.linspace(*paces, len(batches)).tolist(), strict=True)
        return float(np.mean([self._step(batch, pace) for batch, pace in paced]))

    def _step(self, batch: Samples, pace: float) -> float:
        targets, odds = batch["target"][:, None], np.empty((len(batch), 1), np.float32)
        errors = np.empty_like(odds)
        _judge(self.space, batch, self.patterns, odds)

        def slope_of(added: Floats) -> Floats:
            errors[:] = sigmoid(odds + added) - targets
            return errors

        inputs = inputs_of(batch["own"], batch["enemy"], batch["kings"])
        self.descent.step(gradient(self.descent.weights, NETWORK, inputs, slope_of), pace * RATES[1])
        blamed = (1 - ALONE) * errors + ALONE * (sigmoid(odds) - targets)
        _descend(self.space, batch, self.patterns, self.seen, blamed, pace * RATES[0])
        return float(np.mean(errors**2))


@kernel
def _judge(space: Workspace, samples: Samples, patterns: Floats, odds: Floats) -> None:
    for row, sample in enumerate(samples):
        position = (sample["own"], sample["enemy"], sample["kings"])
        early, score = phase(space, position) / PHASES, float(material(space, position))
        for feature in space.active[: list_features(space, position)]:
            score += patterns[feature, 0] * early + patterns[feature, 1] * (1 - early)
        odds[row, 0] = score / ODDS_SCALE


@kernel
def _descend(
    space: Workspace, samples: Samples, patterns: Floats, seen: Floats, errors: Floats, rate: float
) -> None:
    """AdaGrad."""
    for row, sample in enumerate(samples):
        position = (sample["own"], sample["enemy"], sample["kings"])
        early = phase(space, position) / PHASES
        for feature in space.active[: list_features(space, position)]:
            for stage, slope in enumerate((errors[row, 0] * early, errors[row, 0] * (1 - early))):
                seen[feature, stage] += slope * slope
                patterns[feature, stage] -= rate * slope / math.sqrt(seen[feature, stage])
