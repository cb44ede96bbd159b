"""Bidding by rules of thumb: count the hand."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from truhla.bots.base import Careless
from truhla.core.cards import SUITS, of_suit
from truhla.core.observation import Observation
from truhla.games.coinche.rules import CONTRACTS
from truhla.games.manille.bots import thumb as manille
from truhla.games.manille.tricks import POINTS

#: The count that it takes to speak rather than pass. An average hand counts 20.
ENOUGH = {"contract": 29, "double": 26, "redouble": 38}


def trump_of(contract: str) -> str | None:
    return None if contract == "notrump" else contract[-1]


class Holding(NamedTuple):
    """What the cards of one suit count as trumps, as winners in a side suit, and as a chance to trump it."""

    as_trumps: Any
    winners: Any
    shortness: Any
    length: Any


def holding(ranks: Collection[str]) -> Holding:
    ace = 4 if "T" in ranks else 2 * (len(ranks) > 1)
    return Holding(
        as_trumps=sum(5 + POINTS.get(rank, 0) for rank in ranks),
        winners=6 * ("T" in ranks) + ace * ("A" in ranks),
        shortness=max(0, 3 - 1.5 * len(ranks)),
        length=len(ranks),
    )


def count(hand: Mapping[str, Holding], trump: str | None) -> Any:
    """The holdings' fields are numbers or, to count many hands at once, arrays."""
    sides = [held for suit, held in hand.items() if suit != trump]
    winners = sum(held.winners for held in sides)
    if trump is None:
        return 8 + 1.5 * winners
    return hand[trump].as_trumps + winners + (hand[trump].length >= 3) * sum(held.shortness for held in sides)


def counts(hand: Mapping[str, Holding], question: str, trump: str | None, may_pass: bool) -> dict[str, Any]:
    """How much each answer appeals to this hand."""
    if question == "contract":
        found = {contract: count(hand, trump_of(contract)) for contract in CONTRACTS}
    else:
        found = {question: count(hand, trump)}
    return {**found, "pass": ENOUGH[question]} if may_pass else found


def bid_by_count(observation: Observation) -> str:
    view = observation.view
    hand = {suit: holding([card[0] for card in of_suit(view["hand"], suit)]) for suit in SUITS}
    appeal = counts(hand, view["question"], view["trump"], "pass" in observation.actions)
    return max(appeal, key=appeal.__getitem__)


class Medium(manille.Medium):
    def act(self, observation: Observation) -> str | None:
        return bid_by_count(observation) if observation.view["question"] else super().act(observation)


class Easy(Careless, Medium):
    pass
