"""The network of `sparse` for kernels, with its weights in one array, and its learning."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from truhla.engines import sparse
from truhla.engines.jit import instead_of, kernel
from truhla.engines.sparse import MOST_INPUTS, WIDTH

LEAK = np.float32(sparse.LEAK)
Weights = NDArray[np.float32]
#: As `sparse.Inputs`, with room for the hidden units.
INPUTS = np.dtype(
    [
        ("hidden", np.float32, (WIDTH,)),
        ("features", np.int32, (MOST_INPUTS,)),
        ("amounts", np.float32, (MOST_INPUTS,)),
        ("count", np.int64),
    ]
)


def untrained(features: int, seed: int) -> Weights:
    weights = np.random.default_rng(seed).normal(0, 0.05, (features + 1, WIDTH))
    weights[-1] = np.resize([0.15, -0.15], WIDTH)
    return weights.astype(np.float32)


@kernel(allocates=False, fastmath=True)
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


@kernel(allocates=False, fastmath=True)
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


instead_of(sparse.forward, forward)
