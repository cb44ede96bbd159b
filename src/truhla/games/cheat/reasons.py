"""Why to play, believe or call in Cheat."""

from collections import Counter
from collections.abc import Iterator

from truhla.bots.reasons import Reason, Reasoner, because, texts_beside
from truhla.core.cards import Card, of_suit
from truhla.games.cheat.plays import read_play

#: A pile that it does not hurt much to take.
SMALL_PILE = 4
#: Of a suit's thirteen cards.
MOST_OF_A_SUIT = 8


class BluffReasoner(Reasoner):
    texts = (texts_beside(__file__),)
    general = frozenset({"goes_out", "truth", "must_lie", "spare_card"})

    def merits(self, action: str) -> Iterator[Reason]:
        if action.startswith("play "):
            return self.of_playing(action)
        if action.startswith("give "):
            return self.of_giving(action.removeprefix("give "))
        return self.of_passing() if action == "pass" else self.of_calling(action)

    def held(self, suit: str) -> int:
        return len(of_suit(self.view["hand"], suit))

    def is_longest(self, suit: str) -> bool:
        return self.held(suit) == max(Counter(card[1] for card in self.view["hand"]).values())

    def plays_next(self) -> bool:
        return self.observation.game.left_of(self.view["turn"]) == self.seat

    def of_playing(self, action: str) -> Iterator[Reason]:
        cards, announced = read_play(action)
        suit = announced or self.view["suit"]
        true, pile = cards[0][1] == suit, self.view["pile"] + len(cards)
        if true and len(self.view["hand"]) == 1:
            yield because("goes_out")
        if len(cards) > 1:
            yield because("slips")
        keeps_suit = not of_suit(cards, suit)
        if announced and self.is_longest(suit) and self.held(suit) > 1 and (true or keeps_suit):
            yield because("longest_suit" if true else "saves_suit", suit=suit, count=self.held(suit))
        if true:
            yield because("truth", count=pile)
        elif not self.held(suit) and not announced:
            yield because("must_lie", suit=suit)
        elif self.held(suit) and keeps_suit and pile <= SMALL_PILE:
            yield because("cheap_lie", suit=suit, count=pile)

    def of_giving(self, card: Card) -> Iterator[Reason]:
        if self.held(card[1]) > 1:
            yield because("spare_card", suit=card[1])

    def of_passing(self) -> Iterator[Reason]:
        view, after_us = self.view, self.observation.game.left_of(self.seat)
        if not view["sizes"][view["turn"]]:
            return
        if self.plays_next() and self.held(view["suit"]):
            yield because("can_follow", suit=view["suit"])
        if view["sizes"][after_us] == 1:
            yield because("call_gives_lead", seat=after_us)
        if view["pile"] > SMALL_PILE:
            yield because("big_pile", count=view["pile"])
        else:
            yield because("little_to_gain", seat=view["turn"], count=view["pile"])

    def of_calling(self, call: str) -> Iterator[Reason]:
        view, player, suit = self.view, self.view["turn"], self.view["suit"]
        if call == "extra":
            if view["pile"] - view["settled"] > 1:
                yield because("two_cards", seat=player)
            return
        if not view["sizes"][player]:
            yield because("last_card", seat=player)
        if self.held(suit) >= MOST_OF_A_SUIT:
            yield because("holds_most", suit=suit, count=self.held(suit))
        if self.plays_next() and not self.held(suit):
            yield because("cannot_follow", suit=suit)
        if view["pile"] <= SMALL_PILE:
            yield because("cheap_call", count=view["pile"])
        elif view["settled"] + self.held(suit) >= MOST_OF_A_SUIT:
            yield because("runs_out", suit=suit, count=view["settled"] + self.held(suit))


REASONER = BluffReasoner
