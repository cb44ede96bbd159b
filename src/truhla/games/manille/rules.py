"""Manille: eight tricks a deal, seats 0 and 2 against 1 and 3."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from truhla.core.cards import PACK_32, SUIT_NAMES, Card, Cards, is_card, of_suit, require_in_hand, without
from truhla.core.dealing import CardState
from truhla.core.errors import IllegalAction
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import Number, Players
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Json, put
from truhla.core.text import Catalogue
from truhla.games.manille.tricks import playable, winning, worth

TEXTS = Catalogue.beside(__file__)

HALF = 34
NO_HANDS: tuple[Cards, ...] = ((),) * 4


class Manille(Game):
    id = "manille"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(4, 4, default=4)
    hidden = private_hands = partnerships = True
    parts = Parts(
        bots=".bots",
        judge=".bots",
        engine=".bots",
        encoding=".encoding",
        batch=".engine.batch",
        terminal=".terminal",
        lesson=".lesson",
        reasons=".reasons",
    )

    target = Number(50, 1, 1000, TEXTS["option.target"])
    deals = Number(0, 0, 100, TEXTS["option.deals"])

    def start(self) -> "ManilleState":
        return ManilleState(game=self, stock=PACK_32, hands=NO_HANDS)

    def sample(self, observation: Observation, random: Random) -> "ManilleState":
        from truhla.games.manille.sampling import sample

        return sample(self.start(), observation, random)


@dataclass(frozen=True, kw_only=True)
class ManilleState(CardState):
    game: Manille
    dealer: int = 3
    trump: str | None = None
    #: The dealer's last card, which all have seen.
    shown: Card | None = None
    leader: int = 0
    trick: Cards = ()
    #: The cards of this deal's finished tricks, in the order played.
    gone: Cards = ()
    #: Each team's points in this deal's tricks.
    taken: tuple[int, ...] = (0, 0)
    totals: tuple[int, ...] = (0, 0)
    deals_played: int = 0

    @property
    def turn(self) -> int:
        return (self.leader + len(self.trick)) % 4

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE if self.stock else self.turn,)

    def legal(self, seat: int) -> Iterable[str]:
        return playable(self.hands[seat], self.trick, self.trump)

    def after_chance(self, outcome: str) -> Self:
        state = self.deal(outcome, self.next_to_receive(self.dealer))
        return state if state.stock else state.after_last_card(outcome)

    def after_last_card(self, card: Card) -> Self:
        """It is shown to all and stays with the dealer, and its suit is trumps."""
        return self.but(trump=card[1], shown=card).tell("show", seat=self.dealer, card=card)

    def after_action(self, seat: int, action: str) -> Self:
        hands = put(self.hands, seat, without(self.hands[seat], action))
        state = self.but(hands=hands, trick=(*self.trick, action)).tell("play", seat=seat, card=action)
        return state.take_trick() if len(state.trick) == 4 else state

    def take_trick(self) -> Self:
        winner = (self.leader + winning(self.trick, self.trump)) % 4
        points = worth(self.trick)
        state = self.but(
            leader=winner,
            trick=(),
            gone=self.gone + self.trick,
            taken=put(self.taken, winner % 2, self.taken[winner % 2] + points),
        ).tell("trick", seat=winner, leader=self.leader, cards=list(self.trick), points=points)
        return state if state.hands[winner] else state.score_deal()

    def deal_scores(self) -> tuple[int, ...]:
        """A team with more than 34 scores the excess."""
        return tuple(max(0, points - HALF) for points in self.taken)

    def terms(self) -> Json:
        """How this deal is played, for the view and the score sheet."""
        return {"dealer": self.dealer, "trump": self.trump}

    def score_deal(self) -> Self:
        scored = self.deal_scores()
        totals = (self.totals[0] + scored[0], self.totals[1] + scored[1])
        state = self.but(totals=totals, deals_played=self.deals_played + 1)
        points = {"taken": list(self.taken), "scored": list(scored), "totals": list(totals)}
        state = state.tell("score", deal=state.deals_played, **self.terms(), **points)
        game = self.game
        if state.deals_played == game.deals or (not game.deals and max(totals) >= game.target):
            winners = () if totals[0] == totals[1] else game.teams[totals.index(max(totals))]
            return state.end(winners, "deals" if game.deals else "target", state.standings())
        return state.next_deal()

    def next_deal(self) -> Self:
        """The deal passes to the left."""
        dealer = self.game.left_of(self.dealer)
        state = self.but(dealer=dealer, leader=self.game.left_of(dealer))
        return state.but(stock=PACK_32, gone=(), taken=(0, 0), trump=None, shown=None)

    def interpret(self, seat: int, text: str) -> str | None:
        card = text.upper()
        if not is_card(card):
            return None
        require_in_hand(card, self.hands[seat])
        led = self.trick[0][1]
        if not of_suit(self.hands[seat], led):
            raise IllegalAction("must_trump", "You must beat your opponent's card with a trump")
        if card[1] != led:
            raise IllegalAction("follow_suit", f"You must follow {SUIT_NAMES[led]}", suit=led)
        raise IllegalAction("must_beat", "You must beat your opponent's card")

    def view(self, seat: int | None) -> Json:
        return {
            **self.view_of_play(seat),
            **self.terms(),
            "winning": (self.leader + winning(self.trick, self.trump)) % 4 if self.trick else None,
            "last_trick": self.last_trick(),
        }

    def view_of_play(self, seat: int | None) -> Json:
        return {
            **self.view_of_hands(seat),
            "dealer": self.dealer,
            "trump": self.trump,
            "shown": self.shown,
            "leader": self.leader,
            "trick": list(self.trick),
            "gone": list(self.gone),
            "taken": list(self.taken),
            "totals": list(self.totals),
            "deals_played": self.deals_played,
        }

    def last_trick(self) -> Json | None:
        if not self.gone:
            return None
        cards = self.gone[-4:]
        leader = (self.leader - winning(cards, self.trump)) % 4
        return {"seat": self.leader, "leader": leader, "cards": list(cards)}

    def inventory(self) -> Iterable[Card]:
        return sum(self.hands, self.stock + self.trick + self.gone)

    def hidden_from(self, seat: int | None) -> set[Card]:
        played = [event["card"] for event in self.just_told("play")]
        return super().hidden_from(seat).difference([self.shown], played)

    def standings(self) -> tuple[int, ...]:
        return self.totals * 2
