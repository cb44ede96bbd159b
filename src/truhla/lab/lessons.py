"""The training loop of the small networks: numbered lessons, with a checkpoint after each."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from truhla.engines.network import Weights

Report = Callable[[int, int, str], None]
#: The last lesson's learning rate, as a share of the first's.
COOLING = 0.05


def teach(
    weights: Weights, lesson: Callable[[Weights, int, float], None], lessons: int, stem: Path, report: Report
) -> Path:
    """Call `lesson(weights, number, warmth)` for each lesson not yet learned, and save the weights."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    checkpoint, draft = stem.with_suffix(".checkpoint.npz"), stem.with_suffix(".draft.npz")
    done = 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            weights, done = saved["weights"], int(saved["done"])
    for number in range(done, lessons):
        lesson(weights, number, COOLING ** (number / lessons))
        np.savez(draft, weights=weights, done=number + 1)
        draft.replace(checkpoint)
        report(number + 1, lessons, "self-play")
    np.save(stem.with_suffix(".npy"), weights)
    return stem.with_suffix(".npy")
