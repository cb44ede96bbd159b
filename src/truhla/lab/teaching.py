"""The training loop of the small networks: numbered lessons, with a checkpoint after each."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np

from truhla.engines.network import Weights, untrained

Report = Callable[[int, int, str], None]
#: Changes the weights, given its own source of chance and its share of the first learning rate.
Lesson = Callable[[Weights, Random, float], None]
#: The last lesson's learning rate, as a share of the first's.
COOLING = 0.05


def teach(features: int, lesson: Lesson, lessons: int, seed: int, stem: Path, report: Report) -> Path:
    """Give each lesson that this run has not had yet, and save the weights."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    checkpoint, draft = stem.with_suffix(f".{seed}-{lessons}.npz"), stem.with_suffix(".draft.npz")
    weights, done = untrained(features, seed), 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            weights, done = saved["weights"], int(saved["done"])
    for number in range(done, lessons):
        lesson(weights, Random(f"{seed} {number}"), COOLING ** (number / lessons))
        np.savez(draft, weights=weights, done=number + 1)
        draft.replace(checkpoint)
        report(number + 1, lessons, "self-play")
    np.save(stem.with_suffix(".npy"), weights)
    return stem.with_suffix(".npy")
