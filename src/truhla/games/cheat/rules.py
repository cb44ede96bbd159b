"""Cheat: cards go face down under the name of a suit, and anyone may doubt them."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from truhla.core.cards import PACK_52, SUITS, Card, Cards, is_card, require_in_hand, with_cards, without
from truhla.core.dealing import CardState
from truhla.core.errors import IllegalAction
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import Number, Players
from truhla.core.parts import Parts
from truhla.core.spelling import tidy
from truhla.core.state import CHANCE, Json, Timing, put, sole_leader
from truhla.core.text import Catalogue
from truhla.games.cheat.plays import plays, read_play

TEXTS = Catalogue.beside(__file__)


class Cheat(Game):
    id = "cheat"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 6, default=4)
    hidden = private_hands = simultaneous = True
    parts = Parts(
        bots=".bots", encoding=".encoding", terminal=".terminal", lesson=".lesson", reasons=".reasons"
    )

    slip = Number(1, 0, 1, TEXTS["option.slip"])
    plays = Number(1000, 1, 10_000, TEXTS["option.plays"])

    def start(self) -> "CheatState":
        return CheatState(game=self, stock=PACK_52, hands=((),) * self.players)

    def sample(self, observation: Observation, random: Random) -> "CheatState":
        from truhla.games.cheat.sampling import sample

        return sample(self.start(), observation, random)


@dataclass(frozen=True, kw_only=True)
class CheatState(CardState):
    game: Cheat
    #: The seat that is to play, or whose play is being settled.
    turn: int = 0
    #: The cards of settled plays, and the suit announced for them.
    pile: Cards = ()
    suit: str | None = None
    #: The play that may still be called, its top card first, and the seats yet to answer it.
    laid: Cards = ()
    waiting: tuple[int, ...] = ()
    #: The seats yet to give a card to one who was caught slipping.
    givers: tuple[int, ...] = ()
    plays: int = 0

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE,) if self.stock else self.waiting or self.givers[:1] or (self.turn,)

    def legal(self, seat: int) -> Iterable[str]:
        if self.waiting:
            return ("pass", "cheat", "extra") if self.game.slip else ("pass", "cheat")
        if self.givers:
            return [f"give {card}" for card in self.hands[seat]]
        return plays(self.hands[seat], leading=not self.pile, slip=bool(self.game.slip))

    def parts(self, seat: int, prefix: str = "") -> tuple[str, ...]:
        """A play is "play", its top card, perhaps a slipped one such as "+8D", and a lead's suit."""
        if self.actors != (seat,) or self.stock or self.waiting or self.givers:
            return super().parts(seat, prefix)
        text, hand = tidy(prefix), self.hands[seat]
        if text in ("", "play"):
            return hand if text else ("play",)
        cards, suit = read_play(text)
        if suit or not 0 < len(cards) <= 1 + self.game.slip or len(set(cards) & set(hand)) < len(cards):
            return ()
        under = without(hand, cards[0]) if len(cards) <= self.game.slip else ()
        return (*(() if self.pile else SUITS), *(f"+{card}" for card in under))

    def after_chance(self, outcome: str) -> Self:
        return self.deal(outcome, self.next_to_receive(self.game.players - 1))

    def after_action(self, seat: int, action: str) -> Self:
        if self.givers:
            return self.give(seat, action.removeprefix("give "))
        if not self.waiting:
            return self.play(seat, *read_play(action))
        if action == "pass":
            state = self.but(waiting=tuple([other for other in self.waiting if other != seat]))
            state = state.tell("pass", seat=seat)
            return state if state.waiting else state.close_play().settle(after=self.turn)
        return self.call_cheat(seat) if action == "cheat" else self.call_extra(seat)

    def play(self, seat: int, cards: Cards, announced: str | None) -> Self:
        hands = put(self.hands, seat, tuple([card for card in self.hands[seat] if card not in cards]))
        suit = announced or self.suit
        state = self.but(hands=hands, laid=cards, suit=suit, waiting=tuple(sorted(self.game.others(seat))))
        return state.tell("play", seat=seat, suit=suit).whisper((seat,), cards=list(cards))

    def close_play(self) -> Self:
        return self.but(pile=with_cards(self.pile, *self.laid), laid=(), waiting=())

    def call_cheat(self, caller: int) -> Self:
        """The top card is shown. A liar takes the pile; otherwise the caller does."""
        top = self.laid[0]
        right = top[1] != self.suit
        state = self.tell("call", seat=caller, call="cheat", player=self.turn, right=right, card=top)
        return state.close_play().take_pile(self.turn if right else caller)

    def call_extra(self, caller: int) -> Self:
        """One caught slipping gets a card from everybody; a wrong caller takes the pile."""
        right = len(self.laid) > 1
        state = self.tell("call", seat=caller, call="extra", player=self.turn, right=right).close_play()
        return state.but(givers=self.game.others(self.turn)) if right else state.take_pile(caller)

    def take_pile(self, seat: int) -> Self:
        hands = put(self.hands, seat, with_cards(self.hands[seat], *self.pile))
        state = self.but(hands=hands, pile=(), suit=None)
        return state.tell("take", seat=seat).whisper((seat,), cards=list(self.pile)).settle(after=seat)

    def give(self, seat: int, card: Card) -> Self:
        hands = put(self.hands, seat, without(self.hands[seat], card))
        hands = put(hands, self.turn, with_cards(hands[self.turn], card))
        state = self.but(hands=hands, givers=self.givers[1:])
        state = state.tell("give", seat=seat, to=self.turn).whisper((seat, self.turn), card=card)
        if not hands[seat]:
            return state.end([seat], "no_cards")
        return state if state.givers else state.settle(after=self.turn)

    def settle(self, after: int) -> Self:
        """The play is over, and the left neighbour of `after` plays next."""
        state = self.but(plays=self.plays + 1, turn=self.game.left_of(after))
        if not self.hands[self.turn]:
            return state.end([self.turn], "no_cards")
        if state.plays == self.game.plays:
            return state.end(self.leaders(), "plays")
        return state

    def interpret(self, seat: int, text: str) -> None:
        if self.waiting:
            if text == "extra":
                raise IllegalAction("no_slipping", "No card may be slipped at this table")
            raise IllegalAction("answer_play", "Pass the play, or call it")
        if self.givers:
            if text.startswith("give ") and is_card(card := text.removeprefix("give ").upper()):
                require_in_hand(card, self.hands[seat])
            raise IllegalAction("give_first", "Choose a card to give")
        cards, suit = read_play(text)
        for card in cards:
            require_in_hand(card, self.hands[seat])
        if len(cards) > 1 + self.game.slip:
            raise IllegalAction("no_slipping", "No card may be slipped at this table")
        if len(set(cards)) < len(cards):
            raise IllegalAction("same_card", "A card cannot be slipped under itself")
        if cards and suit:
            raise IllegalAction("suit_stands", "The suit is announced only on an empty pile")
        if cards:
            raise IllegalAction("name_suit", "Announce a suit for the new pile")

    def view(self, seat: int | None) -> Json:
        return {
            **self.view_of_hands(seat),
            "phase": "answer" if self.waiting else "give" if self.givers else "play",
            "turn": self.turn,
            "suit": self.suit,
            # Both follow from the sizes of the hands, for one who pays attention.
            "pile": len(self.pile) + len(self.laid),
            "settled": len(self.pile),
            "laid": list(self.laid) if seat == self.turn else None,
            "waiting": list(self.waiting),
            "givers": list(self.givers),
            "plays": self.plays,
        }

    def open_view(self) -> Json:
        return {**super().open_view(), "laid": list(self.laid), "pile_cards": list(self.pile)}

    def inventory(self) -> Iterable[Card]:
        return sum(self.hands, self.stock + self.pile + self.laid)

    def hidden_from(self, seat: int | None) -> set[Card]:
        shown = [event.get("card") for event in self.just_told("call")]
        return (
            super()
            .hidden_from(seat)
            .union(self.pile, self.laid if seat != self.turn else ())
            .difference(shown)
        )

    def standings(self) -> tuple[int, ...]:
        return tuple(-len(hand) for hand in self.hands)

    def tally(self) -> tuple[str, Iterable[int]]:
        return "card", map(len, self.hands)

    def leaders(self) -> tuple[int, ...]:
        return sole_leader(self.standings())

    @property
    def timing(self) -> Timing | None:
        return Timing(question=self.plays, fallback="pass") if self.waiting else None
