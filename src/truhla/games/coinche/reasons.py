"""Why to make a bid. The cards are played for Manille's reasons."""

from collections.abc import Iterator
from itertools import takewhile

from truhla.bots.reasons import Reason, because, texts_beside
from truhla.core.cards import SUITS, of_suit
from truhla.games.manille.reasons import CardReasoner, points
from truhla.games.manille.tricks import RANKING

#: Of a suit's eight cards, an average hand has two.
LONG = 3
MANY_TOPS = 2


class BidReasoner(CardReasoner):
    texts = (texts_beside(__file__), *CardReasoner.texts)
    advice = CardReasoner.advice | {"no_long_suit", "few_trumps", "few_tops"}

    def tops(self, suits: str) -> int:
        """The cards that no other hand can beat in their suit: a ten, and those that follow it unbroken."""
        held = [[name + suit in self.hand for name in reversed(RANKING)] for suit in suits]
        return sum(sum(takewhile(bool, run)) for run in held)

    def length(self, suit: str | None) -> int:
        return len(of_suit(self.hand, suit)) if suit else 0

    def strength(self, suit: str) -> int:
        return sum(map(points, of_suit(self.hand, suit)))

    def merits(self, action: str) -> Iterator[Reason]:
        if not self.view["question"]:
            return super().merits(action)
        if action.startswith("trump "):
            return self.of_trumps(action[-1])
        return self.of_passing() if action == "pass" else self.of_raising()

    def of_trumps(self, suit: str) -> Iterator[Reason]:
        others = SUITS.replace(suit, "")
        if self.length(suit) > max(map(self.length, others)):
            yield because("longest_suit", count=self.length(suit))
        if self.tops(suit):
            yield because("top_trumps", count=self.tops(suit))
        if self.strength(suit) > max(map(self.strength, others)):
            yield because("richest_suit", count=self.strength(suit))
        if self.length(suit) >= LONG:
            yield because("many_trumps", count=self.length(suit))

    def of_raising(self) -> Iterator[Reason]:
        """A double, or a game without trumps."""
        if self.length(self.trump) >= LONG:
            yield because("many_trumps", count=self.length(self.trump))
        if self.tops(SUITS) >= MANY_TOPS:
            yield because("many_tops", count=self.tops(SUITS))
        if self.trump and self.tops(self.trump):
            yield because("top_trumps", count=self.tops(self.trump))

    def of_passing(self) -> Iterator[Reason]:
        if self.view["question"] == "contract" and max(map(self.length, SUITS)) <= LONG:
            yield because("no_long_suit")
        if self.trump and self.length(self.trump) < LONG:
            yield because("few_trumps", count=self.length(self.trump))
        if self.tops(SUITS) < MANY_TOPS:
            yield because("few_tops")

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        if not self.view["question"]:
            yield from super().faults(action, better)
        elif action.startswith("trump ") and better.startswith("trump "):
            if self.length(action[-1]) < self.length(better[-1]):
                yield because("shorter_suit", count=self.length(action[-1]))
        elif better == "pass":
            yield from self.of_passing()


REASONER = BidReasoner
