"""Fitting a network to the pairs of boards that self-play has taught."""

from functools import partial

import numpy as np

from truhla.engines.dense import Descent, Widths, gradient, revive, sigmoid
from truhla.games.backgammon.engine.board import Boards, Floats
from truhla.games.backgammon.engine.network import encode
from truhla.games.backgammon.engine.shape import INPUTS

PAIRS_A_STEP = 512
#: How much more it matters to tell two plays of one roll apart than to judge either.
CONTRAST = 14.0
#: A unit that none of so many boards excites is taken for dead.
WITNESSES = 4096


class Learner:
    def __init__(self, weights: Floats, widths: Widths, aims: Floats, memory: int) -> None:
        self.descent, self.aims = Descent(weights, widths), aims
        #: The latest pairs and their targets, in a ring.
        self.boards = np.zeros((memory, 2, 4), np.int64)
        self.targets = np.zeros((memory, 2, widths[-1]), np.float32)
        self.seen = self.studied = 0

    def remember(self, boards: Boards, targets: Floats) -> None:
        rows = (self.seen + np.arange(len(boards))) % len(self.boards)
        self.boards[rows], self.targets[rows] = boards, targets
        self.seen += len(boards)

    def study(
        self, repeats: float, latest: int, rate: float, enter_on_one: bool, random: np.random.Generator
    ) -> None:
        """Learn from `repeats` samples for each new pair, drawn from the latest."""
        descent, memory = self.descent, len(self.boards)
        for _ in range(int(np.ceil((self.seen - self.studied) * repeats / PAIRS_A_STEP))):
            rows = (
                self.seen - 1 - random.integers(min(latest, self.seen, memory), size=PAIRS_A_STEP)
            ) % memory
            inputs = self._inputs(self.boards.take(rows, axis=0).reshape(-1, 4), enter_on_one)
            slope_of = partial(slope_of_loss, self.targets.take(rows, axis=0), self.aims)
            descent.step(gradient(descent.weights, descent.widths, inputs, slope_of), rate)
        self.studied = self.seen

    def revive(self, enter_on_one: bool, random: np.random.Generator) -> None:
        if held := min(self.seen, len(self.boards)):
            inputs = self._inputs(self.boards[random.integers(held, size=WITNESSES), 0], enter_on_one)
            revive(self.descent.weights, self.descent.widths, inputs, random)

    def _inputs(self, boards: Boards, enter_on_one: bool) -> Floats:
        inputs = np.empty((len(boards), INPUTS), np.float32)
        encode(boards, enter_on_one, inputs)
        return inputs[:, -self.descent.widths[0] :]


def slope_of_loss(targets: Floats, aims: Floats, odds: Floats) -> Floats:
    """Of the cross-entropy, plus CONTRAST times half the squared error in a pair's difference of worth."""
    chances = sigmoid(odds).reshape(targets.shape)
    errors = chances - targets
    gaps = (errors - errors[:, ::-1]) @ aims
    slopes: Floats = errors + CONTRAST * gaps[..., None] * aims * chances * (1 - chances)
    return slopes.reshape(odds.shape)
