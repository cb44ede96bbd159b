"""The spelling of plays. A big hand has thousands, so each is spelled once and kept."""

import re
from functools import cache
from operator import itemgetter

from truhla.core.cards import PACK_52, SUITS, Card, Cards

_NUMBER = {card: number for number, card in enumerate(PACK_52)}
_PLAY = re.compile(r"PLAY (\w\w)(?:\+(\w\w))?(?: ([CDHS]))?")


def plays(hand: Cards, leading: bool, slip: bool) -> list[str]:
    """Each card, alone or over each other one, and on an empty pile with each suit announced."""
    endings = [f" {suit}" for suit in SUITS] if leading else [""]
    if not slip or len(hand) == 1:
        return [f"play {card}{ending}" for card in hand for ending in endings]
    held = itemgetter(*[_NUMBER[card] for card in hand])
    found: list[str] = []
    for card in hand:
        for ending in endings:
            found += held(_over_each_card(card, ending))
    return found


@cache
def _over_each_card(top: Card, ending: str) -> tuple[str, ...]:
    """A card over itself stands for the card alone."""
    return tuple(
        f"play {top}{ending}" if under == top else f"play {top}+{under}{ending}" for under in PACK_52
    )


def read_play(text: str) -> tuple[Cards, str | None]:
    """The cards of a play, the top one first, and the suit announced. No cards if it is not a play.

    >>> read_play("play 7H+8D S")
    (('7H', '8D'), 'S')
    """
    match = _PLAY.fullmatch(text.upper())
    if not match:
        return (), None
    top, under, suit = match.groups()
    return (top, under) if under else (top,), suit
