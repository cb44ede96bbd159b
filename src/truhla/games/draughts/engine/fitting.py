"""Fitting the evaluation's weights to targets, by logistic regression."""

import math

import numpy as np
from numpy.typing import NDArray

from truhla.engines.jit import kernel
from truhla.games.draughts.engine.evaluation import PHASES, expected, list_features, material, phase
from truhla.games.draughts.engine.selfplay import Samples
from truhla.games.draughts.engine.workspace import Workspace


@kernel
def descend(
    space: Workspace, samples: Samples, weights: NDArray[np.float32], seen: NDArray[np.float32], rate: float
) -> float:
    """One pass of AdaGrad on the cross-entropy. Returns the mean squared error that it met.

    The weights are in points, and `seen` sums the squares of each one's gradients.
    """
    squared_errors = 0.0
    for sample in samples:
        position = (sample["own"], sample["enemy"], sample["kings"])
        active = space.active[: list_features(space, position)]
        early = phase(space, position) / PHASES
        score = float(material(space, position))
        for feature in active:
            score += weights[feature, 0] * early + weights[feature, 1] * (1 - early)
        error = sample["target"] - expected(score)
        squared_errors += error * error
        for feature in active:
            for stage, gradient in enumerate((error * early, error * (1 - early))):
                seen[feature, stage] += gradient * gradient
                weights[feature, stage] += rate * gradient / math.sqrt(seen[feature, stage])
    return squared_errors / max(len(samples), 1)
