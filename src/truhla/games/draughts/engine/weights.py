"""The learned weights: which set serves which options, and their files."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.dense import Floats

FOLDER = Path(__file__).with_name("learned")


class Weights(NamedTuple):
    patterns: NDArray[np.int16]
    network: Floats


def name_for(options: Mapping[str, Any]) -> str:
    """Each preset has its own set, and so have short kings. Other options take the nearest."""
    if options["size"] == 8:
        return "czech"
    if options["kings"] == "short":
        return "short"
    return "international" if options["priority"] == "most" else "leaflet"


@cache
def shipped(name: str) -> Weights:
    return load(FOLDER / f"{name}.npz")


def load(path: Path) -> Weights:
    with np.load(path) as file:
        return Weights(file["patterns"], file["network"].astype(np.float32))


def save(path: Path, weights: Weights) -> None:
    np.savez_compressed(path, patterns=weights.patterns, network=weights.network.astype(np.float16))
