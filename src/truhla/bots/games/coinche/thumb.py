"""Bidding by rules of thumb: count the hand."""

from collections.abc import Collection

from truhla.bots.base import Careless
from truhla.bots.games.manille import thumb as manille
from truhla.core.cards import SUITS, Card
from truhla.core.observation import Observation
from truhla.games.coinche.rules import CONTRACTS
from truhla.games.manille.tricks import POINTS

#: The count that it takes to speak rather than pass. An average hand counts 20.
ENOUGH = {"contract": 29, "double": 26, "redouble": 38}


def trump_of(contract: str) -> str | None:
    return None if contract == "notrump" else contract[-1]


def count(hand: Collection[Card], trump: str | None) -> float:
    """Trumps by length and by rank; elsewhere tens, guarded aces, and short suits that can be trumped."""
    suits = dict.fromkeys(SUITS, "")
    for card in hand:
        suits[card[1]] += card[0]
    trumps = suits.pop(trump) if trump else ""
    tops = sum(
        6 * ("T" in ranks) + ("A" in ranks) * (4 if "T" in ranks else 2 * (len(ranks) > 1))
        for ranks in suits.values()
    )
    if trump is None:
        return 8 + 1.5 * tops
    ruffs = sum(max(0, 3 - 1.5 * len(ranks)) for ranks in suits.values()) if len(trumps) >= 3 else 0
    return tops + ruffs + sum(5 + POINTS.get(rank, 0) for rank in trumps)


def counts(hand: Collection[Card], question: str, trump: str | None, may_pass: bool) -> dict[str, float]:
    """How much each answer appeals to this hand."""
    if question == "contract":
        found = {contract: count(hand, trump_of(contract)) for contract in CONTRACTS}
    else:
        found = {question: count(hand, trump)}
    return {**found, "pass": ENOUGH[question]} if may_pass else found


class Medium(manille.Medium):
    def act(self, observation: Observation) -> str | None:
        view = observation.view
        if not view["question"]:
            return super().act(observation)
        appeal = counts(view["hand"], view["question"], view["trump"], "pass" in observation.actions)
        return max(appeal, key=appeal.__getitem__)


class Easy(Careless, Medium):
    pass
