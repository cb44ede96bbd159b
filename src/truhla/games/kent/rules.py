"""Kent: collect four of a rank, and let your partner know by a secret sign."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self

from truhla.core.cards import (
    JOKERS,
    PACK_32,
    PACK_52,
    Card,
    Cards,
    is_card,
    require_in_hand,
    with_cards,
    without,
)
from truhla.core.dealing import CardState
from truhla.core.errors import IllegalAction
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import Choice, Number, Players
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Json, Timing, put
from truhla.core.text import Catalogue

TEXTS = Catalogue.beside(__file__)

SIGNS = ("wink", "nod", "nose", "ear", "yawn", "cough", "smile", "shrug")
SIGNALS = tuple(f"signal {sign}" for sign in SIGNS)
GESTURES = tuple(f"gesture {sign}" for sign in SIGNS)
CALLS = ("kent", "stop", "double")
SEATS = (0, 1, 2, 3)
NO_HANDS: tuple[Cards, ...] = ((),) * 4
MOST_SWEEPS = 30


class Kent(Game):
    id = "kent"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(4, 4, default=4)
    hidden = private_hands = partnerships = simultaneous = raced = True
    parts = Parts(
        bots=".bots", encoding=".encoding", terminal=".terminal", lesson=".lesson", reasons=".reasons"
    )

    deck = Choice((32, 54), TEXTS["option.deck"])
    target = Number(5, 1, 1000, TEXTS["option.target"])

    def start(self) -> "KentState":
        return KentState(game=self, stock=self.pack, hands=NO_HANDS)

    def sample(self, observation: Observation, random: Random) -> "KentState":
        from truhla.games.kent.sampling import sample

        return sample(self.start(), observation, random)

    @cached_property
    def pack(self) -> Cards:
        return PACK_32 if self.deck == 32 else PACK_52 + JOKERS


@dataclass(frozen=True, kw_only=True)
class KentState(CardState):
    game: Kent
    #: Each team's secret sign, once chosen.
    signs: tuple[str | None, ...] = (None, None)
    #: A card laid down takes the place of the one taken, so that the others stay where they are.
    table: Cards = ()
    swept: Cards = ()
    done: tuple[int, ...] = ()
    sweeps: int = 0
    totals: tuple[int, ...] = (0, 0)
    deals_played: int = 0

    @property
    def choosing(self) -> bool:
        return None in self.signs

    def to_act(self) -> tuple[int, ...]:
        if None in self.signs:
            return tuple([seat for seat, sign in enumerate(self.signs) if sign is None])
        return SEATS if len(self.table) == 4 else (CHANCE,)

    def legal(self, seat: int) -> Iterable[str]:
        if self.choosing:
            return SIGNALS
        swaps = [f"swap {given} {taken}" for given in self.hands[seat] for taken in self.table]
        return (*swaps, *GESTURES, *(() if seat in self.done else ("done",)), *CALLS)

    def after_chance(self, outcome: str) -> Self:
        """Four cards each, always from seat 0, and four face up."""
        if len(self.hands[3]) < 4:
            return self.deal(outcome, self.next_to_receive(dealer=3))
        state = self.but(stock=without(self.stock, outcome), table=(*self.table, outcome))
        return state.tell("turn", card=outcome, place=len(self.table))

    def after_action(self, seat: int, action: str) -> Self:
        match action.split():
            case ["signal", sign]:
                state = self.but(signs=put(self.signs, seat, sign)).tell("signal", seat=seat)
                return state.whisper(self.game.teams[seat], sign=sign)
            case ["swap", given, taken]:
                return self.swap(seat, given, taken)
            case ["gesture", sign]:
                return self.tell("gesture", seat=seat, sign=sign)
            case ["done"]:
                state = self.but(done=tuple(sorted((*self.done, seat)))).tell("done", seat=seat)
                return state.sweep() if state.done == SEATS else state
        return self.call(seat, action)

    def swap(self, seat: int, given: Card, taken: Card) -> Self:
        place = self.table.index(taken)
        hands = put(self.hands, seat, with_cards(without(self.hands[seat], given), taken))
        state = self.but(hands=hands, table=put(self.table, place, given), done=())
        return state.tell("swap", seat=seat, given=given, taken=taken, place=place)

    def sweep(self) -> Self:
        """If the stock has fewer than four, all swept cards go back into it."""
        if self.sweeps == MOST_SWEEPS:
            return self.tell("redeal").next_deal()
        swept, refill = with_cards(self.swept, *self.table), len(self.stock) < 4
        state = self.but(table=(), swept=swept, done=(), sweeps=self.sweeps + 1)
        state = state.tell("sweep", cards=list(self.table), refill=refill)
        return state.but(stock=with_cards(self.stock, *swept), swept=()) if refill else state

    def call(self, seat: int, call: str) -> Self:
        """A call ends the deal and shows all hands. A wrong one gives the other team a point."""
        own, left, partner, right = (is_kent(self.hands[each]) for each in (seat, *self.game.others(seat)))
        correct = {"kent": partner, "stop": left or right, "double": own and partner}[call]
        team = seat % 2 if correct else 1 - seat % 2
        points = 2 if correct and call == "double" else 1
        totals = put(self.totals, team, self.totals[team] + points)
        hands = [list(hand) for hand in self.hands]
        kents = [each for each in SEATS if is_kent(self.hands[each])]
        state = self.but(totals=totals).tell(
            "call", seat=seat, call=call, right=correct, hands=hands, kents=kents
        )
        state = state.tell("score", team=team, points=points, totals=list(totals))
        if totals[team] >= self.game.target:
            return state.end(self.game.teams[team], "target", state.standings())
        return state.next_deal()

    def next_deal(self) -> Self:
        gathered = self.but(stock=self.game.pack, hands=NO_HANDS, table=(), swept=())
        return gathered.but(signs=(None, None), done=(), sweeps=0, deals_played=self.deals_played + 1)

    def interpret(self, seat: int, text: str) -> None:
        if self.choosing:
            raise IllegalAction("choose_sign", f"Choose your team's sign first: signal {', '.join(SIGNS)}")
        match text.upper().split():
            case ["DONE"]:
                raise IllegalAction("done_already", "You have said so already")
            case ["SWAP", given, taken] if is_card(given) and is_card(taken):
                require_in_hand(given, self.hands[seat])
                raise IllegalAction("card_gone", "That card is not on the table now", card=taken)

    def view(self, seat: int | None) -> Json:
        return {
            **self.view_of_hands(seat),
            "sign": self.signs[seat % 2] if seat in SEATS else None,
            "kent": seat is not None and seat in SEATS and is_kent(self.hands[seat]),
            "chosen": [sign is not None for sign in self.signs],
            "table": list(self.table),
            "stock": len(self.stock),
            "swept": len(self.swept),
            "done": list(self.done),
            "sweeps": self.sweeps,
            "totals": list(self.totals),
            "deals_played": self.deals_played,
        }

    def open_view(self) -> Json:
        return {**super().open_view(), "signs": list(self.signs)}

    def inventory(self) -> Iterable[Card]:
        return sum(self.hands, self.stock + self.table + self.swept)

    def hidden_from(self, seat: int | None) -> set[Card]:
        return set() if self.just_told("call") else super().hidden_from(seat)

    def standings(self) -> tuple[int, ...]:
        return self.totals * 2

    @property
    def timing(self) -> Timing | None:
        if self.actors in ((), (CHANCE,)):
            return None
        if self.choosing:
            return Timing(question=(self.deals_played, "signs"))
        return Timing(question=(self.deals_played, self.sweeps), races=("swap", "done"))


def is_kent(hand: Cards) -> bool:
    """Four cards of one rank. There are only two jokers, so they never make one."""
    return len(hand) == 4 and len({card[0] for card in hand}) == 1
