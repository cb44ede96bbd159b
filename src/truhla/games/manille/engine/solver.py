"""The solver in the game's own terms: cards such as "TH", and hands from the seat to play, clockwise."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import highest_bit
from truhla.engines.jit import kernel
from truhla.games.manille.engine.habits import allowed
from truhla.games.manille.engine.play import (
    BIT,
    Hands,
    Trick,
    after_card,
    at_stake,
    bits,
    suit_bits,
    trick_of,
)
from truhla.games.manille.engine.search import MEMORY, exact, forget

Deal = Sequence[Iterable[str]]


class Solver:
    """Values are the points that the side to play takes from now on, with the cards on the table.

    >>> Solver().values([["TH", "7C"], ["AH", "8C"], ["7H", "9D"], ["8H", "KC"]], trick=[], trump="D")
    {'7C': 14, 'TH': 14}
    """

    def __init__(self) -> None:
        self._memory = np.empty(1, MEMORY)

    def values(self, hands: Deal, trick: Sequence[str], trump: str | None) -> dict[str, int]:
        """The value of each legal card."""
        found = np.full(32, -1)
        _each_card(self._memory, *_position(hands, trick, trump), found)
        values = found.tolist()
        return {card: values[BIT[card]] for card in sorted(hands[0]) if values[BIT[card]] >= 0}

    def value(self, hands: Deal, trick: Sequence[str], trump: str | None) -> int:
        """The value of the best card, which is quicker to find."""
        return _best_card(self._memory, *_position(hands, trick, trump))


def _position(deal: Deal, table: Sequence[str], trump: str | None) -> tuple[Hands, Trick, int]:
    hand, left, partner, right = map(bits, deal)
    return (hand, left, partner, right), trick_of(table, trump), suit_bits(trump)


@kernel
def _best_card(memories: Any, hands: Hands, trick: Trick, trumps: int) -> int:
    forget(memories[0], hands)
    return exact(memories[0], hands, trick, trumps, at_stake(hands, trick) // 2)


@kernel
def _each_card(memories: Any, hands: Hands, trick: Trick, trumps: int, values: NDArray[np.int64]) -> None:
    forget(memories[0], hands)
    cards = allowed(hands, trick, trumps)
    value = at_stake(hands, trick) // 2
    while cards:
        card = highest_bit(cards)
        cards ^= 1 << card
        next_hands, next_trick, won, ours = after_card(hands, trick, card, trumps)
        rest = at_stake(next_hands, next_trick)
        found = exact(memories[0], next_hands, next_trick, trumps, value - won if ours else rest - value)
        value = won + found if ours else rest - found
        values[card] = value
