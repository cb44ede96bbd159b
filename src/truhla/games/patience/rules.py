"""Patience: 32 cards lie face down in four rows, and each must reach its own place."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from truhla.core.cards import PACK_32, SUITS, Card, Cards, any_of, with_cards, without
from truhla.core.errors import IllegalAction
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import AS_IN_THE_BOX, Choice, Players, Preset
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Chances, Json, State, put
from truhla.core.text import Catalogue

TEXTS = Catalogue.beside(__file__)

LAYOUT: Cards = tuple(rank + suit for suit in SUITS for rank in "AKQJT987")
OWN_PLACE = {card: place for place, card in enumerate(LAYOUT, 1)}
PLACES = range(1, 33)
RESERVES = (8, 16, 24, 32)
PAR = 64


class Patience(Game):
    id = "patience"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(1, 1, default=1)
    unit = "card"
    hidden = True
    parts = Parts(
        bots=".bots",
        encoding=".encoding",
        terminal=".terminal",
        lesson=".lesson",
        odds=".lab",
        reasons=".reasons",
    )

    mode = Choice(
        {"free": TEXTS["option.mode.free"], "chain": TEXTS["option.mode.chain"]}, TEXTS["option.mode"]
    )

    presets: ClassVar = {
        "leaflet": Preset(AS_IN_THE_BOX, TEXTS["preset.leaflet.text"]),
        "chain": Preset(
            TEXTS["preset.chain"],
            TEXTS["preset.chain.text"],
            {"mode": "chain"},
        ),
    }

    def start(self) -> "PatienceState":
        kind = ChainState if self.mode == "chain" else PatienceState
        return kind(game=self, stock=PACK_32)

    def sample(self, observation: Observation, random: Random) -> "PatienceState":
        from truhla.games.patience.sampling import sample

        return sample(self.start(), observation, random)


@dataclass(frozen=True, kw_only=True)
class PatienceState(State):
    game: Patience
    stock: Cards
    #: The card on each place, from place 1. Only the chain leaves gaps.
    cards: tuple[Card | None, ...] = (None,) * len(PLACES)
    #: The places whose cards lie face down.
    down: frozenset[int] = frozenset()
    moves: int = 0
    #: In the chain: the card taken up, and the sevens laid beside their rows.
    hand: Card | None = None
    sevens: Cards = ()

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE if self.stock else 0,)

    def outcomes(self) -> Chances:
        return any_of(self.stock)

    def after_chance(self, outcome: str) -> Self:
        place = len(self.down) + 1
        state = self.but(stock=without(self.stock, outcome), down=self.down | {place})
        return state.lay(place, outcome).tell("deal", place=place)

    def face_up(self) -> dict[int, Card]:
        return {at: card for at, card in enumerate(self.cards, 1) if card and at not in self.down}

    def legal(self, seat: int) -> Iterable[str]:
        """An ace may go to its place at any time, another card once its ace lies face up in place."""
        shown = self.face_up()
        opened = [card[1] for at, card in shown.items() if card[0] == "A" and OWN_PLACE[card] == at]
        swaps = [
            f"swap {at} {OWN_PLACE[card]}"
            for at, card in shown.items()
            if OWN_PLACE[card] != at and (card[0] == "A" or card[1] in opened)
        ]
        return [f"turn {at}" for at in sorted(self.down)] + swaps

    def after_action(self, seat: int, action: str) -> Self:
        verb, *places = action.split()
        state = self.but(moves=self.moves + 1)
        state = state.turn_up(int(places[0])) if verb == "turn" else state.swap(*map(int, places))
        solved = not state.down and state.cards == LAYOUT
        return state.end([0], "solved", [PAR - state.moves]) if solved else state

    def lay(self, place: int, card: Card | None) -> Self:
        return self.but(cards=put(self.cards, place - 1, card))

    def turn_up(self, place: int) -> Self:
        return self.but(down=self.down - {place}).tell("turn", place=place, card=self.cards[place - 1])

    def swap(self, origin: int, target: int) -> Self:
        """The card from the target comes to the origin, and is turned up."""
        card, other = self.cards[origin - 1], self.cards[target - 1]
        state = (
            self.lay(target, card).lay(origin, other).tell("swap", card=card, origin=origin, target=target)
        )
        return state.but(down=self.down - {target}).turn_up(origin) if target in self.down else state

    def interpret(self, seat: int, text: str) -> None:
        match = re.fullmatch(r"turn ([0-9]+)|swap ([0-9]+) ([0-9]+)", text)
        places = [int(number) for number in match.groups() if number] if match else []
        if not places:
            return
        if not all(place in PLACES for place in places):
            raise IllegalAction("no_such_place", "The places run from 1 to 32")
        card = self.face_up().get(places[0])
        if len(places) == 1:
            if card:
                raise IllegalAction("face_up", "That card is face up already")
        elif not card:
            raise IllegalAction("face_down", "Turn the card up first")
        elif OWN_PLACE[card] == places[0]:
            raise IllegalAction("in_place", "That card lies in its place already")
        elif OWN_PLACE[card] != places[1]:
            raise IllegalAction("own_place", f"{card} belongs on {OWN_PLACE[card]}", place=OWN_PLACE[card])
        elif f"swap {places[0]} {places[1]}" not in self.actions(seat):
            raise IllegalAction("ace_first", "Its ace must lie face up in its place first", suit=card[1])

    def view(self, seat: int | None) -> Json:
        shown = self.face_up()
        return {
            "cards": [shown.get(place) for place in PLACES],
            "down": sorted(self.down),
            "layout": list(LAYOUT),
            "hand": self.hand,
            "sevens": list(self.sevens),
            "moves": self.moves,
            "score": PAR - self.moves if self.game.mode == "free" else None,
        }

    def open_view(self) -> Json:
        return {**self.view(None), "cards": list(self.cards)}

    def inventory(self) -> Iterable[Card]:
        return [card for card in (*self.stock, *self.cards, self.hand, *self.sevens) if card]

    def hidden_from(self, seat: int | None) -> set[Card]:
        return {*self.stock, *filter(None, (self.cards[place - 1] for place in self.down))}

    def standings(self) -> tuple[int, ...]:
        return (sum(OWN_PLACE[card] == at for at, card in self.face_up().items()) + len(self.sevens),)

    @property
    def revealing(self) -> bool:
        return bool(self.just_told("deal", "turn"))


@dataclass(frozen=True, kw_only=True)
class ChainState(PatienceState):
    """Each card laid on its place frees the next, until a seven breaks the chain."""

    def legal(self, seat: int) -> Iterable[str]:
        return ["place"] if self.hand else [f"turn {at}" for at in RESERVES if at in self.down]

    def after_action(self, seat: int, action: str) -> Self:
        state, card = self.but(moves=self.moves + 1), self.hand
        if card is None:
            return state.take_up(int(action.removeprefix("turn ")))
        place = OWN_PLACE[card]
        if place not in RESERVES:
            return state.take_up(place).lay(place, card).tell("place", card=card, target=place)
        state = state.but(hand=None, sevens=with_cards(self.sevens, card))
        state = state.tell("seven", card=card, row=SUITS.index(card[1]))
        return state.turn_the_rest() if len(state.sevens) == len(SUITS) else state

    def take_up(self, place: int) -> Self:
        card = self.cards[place - 1]
        return self.turn_up(place).lay(place, None).but(hand=card).tell("lift", place=place, card=card)

    def turn_the_rest(self) -> Self:
        state = self
        for place in sorted(self.down):
            state = state.turn_up(place)
        solved = state.standings() == (len(LAYOUT),)
        return state.end([0], "solved") if solved else state.end([], "unsolved")

    def interpret(self, seat: int, text: str) -> None:
        if self.hand and text.startswith("turn "):
            raise IllegalAction("place_first", "Lay the card in your hand first")
        if text == "place" or text.startswith("turn "):
            raise IllegalAction("reserves_only", "Take up one of the reserves at the ends of the rows")
