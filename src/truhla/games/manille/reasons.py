"""Why to play a card. "Sure" means in every deal that agrees with the cards played so far."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from truhla.bots.reasons import Reason, Reasoner, because, texts_beside
from truhla.core.cards import Card, Cards, of_suit
from truhla.core.observation import Observation
from truhla.core.sampling import Places
from truhla.core.text import Catalogue
from truhla.games.manille.sampling import holders
from truhla.games.manille.tricks import POINTS, RANKING, beats, winning, worth


def points(card: Card) -> int:
    return POINTS.get(card[0], 0)


def rank(card: Card) -> int:
    return RANKING.index(card[0])


class CardReasoner(Reasoner):
    texts: ClassVar[tuple[Catalogue, ...]] = (texts_beside(__file__),)
    general = frozenset({"alike", "sure_trick", "lost_trick", "unsafe_trick", "draws_trumps", "cheap_lead"})
    advice = frozenset({"alike", "gives_partner", "backs_partner", "lost_trick", "unsafe_trick"})

    def __init__(self, observation: Observation, memory: object = None) -> None:
        super().__init__(observation, memory)
        self.hand: Cards = tuple(self.view["hand"])
        self.trick: Cards = tuple(self.view["trick"])
        self.trump: str | None = self.view["trump"]
        self.partner = (self.seat + 2) % 4
        self.opponents = {(self.seat + 1) % 4, (self.seat + 3) % 4}
        self.yet_to_play = {(self.seat + after) % 4 for after in range(1, 4 - len(self.trick))}

    @cached_property
    def places(self) -> Places:
        played = (*self.view["gone"], *self.trick)
        return holders(self.seat, self.hand, played, self.view["dealer"], self.trump, self.view["shown"])

    def possible(self, seats: set[int], suit: str | None = None) -> list[Card]:
        """The cards that any of the seats may hold."""
        cards = [card for card, may_hold in self.places.items() if seats.intersection(may_hold)]
        return cards if suit is None else [card for card in cards if card[1] == suit]

    def best_with(self, card: Card) -> Card:
        trick = (*self.trick, card)
        return trick[winning(trick, self.trump)]

    def is_ours(self, card: Card) -> bool:
        """Whether our side is winning the trick once the card is in it."""
        return self.best_with(card) in (card, *self.trick[-2:-1])

    def beaters(self, card: Card, seats: set[int]) -> list[Card]:
        best = self.best_with(card)
        return [other for other in self.possible(seats & self.yet_to_play) if beats(other, best, self.trump)]

    def is_sure(self, card: Card) -> bool:
        return self.is_ours(card) and not self.beaters(card, self.opponents)

    def is_lost(self, card: Card) -> bool:
        return not self.is_ours(card) and not self.beaters(card, {self.partner})

    def only_a_trump_beats(self, card: Card) -> bool:
        suits = {other[1] for other in self.beaters(card, self.opponents)}
        return self.is_ours(card) and self.best_with(card)[1] != self.trump and suits == {self.trump}

    def higher_out(self, card: Card) -> list[Card]:
        return [other for other in self.places if other[1] == card[1] and rank(other) > rank(card)]

    def may_trump(self, seat: int, suit: str) -> bool:
        has_none = suit != self.trump and not self.possible({seat}, suit)
        return bool(has_none and self.trump and self.possible({seat}, self.trump))

    def is_cheapest(self, card: Card) -> bool:
        return points(card) == min(map(points, self.actions))

    def merits(self, action: str) -> Iterator[Reason]:
        if self.are_alike():
            yield because("alike")
        yield from self.of_following(action) if self.trick else self.of_leading(action)

    def are_alike(self) -> bool:
        """Cards of one suit and no points, with no live card between them."""
        if len({card[1] for card in self.actions}) > 1 or any(map(points, self.actions)):
            return False
        ranks, live = (
            sorted(map(rank, self.actions)),
            of_suit((*self.places, *self.trick), self.actions[0][1]),
        )
        return not any(ranks[0] < rank(card) < ranks[-1] for card in live)

    def of_following(self, card: Card) -> Iterator[Reason]:
        leads, count = self.best_with(card) == card, points(card)
        if self.is_sure(card):
            if not leads and count:
                yield because("gives_partner", count=count)
            winners = [each for each in self.actions if self.best_with(each) == each and self.is_sure(each)]
            if leads and len(winners) > 1 and card == min(winners, key=rank):
                yield because("wins_cheaply")
            yield because("sure_trick", count=worth((*self.trick, card)))
        elif leads and card[1] != self.trick[0][1]:
            yield because("trumps_in", count=worth((*self.trick, card)))
        elif self.only_a_trump_beats(card):
            if leads:
                yield because("top_card")
            elif count:
                yield because("backs_partner", count=count)
        yield from self.of_parting_with(card)
        if self.is_cheapest(card) and not any(map(self.is_sure, self.actions)):
            yield because("lost_trick" if all(map(self.is_lost, self.actions)) else "unsafe_trick")
        yield from self.of_keeping(card)
        if leads and not self.is_sure(card):
            yield because("takes_lead")
        elif count and self.partner in self.yet_to_play and not self.is_lost(card):
            yield because("hopes_for_partner", count=count)

    def of_leading(self, card: Card) -> Iterator[Reason]:
        suit = card[1]
        if self.is_sure(card):
            yield because("sure_trick", count=worth((card,)))
        if self.may_trump(self.partner, suit):
            yield because("partner_may_trump", suit=suit)
        if self.only_a_trump_beats(card):
            yield because("top_card")
        if suit == self.trump and self.possible(self.opponents, suit):
            yield because("draws_trumps", count=sum(other[1] == suit for other in self.places))
        yield from self.of_parting_with(card)
        equals = [own for own in of_suit(self.hand, suit) if len(self.higher_out(own)) == 1]
        if card in equals and len(equals) > 1:
            yield because("drives_out")
        for seat in sorted(self.opponents):
            if not points(card) and self.may_trump(seat, suit):
                yield because("costs_a_trump", seat=seat, suit=suit)
        if self.is_cheapest(card) and not self.is_sure(card):
            yield because("cheap_lead")
        yield from self.of_keeping(card)
        length = len(of_suit(self.hand, suit))
        if length > 2 and all(len(of_suit(self.hand, own[1])) <= length for own in self.hand):
            yield because("long_suit", count=length)

    def of_parting_with(self, card: Card) -> Iterator[Reason]:
        is_last = card[1] != self.trump and len(of_suit(self.hand, card[1])) == 1
        if is_last and self.trump and of_suit(self.hand, self.trump) and of_suit(self.places, card[1]):
            yield because("clears_suit", suit=card[1])

    def of_keeping(self, card: Card) -> Iterator[Reason]:
        tops = [own for own in self.actions if not self.higher_out(own)]
        if tops and card not in tops:
            yield because("keeps_top")
        if card[1] != self.trump and any(own[1] == self.trump for own in self.actions):
            yield because("keeps_trumps")

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        more, leads = points(action) - points(better), self.best_with(action) == action
        if self.is_sure(better) and not self.is_sure(action):
            yield because("misses_trick")
        if self.is_lost(action) and more > 0:
            yield because("gives_points", count=points(action))
        if self.is_sure(action) and self.is_sure(better) and more < 0:
            yield because("withholds", count=-more)
        for seat in sorted(self.opponents):
            if not self.trick and self.may_trump(seat, action[1]) and not self.may_trump(seat, better[1]):
                yield because("may_be_trumped", seat=seat, suit=action[1])
        if not self.is_sure(action) and not self.is_lost(action) and more > 0:
            yield because("risks_points", count=points(action))
        if not leads and not self.higher_out(action) and self.higher_out(better):
            yield because("wastes_top")
        if action[1] == self.trump != better[1]:
            yield because("spends_trump")
        if action[1] == better[1] and rank(action) > rank(better):
            yield because("spends_higher")


REASONER = CardReasoner
