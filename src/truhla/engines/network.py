"""A small neural network over sparse features, for the engines that learn their evaluation.

Its weights are one array: a row of `WIDTH` numbers for each feature, and a last row for the output.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from truhla.engines.jit import inlined, kernel

WIDTH = 32
LEAK = np.float32(0.125)
Weights = NDArray[np.float32]
#: The features that are present in one position, and how much of each.
INPUTS = np.dtype(
    [
        ("hidden", np.float32, (WIDTH,)),
        ("features", np.int32, (512,)),
        ("amounts", np.float32, (512,)),
        ("count", np.int64),
    ]
)


def untrained(features: int, seed: int) -> Weights:
    weights = np.random.default_rng(seed).normal(0, 0.05, (features + 1, WIDTH))
    weights[-1] = np.resize([0.15, -0.15], WIDTH)
    return weights.astype(np.float32)


@inlined
def feed(inputs: Any, feature: int, amount: float) -> None:
    inputs.features[inputs.count] = feature
    inputs.amounts[inputs.count] = amount
    inputs.count += 1


@kernel(_nrt=False, fastmath=True)
def forward(weights: Weights, inputs: Any) -> float:
    for unit in range(WIDTH):
        inputs.hidden[unit] = 0
    for at in range(inputs.count):
        row, amount = weights[inputs.features[at]], inputs.amounts[at]
        for unit in range(WIDTH):
            inputs.hidden[unit] += amount * row[unit]
    output, last = np.float32(0), weights[-1]
    for unit in range(WIDTH):
        output += last[unit] * max(inputs.hidden[unit], LEAK * inputs.hidden[unit])
    return float(output)


@kernel(_nrt=False, fastmath=True)
def nudge(weights: Weights, inputs: Any, step: float) -> None:
    """Move the output of the latest `forward` of these inputs along its gradient."""
    last = weights[-1]
    for unit in range(WIDTH):
        slope = np.float32(step) * (np.float32(1) if inputs.hidden[unit] > 0 else LEAK)
        change = slope * inputs.hidden[unit]
        inputs.hidden[unit] = slope * last[unit]
        last[unit] += np.float32(0.1) * change
    for at in range(inputs.count):
        row, amount = weights[inputs.features[at]], inputs.amounts[at]
        for unit in range(WIDTH):
            row[unit] += amount * inputs.hidden[unit]
