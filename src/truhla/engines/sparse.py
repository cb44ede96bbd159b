"""A small neural network over sparse features, in plain Python. `network` has it for kernels.

Its weights are a row of `WIDTH` numbers for each feature, and a last row for the output.
"""

from functools import cache
from pathlib import Path
from typing import Any

from truhla.engines.matrix import Matrix, read_floats

WIDTH = 32
LEAK = 0.125
MOST_INPUTS = 512


class Inputs:
    """The features that are present in one position, and how much of each."""

    def __init__(self) -> None:
        self.features = [0] * MOST_INPUTS
        self.amounts = [0.0] * MOST_INPUTS
        self.count = 0


@cache
def read_weights(path: Path) -> tuple[Matrix, list[float]]:
    numbers = read_floats(path)
    return Matrix(numbers[:-WIDTH], WIDTH), list(numbers[-WIDTH:])


def feed(inputs: Any, feature: int, amount: float) -> None:
    inputs.features[inputs.count] = feature
    inputs.amounts[inputs.count] = amount
    inputs.count += 1


def forward(weights: Any, inputs: Any) -> float:
    rows, last = weights
    hidden = rows.weighted_sum(zip(inputs.features[: inputs.count], inputs.amounts, strict=False))
    return float(sum([weight * max(unit, LEAK * unit) for weight, unit in zip(last, hidden, strict=True)]))
