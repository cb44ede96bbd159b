"""The learned weights: which set serves which options, and their files."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.int16]

FOLDER = Path(__file__).with_name("learned")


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
        weights: Weights = file["weights"]
    return weights


def save(path: Path, weights: Weights) -> None:
    np.savez_compressed(path, weights=weights)
