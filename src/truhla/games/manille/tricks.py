"""The cards of one trick: which wins, which may be played, what they are worth."""

from functools import cache

from truhla.core.cards import Card, Cards, of_suit

#: From the weakest to the strongest.
RANKING = "789JQKAT"
POINTS = {"T": 5, "A": 4, "K": 3, "Q": 2, "J": 1}


@cache
def beats(card: Card, best: Card, trump: str | None) -> bool:
    if card[1] == best[1]:
        return RANKING.index(card[0]) > RANKING.index(best[0])
    return card[1] == trump


def winning(trick: Cards, trump: str | None) -> int:
    """The index of the card that is winning the trick."""
    best = 0
    for index in range(1, len(trick)):
        if beats(trick[index], trick[best], trump):
            best = index
    return best


def playable(hand: Cards, trick: Cards, trump: str | None) -> Cards:
    """Follow suit, and beat an opponent's card if you can."""
    if not trick:
        return hand
    allowed = of_suit(hand, trick[0][1]) or hand
    best = winning(trick, trump)
    partner_is_winning = best == len(trick) - 2
    if partner_is_winning:
        return allowed
    return tuple([card for card in allowed if beats(card, trick[best], trump)]) or allowed


def worth(trick: Cards) -> int:
    """Its cards' points, and 1 for the trick itself."""
    return 1 + sum(POINTS.get(card[0], 0) for card in trick)
