"""What the bidding says about the hidden hands, and how far each bidder can be believed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, log
from typing import NamedTuple

from truhla.bots.games.coinche.thumb import counts, trump_of
from truhla.core.cards import Card, Cards
from truhla.core.observation import Observation
from truhla.core.state import Json
from truhla.games.coinche.rules import CONTRACTS

#: A bid that counts this much less than the best is made a third as often.
LEEWAY = 3.5
#: Even a sound bidder says something odd this often.
WHIMS = 0.06
#: The log of the odds that a stranger bids by the cards.
FIRST_TRUST = 2.0
DEALS_REMEMBERED = 8


class Bid(NamedTuple):
    seat: int
    said: str
    question: str
    trump: str | None
    may_pass: bool

    def likelihoods(self, hand: Collection[Card]) -> tuple[float, float]:
        """Of this bid from a sound player with this hand, and from one who bids at random."""
        appeal = counts(hand, self.question, self.trump, self.may_pass)
        weights = {answer: exp(value / LEEWAY) for answer, value in appeal.items()}
        sound, blind = weights[self.said] / sum(weights.values()), 1 / len(weights)
        return (1 - WHIMS) * sound + WHIMS * blind, blind


@dataclass
class Deal:
    bids: list[Bid] = field(default_factory=list)
    played: tuple[list[Card], ...] = field(default_factory=lambda: ([], [], [], []))

    def hear(self, seat: int, said: str) -> None:
        earlier = [bid.said for bid in self.bids]
        contract = next((bid for bid in earlier if bid in CONTRACTS), None)
        question = "contract" if not contract else "redouble" if "double" in earlier else "double"
        trump = trump_of(contract) if contract else None
        self.bids.append(Bid(seat, said, question, trump, may_pass=bool(contract) or not earlier))


class Reading:
    """One seat's reading of the others' bids in this deal."""

    def __init__(self, observation: Observation) -> None:
        *earlier, self.deal = _deals(observation.events)
        odds = [FIRST_TRUST] * 4
        for deal in earlier[-DEALS_REMEMBERED:]:
            for bid in deal.bids:
                sound, blind = bid.likelihoods(deal.played[bid.seat])
                odds[bid.seat] += log(sound / blind)
        self.trust = [1 / (1 + exp(-each)) for each in odds]
        self.bids = [bid for bid in self.deal.bids if bid.seat != observation.seat]

    def fit(self, hands: Sequence[Cards]) -> float:
        """How likely the bidding is if these are the cards still held."""
        fit = 1.0
        for bid in self.bids:
            sound, blind = bid.likelihoods((*hands[bid.seat], *self.deal.played[bid.seat]))
            fit *= blind + self.trust[bid.seat] * (sound - blind)
        return fit


def _deals(events: Sequence[Json]) -> Iterator[Deal]:
    deal = Deal()
    for event in events:
        if event["type"] == "play":
            deal.played[event["seat"]].append(event["card"])
        elif event["type"] == "bid":
            deal.hear(event["seat"], event["bid"])
        elif event["type"] == "score":
            yield deal
            deal = Deal()
    yield deal
