"""Throws as chance outcomes."""

from truhla.core.state import Chances

ONE_DIE: Chances = tuple((str(pips), 1) for pips in range(1, 7))
TWO_DICE: Chances = tuple(
    (f"{high}-{low}", 1 if high == low else 2) for high in range(1, 7) for low in range(1, high + 1)
)


def pair(outcome: str) -> tuple[int, int]:
    """The two dice of an outcome such as "6-3"."""
    return int(outcome[0]), int(outcome[2])
