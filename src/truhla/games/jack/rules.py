"""Jack of Spades: pairs are laid away until one player is left with the jack that has no partner."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Self

from truhla.core.cards import PACK_32, PACK_52, Card, Cards, any_of, with_cards, without
from truhla.core.dealing import CardState
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import Players
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Chances, Json, put
from truhla.core.text import Catalogue

TEXTS = Catalogue.beside(__file__)

TAKEN_OUT = "JC"
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


class Jack(Game):
    id = "jack"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(3, 8, default=3)
    hidden = private_hands = True
    has_choices = False
    parts = Parts(encoding=".encoding", terminal=".terminal", lesson=".lesson")

    def start(self) -> "JackState":
        stock = without(PACK_32 if self.players == 3 else PACK_52, TAKEN_OUT)
        return JackState(game=self, stock=stock, hands=((),) * self.players, offerer=self.players - 1)

    def sample(self, observation: Observation, random: Random) -> "JackState":
        from truhla.games.jack.sampling import sample

        return sample(self.start(), observation, random)


@dataclass(frozen=True, kw_only=True)
class JackState(CardState):
    game: Jack
    #: The seat that holds out its fan; at first the dealer.
    offerer: int
    drawing: bool = False
    #: The cards laid away, pair after pair.
    laid: Cards = ()

    def next_with_cards(self, seat: int) -> int:
        for other in self.game.others(seat):
            if self.hands[other]:
                return other
        return seat

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE if self.stock or self.drawing else self.next_with_cards(self.offerer),)

    def legal(self, seat: int) -> Iterable[str]:
        return ("draw",)

    def after_action(self, seat: int, action: str) -> Self:
        return self.but(drawing=True)

    def outcomes(self) -> Chances:
        return any_of(self.stock or self.hands[self.offerer])

    def after_chance(self, outcome: str) -> Self:
        if self.drawing:
            return self.draw(outcome)
        state = self.deal(outcome, self.next_to_receive(self.offerer))
        if state.stock:
            return state
        for seat in range(self.game.players):
            state = state.lay_pairs(seat)
        return state.offer(self.offerer)

    def draw(self, card: Card) -> Self:
        """Only the two players see the card, and the drawer offers next."""
        offerer, drawer = self.offerer, self.next_with_cards(self.offerer)
        hands = put(self.hands, offerer, without(self.hands[offerer], card))
        hands = put(hands, drawer, with_cards(hands[drawer], card))
        state = self.but(hands=hands, drawing=False)
        state = state.tell("draw", seat=drawer, source=offerer).whisper((drawer, offerer), card=card)
        return state.note_if_out(offerer).lay_pairs(drawer).offer(drawer)

    def lay_pairs(self, seat: int) -> Self:
        state, hand = self, self.hands[seat]
        for card in hand:
            if card < partner(card) and partner(card) in hand:
                cards = [card, partner(card)]
                hands = put(state.hands, seat, without(without(state.hands[seat], card), partner(card)))
                state = state.but(hands=hands, laid=(*state.laid, *cards)).tell(
                    "pair", seat=seat, cards=cards
                )
        return state.note_if_out(seat)

    def note_if_out(self, seat: int) -> Self:
        return self if self.hands[seat] else self.tell("out", seat=seat)

    def offer(self, due: int) -> Self:
        """If the one due to offer has no cards, the next that has some does. The last holder loses."""
        offerer = due if self.hands[due] else self.next_with_cards(due)
        state = self.but(offerer=offerer)
        if self.next_with_cards(offerer) != offerer:
            return state
        state = state.tell("lose", seat=offerer, card=self.hands[offerer][0])
        return state.end(self.game.others(offerer), "last_jack")

    def view(self, seat: int | None) -> Json:
        return {
            **self.view_of_hands(seat),
            "offerer": self.offerer,
            "drawer": None if self.stock or self.result else self.next_with_cards(self.offerer),
            "laid": list(self.laid),
        }

    def inventory(self) -> Iterable[Card]:
        return sum(self.hands, self.stock + self.laid)

    def is_out(self, seat: int) -> bool:
        return not (self.stock or self.hands[seat])

    def standings(self) -> tuple[int, ...]:
        return tuple(-len(hand) for hand in self.hands)

    def tally(self) -> tuple[str, Iterable[int]]:
        return "card", map(len, self.hands)


@cache
def partner(card: Card) -> Card:
    """The card of the same rank and colour."""
    return card[0] + SAME_COLOUR[card[1]]
