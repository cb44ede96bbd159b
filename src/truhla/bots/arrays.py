"""Observations and masks as NumPy arrays."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from truhla.core.codebook import Codebook
from truhla.core.encoding import Features, joined

FLOAT, BYTE = np.dtype(np.float32), np.dtype(np.int8)


def observation_of(features: Features) -> NDArray[np.float32]:
    return np.frombuffer(joined(features.values()), FLOAT)


def mask_of(book: Codebook, words: Iterable[str]) -> NDArray[np.int8]:
    mask, numbers = bytearray(len(book.words)), book.word_numbers
    for word in words:
        mask[numbers[word]] = 1
    return np.frombuffer(mask, BYTE)
