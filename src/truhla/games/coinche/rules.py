"""Coinche: Manille with a chosen trump and doubling."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from truhla.core.cards import PACK_32, SUITS, Card, is_card
from truhla.core.errors import IllegalAction
from truhla.core.observation import Observation
from truhla.core.options import AS_IN_THE_BOX, Choice, Number, Preset
from truhla.core.parts import Parts
from truhla.core.state import Json
from truhla.core.text import Catalogue
from truhla.games.manille.rules import HALF, NO_HANDS, Manille, ManilleState

TEXTS = Catalogue.beside(__file__)

CONTRACTS = (*(f"trump {suit}" for suit in SUITS), "notrump")
BIDS = (*CONTRACTS, "pass", "double", "redouble")


class Coinche(Manille):
    id = "coinche"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    parts = Parts(
        bots=".bots",
        judge=".bots",
        engine=".bots",
        encoding=".encoding",
        terminal=".terminal",
        lesson=".lesson",
        reasons=".reasons",
    )

    target = Number(100, 1, 1000, TEXTS["option.target"])
    scoring = Choice(
        {
            "leaflet": TEXTS["option.scoring.leaflet"],
            "traditional": TEXTS["option.scoring.traditional"],
        },
        TEXTS["option.scoring"],
    )

    presets: ClassVar = {
        "leaflet": Preset(AS_IN_THE_BOX, TEXTS["preset.leaflet.text"]),
        "traditional": Preset(
            TEXTS["preset.traditional"],
            TEXTS["preset.traditional.text"],
            {"scoring": "traditional"},
        ),
    }

    def start(self) -> "CoincheState":
        return CoincheState(game=self, stock=PACK_32, hands=NO_HANDS)

    def sample(self, observation: Observation, random: Random) -> "CoincheState":
        from truhla.games.coinche.sampling import sample

        return sample(self.start(), observation, random)


@dataclass(frozen=True, kw_only=True)
class CoincheState(ManilleState):
    game: Coinche
    #: What the bidding asks now: "contract", "double" or "redouble", and the seats yet to answer.
    question: str | None = None
    asked: tuple[int, ...] = ()
    #: This deal's bids, as (seat, bid).
    bids: tuple[tuple[int, str], ...] = ()

    @property
    def turn(self) -> int:
        return self.asked[0] if self.asked else super().turn

    def ask(self, question: str, seat: int) -> Self:
        """One seat answers, and after a pass its partner."""
        return self.but(question=question, asked=(seat, (seat + 2) % 4))

    def after_last_card(self, card: Card) -> Self:
        return self.ask("contract", self.dealer)

    def legal(self, seat: int) -> Iterable[str]:
        if self.question == "contract":
            return (*CONTRACTS, "pass") if seat == self.dealer else CONTRACTS
        return (self.question, "pass") if self.question else super().legal(seat)

    def after_action(self, seat: int, action: str) -> Self:
        if not self.question:
            return super().after_action(seat, action)
        state = self.but(bids=(*self.bids, (seat, action))).tell("bid", seat=seat, bid=action)
        if action in CONTRACTS:
            trump = None if action == "notrump" else action[-1]
            return state.but(trump=trump).ask("double", self.game.left_of(self.dealer))
        if action == "double" and self.game.scoring == "traditional":
            return state.ask("redouble", self.dealer)
        if action == "pass" and len(self.asked) > 1:
            return state.but(asked=self.asked[1:])
        return state.but(question=None, asked=()).tell("contract", **state.terms())

    def who_said(self, *bids: str) -> int | None:
        return next((seat for seat, bid in self.bids if bid in bids), None)

    def deal_scores(self) -> tuple[int, ...]:
        """Without trumps the excess counts twice."""
        excess = [points * (1 if self.trump else 2) for points in super().deal_scores()]
        doubler = self.who_said("double")
        if doubler is None:
            return tuple(excess)
        if self.game.scoring == "traditional":
            return tuple(points * (2 if self.who_said("redouble") is None else 4) for points in excess)
        scores, doublers = [0, 0], doubler % 2
        if excess[doublers]:
            scores[doublers] = HALF + 2 * excess[doublers]
        else:
            scores[self.dealer % 2] = HALF
        return tuple(scores)

    def terms(self) -> Json:
        declarer = self.who_said(*CONTRACTS)
        contract = {
            "declarer": declarer,
            "trump": self.trump,
            "doubler": self.who_said("double"),
            "redoubler": self.who_said("redouble"),
        }
        return {**super().terms(), "contract": None if declarer is None else contract}

    def next_deal(self) -> Self:
        return super().next_deal().but(bids=())

    def interpret(self, seat: int, text: str) -> str | None:
        if not self.question:
            if text in map(str.lower, BIDS):
                raise IllegalAction("bidding_over", "The bidding is over: play a card")
            return super().interpret(seat, text)
        if text == "pass":
            raise IllegalAction("must_name", "Your partner has passed, so you must name the trumps")
        if is_card(text.upper()):
            raise IllegalAction("bid_first", "The bidding comes first")
        return None

    def view_of_play(self, seat: int | None) -> Json:
        bids = [{"seat": bidder, "bid": bid} for bidder, bid in self.bids]
        return {
            **super().view_of_play(seat),
            "question": self.question,
            "asked": list(self.asked),
            "bids": bids,
        }
