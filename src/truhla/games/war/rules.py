"""War: everyone flips a card, and the highest takes the table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

from truhla.core.cards import PACK_32, RANKS, Card, Cards, any_of, without
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import Choice, Number, Players
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Chances, Json, State, put, sole_leader
from truhla.core.text import Catalogue
from truhla.games.war.history import EMPTY, History, extended, remembers

TEXTS = Catalogue.beside(__file__)


class War(Game):
    id = "war"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 8, default=2)
    unit = "card"
    hidden = True
    has_choices = False
    parts = Parts(encoding=".encoding", terminal=".terminal", lesson=".lesson")

    pickup = Choice(
        {
            "shuffled": TEXTS["option.pickup.shuffled"],
            "ordered": TEXTS["option.pickup.ordered"],
        },
        TEXTS["option.pickup"],
    )
    tricks = Number(0, 0, 10_000, TEXTS["option.tricks"])

    def start(self) -> "WarState":
        return WarState(game=self, stock=PACK_32, piles=((),) * self.players)

    def sample(self, observation: Observation, random: Random) -> "WarState":
        from truhla.games.war.sampling import sample

        return sample(self.start(), observation, random)


class Laid(NamedTuple):
    seat: int
    card: Card
    face_up: bool


@dataclass(frozen=True, kw_only=True)
class WarState(State):
    game: War
    stock: Cards
    #: Each seat's cards, the next to be flipped first.
    piles: tuple[Cards, ...]
    table: tuple[Laid, ...] = ()
    #: The seats in this round of the trick, and how many of them have flipped.
    contenders: tuple[int, ...] = ()
    flipped: int = 0
    at_war: bool = False
    #: The seat that is picking up the table.
    taker: int | None = None
    tricks: int = 0
    #: With an ordered pickup, the piles with which tricks have begun.
    history: History = field(default=EMPTY, repr=False)

    def to_act(self) -> tuple[int, ...]:
        return (self.contenders[self.flipped] if self.contenders else CHANCE,)

    def legal(self, seat: int) -> Iterable[str]:
        return ("flip",)

    def outcomes(self) -> Chances:
        return any_of(self.stock or tuple(sorted(laid.card for laid in self.table)))

    def after_chance(self, outcome: str) -> Self:
        if self.taker is not None:
            return self.pick_up(self.taker, (outcome,))
        seat = (len(PACK_32) - len(self.stock)) % self.game.players
        piles = put(self.piles, seat, (*self.piles[seat], outcome))
        state = self.but(stock=without(self.stock, outcome), piles=piles).tell("deal", seat=seat)
        return state if state.stock else state.begin_trick()

    def with_cards(self, seats: Iterable[int]) -> tuple[int, ...]:
        return tuple([seat for seat in seats if self.piles[seat]])

    def begin_trick(self) -> Self:
        contenders = self.with_cards(range(self.game.players))
        if len(contenders) < 2:
            return self.end(contenders, "all_cards" if contenders else "all_spent")
        if self.game.pickup == "shuffled":
            return self.but(contenders=contenders)
        piles = "/".join(map("".join, self.piles))
        if remembers(self.history, piles):
            return self.end([], "repetition")
        return self.but(contenders=contenders, history=extended(self.history, piles))

    def after_action(self, seat: int, action: str) -> Self:
        """In a war one card goes face down first, but a last card is laid face up."""
        state = self.lay(seat, face_up=False) if self.at_war and len(self.piles[seat]) > 1 else self
        state = state.lay(seat, face_up=True).but(flipped=self.flipped + 1)
        return state if state.flipped < len(self.contenders) else state.compare()

    def lay(self, seat: int, face_up: bool) -> Self:
        card, rest = self.piles[seat][0], self.piles[seat][1:]
        state = self.but(piles=put(self.piles, seat, rest), table=(*self.table, Laid(seat, card, face_up)))
        return state.tell("lay", seat=seat, card=card if face_up else None)

    def compare(self) -> Self:
        """The highest card takes the table. A tie for it is a war among those tied who have cards."""
        showing = {laid.seat: RANKS.index(laid.card[0]) for laid in self.table if laid.face_up}
        highest = max([showing[seat] for seat in self.contenders])
        best = [seat for seat in self.contenders if showing[seat] == highest]
        state = self.but(contenders=(), flipped=0, at_war=False)
        if len(best) == 1:
            return state.take(best[0])
        armed = self.with_cards(best)
        state = state.tell("war", tied=best, seats=list(armed))
        if len(armed) > 1:
            return state.but(contenders=armed, at_war=True)
        return state.take(armed[0]) if armed else state.tell("carry", count=len(self.table)).begin_trick()

    def take(self, seat: int) -> Self:
        state = self.tell("take", seat=seat, count=len(self.table))
        if not self.with_cards(self.game.others(seat)):
            return state.end([seat], "all_cards")
        if self.game.pickup == "shuffled":
            return state.but(taker=seat)
        return state.pick_up(seat, tuple([laid.card for laid in self.table]))

    def pick_up(self, seat: int, cards: Cards) -> Self:
        table = tuple([laid for laid in self.table if laid.card not in cards])
        state = self.but(piles=put(self.piles, seat, self.piles[seat] + cards), table=table)
        if table:
            return state
        state = state.but(taker=None, tricks=self.tricks + 1)
        if state.tricks == self.game.tricks:
            return state.end(state.leaders(), "tricks")
        return state.begin_trick()

    def view(self, seat: int | None) -> Json:
        # While the table is picked up, the cards left on it would betray the order.
        table = self.table if self.taker is None else ()
        return {
            "sizes": list(self.standings()),
            "table": [{"seat": laid.seat, "card": laid.card if laid.face_up else None} for laid in table],
            "contenders": list(self.contenders),
            "turn": self.contenders[self.flipped] if self.contenders else None,
            "at_war": self.at_war,
            "tricks": self.tricks,
        }

    def open_view(self) -> Json:
        table = [laid._asdict() for laid in self.table]
        return {**self.view(None), "table": table, "piles": [list(pile) for pile in self.piles]}

    def inventory(self) -> Iterable[Card]:
        return sum(self.piles, self.stock + tuple(laid.card for laid in self.table))

    def hidden_from(self, seat: int | None) -> set[Card]:
        showing = [laid.card for laid in self.table if laid.face_up and self.taker is None]
        return set(self.inventory()).difference(showing, [event["card"] for event in self.just_told("lay")])

    def is_out(self, seat: int) -> bool:
        return not (self.stock or self.piles[seat] or seat in self.contenders or seat == self.taker)

    def standings(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    def leaders(self) -> tuple[int, ...]:
        return sole_leader(self.standings())
