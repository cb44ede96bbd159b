"""Dense networks of rectified layers, and how they learn. All weights of one lie in a single vector."""

from collections.abc import Callable
from itertools import pairwise
from typing import cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
#: The numbers of inputs, of each hidden layer's units, and of outputs.
Widths = tuple[int, ...]

#: Without it, the weights of rare inputs wander off.
DECAY = 0.02
_STEPS_BETWEEN_SURVEYS, _STEPS_BETWEEN_TURNS = 4, 200


def size(widths: Widths) -> int:
    return sum((inputs + 1) * outputs for inputs, outputs in pairwise(widths))


def layers(weights: Floats, widths: Widths) -> list[Floats]:
    """Views of the vector: for each layer, a matrix with its biases as the last row."""
    parts = np.split(weights, [size(widths[:end]) for end in range(2, len(widths))])
    return [part.reshape(-1, outputs) for part, outputs in zip(parts, widths[1:], strict=True)]


def random_weights(widths: Widths, random: np.random.Generator) -> Floats:
    parts = [
        random.normal(0, (inputs + 1) ** -0.5, (inputs + 1) * outputs) for inputs, outputs in pairwise(widths)
    ]
    return np.concatenate(parts).astype(np.float32)


def sigmoid(odds: Floats) -> Floats:
    return cast(Floats, 0.5 + 0.5 * np.tanh(odds / 2))


def gradient(weights: Floats, widths: Widths, inputs: Floats, slope_of: Callable[[Floats], Floats]) -> Floats:
    """The slope of a mean loss by each weight. `slope_of` gives, from the outputs, its slope by them."""
    matrices, signals = layers(weights, widths), [inputs]
    for matrix in matrices:
        sums = signals[-1] @ matrix[:-1]
        sums += matrix[-1]
        signals.append(sums if matrix is matrices[-1] else np.maximum(sums, 0, out=sums))
    errors, slope = slope_of(signals.pop()) / len(inputs), np.empty_like(weights)
    for matrix, signal, part in reversed(list(zip(matrices, signals, layers(slope, widths), strict=True))):
        part[:-1], part[-1] = signal.T @ errors, errors.sum(axis=0)
        if signal is not inputs:
            errors = errors @ matrix[:-1].T
            errors *= signal > 0
    return slope


def revive(weights: Floats, widths: Widths, inputs: Floats, random: np.random.Generator) -> None:
    """Start afresh each hidden unit that none of the inputs excites, as no slope can reach it any more.

    It gets no say in the next layer, so the outputs stay as they are.
    """
    for matrix, onward in pairwise(layers(weights, widths)):
        dead = np.flatnonzero((inputs @ matrix[:-1] + matrix[-1]).max(axis=0) <= 0)
        matrix[:-1, dead] = random.normal(0, len(matrix) ** -0.5, (len(matrix) - 1, len(dead)))
        matrix[-1, dead] = -np.median(inputs @ matrix[:-1, dead], axis=0)
        onward[dead] = 0
        inputs = np.maximum(inputs @ matrix[:-1] + matrix[-1], 0)


class Descent:
    """Adam along the principal axes of each layer's gradient: SOAP, of Vyas and others (2024).

    A board's inputs are strongly correlated, which plain Adam is slow to undo.
    """

    def __init__(self, weights: Floats, widths: Widths) -> None:
        self.weights, self.widths, self.steps = weights.copy(), widths, 0
        self.means, self.squares = np.zeros_like(weights), np.zeros_like(weights)
        #: For each layer, and for its inputs and its outputs: the gradient's covariance, and its axes.
        sides = [layer.shape for layer in layers(weights, widths)]
        self.spreads = [[np.zeros((n, n), np.float32) for n in side] for side in sides]
        self.axes = [[np.eye(n, dtype=np.float32) for n in side] for side in sides]

    def step(self, slope: Floats, rate: float) -> None:
        self.steps += 1
        unbiased = rate * (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        self.weights *= 1 - rate * DECAY
        vectors = (layers(vector, self.widths) for vector in (self.weights, slope, self.means, self.squares))
        for weights, part, mean, square, spreads, axes in zip(*vectors, self.spreads, self.axes, strict=True):
            if self.steps % _STEPS_BETWEEN_SURVEYS == 0:
                for spread, matrix in zip(spreads, (part, part.T), strict=True):
                    # The tiny constants keep what is unused from decaying into slow subnormal floats.
                    spread += 0.02 * (matrix @ matrix.T - spread + 1e-20)
            if self.steps % _STEPS_BETWEEN_TURNS == 20:
                turned = [np.ascontiguousarray(np.linalg.eigh(spread)[1]) for spread in spreads]
                left, right = (new.T @ old for new, old in zip(turned, axes, strict=True))
                mean[:], square[:], axes[:] = left @ mean @ right.T, left**2 @ square @ right.T**2, turned
            along = axes[0].T @ part @ axes[1]
            mean += 0.1 * (along - mean + 1e-20)
            square += 0.01 * (along * along - square + 1e-16)
            weights -= axes[0] @ (unbiased * mean / (np.sqrt(square) + 1e-8)) @ axes[1].T
