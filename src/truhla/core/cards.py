"""Cards are two letters, the rank and then the suit. Hands and stocks are tuples in ASCII order."""

from collections.abc import Iterable
from itertools import repeat

from truhla.core.errors import IllegalAction
from truhla.core.state import Chances

Card = str
Cards = tuple[Card, ...]

SUITS = "CDHS"
RANKS = "23456789TJQKA"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def pack(ranks: str) -> Cards:
    return tuple(sorted(rank + suit for rank in ranks for suit in SUITS))


PACK_32 = pack("789TJQKA")
PACK_52 = pack(RANKS)
JOKERS: Cards = ("X1", "X2")


def is_card(text: str) -> bool:
    return text in PACK_52 or text in JOKERS


def of_suit(cards: Iterable[Card], suit: str | None) -> Cards:
    return tuple([card for card in cards if card[1] == suit])


def with_cards(cards: Cards, *added: Card) -> Cards:
    return tuple(sorted((*cards, *added)))


def without(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def any_of(cards: Cards) -> Chances:
    """The chance step that picks one of these cards."""
    return [*zip(cards, repeat(1))]


def require_in_hand(card: Card, hand: Cards) -> None:
    """The refusal never says where the card is."""
    if card not in hand:
        raise IllegalAction("not_in_hand", "That card is not in your hand")
