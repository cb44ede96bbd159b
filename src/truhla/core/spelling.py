"""Forgiving what people type: case, spacing, and 10 for a card's T."""

import re
from collections.abc import Iterable

_TEN_OF_A_SUIT = re.compile(r"(?<![a-z0-9])10(?=[cdhs](?![a-z0-9]))")
_SPACED_SIGN = re.compile(r" ?([-+/]) ?")
_SPACE_AFTER_WORD = re.compile(r"(?<=[a-z]{4})(?=\d)")


def tidy(typed: str) -> str:
    """The form in which two spellings of one action are equal.

    >>> tidy(" Play  10h + 8D ")
    'play th+8d'
    """
    text = _SPACE_AFTER_WORD.sub(" ", " ".join(typed.lower().split()))
    return _TEN_OF_A_SUIT.sub("t", _SPACED_SIGN.sub(r"\1", text))


def find(text: str, candidates: Iterable[str]) -> str | None:
    """The candidate that the tidied `text` spells."""
    return next((candidate for candidate in candidates if candidate.lower() == text), None)
