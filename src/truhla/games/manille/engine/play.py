"""A deal in play, as bits. Hands are given from the seat to play, clockwise."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from truhla.engines.bits import popcount
from truhla.games.manille.engine.cards import SUIT, beating, suit_of, worth

BIT = {rank + suit: 8 * s + r for s, suit in enumerate("CDHS") for r, rank in enumerate("789JQKAT")}
LEFT, PARTNER, RIGHT = 1, 2, 3
Hands = tuple[int, int, int, int]


class Trick(NamedTuple):
    cards: int
    led: int
    best: int
    #: Who played `best`, counted clockwise from the seat to play.
    winner: int


def at_stake(hands: Hands, trick: Trick) -> int:
    cards = hands[0] | hands[1] | hands[2] | hands[3] | trick.cards
    return worth(cards) + (popcount(cards) >> 2)


def after_card(hands: Hands, trick: Trick, card: int, trumps: int) -> tuple[Hands, Trick, int, bool]:
    """The next position, the points that the player's side has won, and whether that side plays next."""
    hand, left, partner, right = hands
    hand ^= 1 << card
    cards = trick.cards | 1 << card
    takes = trick.cards == 0 or beating(trick.best, trumps) >> card & 1 == 1
    if popcount(cards) < 4:
        led = trick.led if trick.cards else suit_of(card)
        longer = Trick(cards, led, card, RIGHT) if takes else Trick(cards, led, trick.best, trick.winner - 1)
        return (left, partner, right, hand), longer, 0, False
    empty = Trick(0, 0, 0, 0)
    if takes:
        return (hand, left, partner, right), empty, worth(cards) + 1, True
    if trick.winner == PARTNER:
        return (partner, right, hand, left), empty, worth(cards) + 1, True
    return (
        (left, partner, right, hand) if trick.winner == LEFT else (right, hand, left, partner),
        empty,
        0,
        False,
    )


def bits(cards: Iterable[str]) -> int:
    return sum([1 << BIT[card] for card in cards])


def names(cards: int) -> list[str]:
    return [card for card, bit in BIT.items() if cards >> bit & 1]


def suit_bits(suit: str | None) -> int:
    return SUIT << BIT["7" + suit] if suit else 0


def trick_of(table: Sequence[str], trump: str | None) -> Trick:
    if not table:
        return Trick(0, 0, 0, 0)
    led = table[0][1]
    best = max(table, key=lambda card: (card[1] == trump, card[1] == led, BIT[card]))
    return Trick(bits(table), suit_bits(led), BIT[best], 4 - len(table) + table.index(best))
