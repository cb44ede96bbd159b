"""A state with a stock that is dealt into hands, one chance step a card."""

from dataclasses import dataclass
from typing import Self

from truhla.core.cards import Card, Cards, any_of, with_cards, without
from truhla.core.state import Chances, Json, State, put


@dataclass(frozen=True, kw_only=True)
class CardState(State):
    #: The cards not dealt yet. It has no order: chance picks each card when it is needed.
    stock: Cards
    hands: tuple[Cards, ...]

    def outcomes(self) -> Chances:
        return any_of(self.stock)

    def next_to_receive(self, dealer: int) -> int:
        """Cards go one at a time from the dealer's left."""
        return (dealer + 1 + sum(map(len, self.hands))) % self.game.players

    def deal(self, card: Card, seat: int) -> Self:
        """Move a card from the stock to a hand. Only its holder sees which."""
        hands = put(self.hands, seat, with_cards(self.hands[seat], card))
        dealt = self.but(stock=without(self.stock, card), hands=hands)
        return dealt.tell("deal", seat=seat).whisper((seat,), card=card)

    def view_of_hands(self, seat: int | None) -> Json:
        """One's own cards, and how many each seat holds."""
        own = list(self.hands[seat]) if seat is not None and 0 <= seat < len(self.hands) else None
        return {"hand": own, "sizes": [*map(len, self.hands)]}

    def hidden_from(self, seat: int | None) -> set[Card]:
        return set(self.stock).union(*(hand for holder, hand in enumerate(self.hands) if holder != seat))

    def open_view(self) -> Json:
        return {**self.view(None), "hands": [list(hand) for hand in self.hands]}
