"""Fitting the network to the boards that self-play has taught: back-propagation and AdamW."""

from dataclasses import dataclass, field

import numpy as np

from truhla.games.backgammon.engine.board import Boards, Floats
from truhla.games.backgammon.engine.network import encode, layers
from truhla.games.backgammon.engine.shape import INPUTS, OUTPUTS

BATCH = 256
MEMORY = 300_000
#: Without it, the weights of rare inputs wander off.
DECAY = 0.02


@dataclass
class Learner:
    """Everything that a checkpoint must hold."""

    weights: Floats
    #: Adam's running means of the gradient and of its square.
    moments: Floats
    #: The latest boards and their targets, in a ring.
    boards: Boards = field(default_factory=lambda: np.zeros((MEMORY, 4), np.int64))
    targets: Floats = field(default_factory=lambda: np.zeros((MEMORY, OUTPUTS), np.float32))
    seen: int = 0
    steps: int = 0

    @classmethod
    def starting_from(cls, weights: Floats) -> "Learner":
        return cls(weights.copy(), np.zeros((2, len(weights)), np.float32))

    def remember(self, boards: Boards, targets: Floats) -> None:
        rows = (self.seen + np.arange(len(boards))) % MEMORY
        self.boards[rows], self.targets[rows] = boards, targets
        self.seen += len(boards)

    def study(
        self, samples: int, latest: int, rate: float, enter_on_one: bool, random: np.random.Generator
    ) -> None:
        """Learn from so many samples, drawn from the latest boards."""
        inputs = np.empty((BATCH, INPUTS), np.float32)
        for _ in range(-(-samples // BATCH)):
            rows = (self.seen - 1 - random.integers(min(latest, self.seen, MEMORY), size=BATCH)) % MEMORY
            encode(self.boards.take(rows, axis=0), enter_on_one, inputs)
            self._descend(gradient(self.weights, inputs, self.targets.take(rows, axis=0)), rate)

    def _descend(self, slope: Floats, rate: float) -> None:
        self.steps += 1
        mean, square = self.moments
        # The tiny constants keep the means of unused weights from decaying into slow subnormal floats.
        mean += 0.1 * (slope - mean + 1e-20)
        square += 0.002 * (slope * slope - square + 1e-14)
        unbiased = rate * (1 - 0.998**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        self.weights *= 1 - rate * DECAY
        self.weights -= unbiased * mean / (np.sqrt(square) + 1e-7)


def gradient(weights: Floats, inputs: Floats, targets: Floats) -> Floats:
    """The slope of the mean cross-entropy by each weight."""
    matrices = layers(weights)
    signals = [inputs]
    for matrix in matrices[:-1]:
        signals.append(np.maximum(signals[-1] @ matrix[:-1] + matrix[-1], 0))
    odds = signals[-1] @ matrices[-1][:-1] + matrices[-1][-1]
    errors = (0.5 + 0.5 * np.tanh(odds / 2) - targets) / len(inputs)
    slope = np.empty_like(weights)
    for matrix, signal, part in reversed(list(zip(matrices, signals, layers(slope), strict=True))):
        part[:-1], part[-1] = signal.T @ errors, errors.sum(axis=0)
        if signal is not inputs:
            errors = errors @ matrix[:-1].T * (signal > 0)
    return slope
