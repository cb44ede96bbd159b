"""A set of cards is 32 bits: a byte a suit, and within it the ranks from the weakest up.

    bit      7 6 5 4 3 2 1 0
    rank     T A K Q J 9 8 7
    points   5 4 3 2 1 0 0 0

`trumps` and `led` are whole bytes; without trumps, `trumps` is 0.
"""

from truhla.engines.bits import highest_bit, popcount

SUIT = 0xFF
#: The cards whose points have the binary digit 1, 2 or 4.
WORTH_ONE, WORTH_TWO, WORTH_FOUR = 0xA8A8A8A8, 0x30303030, 0xC0C0C0C0


def suit_of(card: int) -> int:
    return SUIT << (card & 24)


def above(card: int) -> int:
    """The higher cards of its suit."""
    return suit_of(card) & (-2 << card)


def points(card: int) -> int:
    return max((card & 7) - 2, 0)


def worth(cards: int) -> int:
    return popcount(cards & WORTH_ONE) + 2 * popcount(cards & WORTH_TWO) + 4 * popcount(cards & WORTH_FOUR)


def beating(card: int, trumps: int) -> int:
    """The cards that take a trick from this one."""
    return above(card) | (trumps & ~suit_of(card))


def following(hand: int, led: int) -> int:
    """Follow suit if you can."""
    return hand & led if hand & led else hand


def playable(hand: int, led: int, best: int, partner_wins: bool, trumps: int) -> int:
    """Follow suit, and beat an opponent's card if you can."""
    allowed = following(hand, led)
    winners = allowed & beating(best, trumps)
    return winners if winners and not partner_wins else allowed


def power(cards: int, led: int, trumps: int) -> int:
    """The strongest showing that these cards can make in a trick, as a number to compare."""
    if cards & led:
        return 8 + (highest_bit(cards & led) & 7)
    return 16 + (highest_bit(cards & trumps) & 7) if cards & trumps else 0


def top_run(cards: int, others: int) -> int:
    """Of cards in one suit, those above all the others."""
    return cards & (-1 << (highest_bit(others) + 1))
