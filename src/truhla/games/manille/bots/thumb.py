"""Manille by rules of thumb."""

from collections.abc import Sequence

from truhla.bots.base import Bot, Careless
from truhla.core.cards import Card, Cards, of_suit
from truhla.core.observation import Observation
from truhla.core.state import Json
from truhla.games.manille.tricks import POINTS, RANKING, beats, winning


def rank(card: Card) -> int:
    return RANKING.index(card[0])


class Habits:
    """Cash your winners, load your partner's tricks, and give the opponents as little as you can."""

    def __init__(self, view: Json) -> None:
        self.hand: Cards = tuple(view["hand"])
        self.trick: Cards = tuple(view["trick"])
        self.trump: str | None = view["trump"]
        self.seen = {*self.hand, *self.trick, *view["gone"]}

    def choose(self, cards: Sequence[Card]) -> Card:
        return self.follow(cards) if self.trick else self.lead(cards)

    def lead(self, cards: Sequence[Card]) -> Card:
        masters = [card for card in cards if self.is_master(card)]
        trumps_out = len(self.unseen(self.trump))
        if of_suit(masters, self.trump) and trumps_out and len(of_suit(self.hand, self.trump)) >= 3:
            return max(of_suit(masters, self.trump), key=rank)
        # With few of its suit left, a winner is likely to be trumped.
        safe = [c for c in masters if c[1] != self.trump and (not trumps_out or len(self.unseen(c[1])) >= 3)]
        if safe:
            return max(safe, key=lambda card: (len(self.unseen(card[1])), rank(card)))
        return self.cheapest(cards)

    def follow(self, cards: Sequence[Card]) -> Card:
        at = winning(self.trick, self.trump)
        best, last = self.trick[at], len(self.trick) == 3
        if at == len(self.trick) - 2 and (last or self.holds(best)):
            return self.richest(cards)
        winners = [card for card in cards if beats(card, best, self.trump)]
        sure = [card for card in winners if last or self.holds(card)]
        if sure:
            return min(sure, key=rank) if sure[0][1] == self.trump else self.richest(sure)
        return self.cheapest(cards)

    def holds(self, card: Card) -> bool:
        """Whether a card that is winning the trick should go on to take it."""
        return self.is_master(card) or card[1] != self.trick[0][1]

    def is_master(self, card: Card) -> bool:
        return all(rank(other) < rank(card) for other in self.unseen(card[1]))

    def unseen(self, suit: str | None) -> list[Card]:
        return [name + suit for name in RANKING if name + suit not in self.seen] if suit else []

    def richest(self, cards: Sequence[Card]) -> Card:
        """The most points, short of a trump or of a card that can win a trick of its own."""
        return max(cards, key=lambda card: (card[1] != self.trump, not self.is_master(card), rank(card)))

    def cheapest(self, cards: Sequence[Card]) -> Card:
        """The fewest points, keeping trumps, and from a short suit."""

        def price(card: Card) -> tuple[int, ...]:
            points = POINTS.get(card[0], 0) + 3 * (card[1] == self.trump)
            return points, len(of_suit(self.hand, card[1])), rank(card)

        return min(cards, key=price)


class Medium(Bot):
    def act(self, observation: Observation) -> str | None:
        return Habits(observation.view).choose(observation.actions)


class Easy(Careless, Medium):
    pass
