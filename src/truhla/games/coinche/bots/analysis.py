"""The bidding: what it says about the hidden hands, and what each bid is worth on the sampled deals."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import cast

import numpy as np

from truhla.core.cards import SUITS
from truhla.games.coinche.bots.thumb import Holding, counts, holding, trump_of
from truhla.games.coinche.rules import CONTRACTS, CoincheState
from truhla.games.manille.bots import analysis as manille
from truhla.games.manille.bots.analysis import NO_CARDS, whole
from truhla.games.manille.bots.history import Deal
from truhla.games.manille.bots.stakes import POINTS
from truhla.games.manille.engine.deals import BY_HABIT, Floats, Numbers, played_out
from truhla.games.manille.engine.play import names, suit_bits, trick_of

#: A bid that counts this much less than the best is made about a third as often.
LEEWAY = 2.5
#: Even a sound bidder says something odd this often.
WHIMS = 0.05
#: The odds that a stranger bids by the cards.
FIRST_TRUST = 8.0
#: For each of the 256 sets of cards in a suit.
HOLDINGS = np.array([holding([card[0] for card in names(cards)]) for cards in range(256)])


class Analysis(manille.Analysis):
    state: CoincheState

    def values(self) -> dict[str, float]:
        if not self.state.question:
            return super().values()
        leader, seed = self.state.leader, self.random.getrandbits(62)

        def by_habit(trump: str | None) -> Numbers:
            empty, first = trick_of((), trump), np.array([BY_HABIT])
            return played_out(self.deals, leader, empty, suit_bits(trump), first, self.lapses(leader), seed)[
                :, 0
            ]

        def by_solver(trump: str | None) -> Numbers:
            return np.array([self.solver.value(hands, (), trump) for hands in self.to_solve(leader)])

        solved = len(self.to_solve(leader))
        return self.blend(self.bid_values(by_habit, len(self.deals)), self.bid_values(by_solver, solved))

    def bid_values(self, leaders_points: Callable[[str | None], Numbers], count: int) -> Floats:
        """The mean chances after each bid on the first deals, if the others then bid by rules of thumb."""
        points_with, hands = cache(leaders_points), [_holdings(self.deals[:count, seat]) for seat in range(4)]

        def chances(state: CoincheState) -> Floats:
            if not state.question:
                points = points_with(state.trump)
                return self.stakes(state)[POINTS - points if (state.leader - self.seat) % 2 else points]
            seat = state.turn
            appeal = counts(hands[seat], state.question, state.trump, "pass" in state.actions(seat))
            choices, found = np.argmax(np.broadcast_arrays(*appeal.values()), axis=0), np.zeros(count)
            for index, bid in enumerate(appeal):
                if (choices == index).any():
                    found += (choices == index) * chances(state.apply(seat, bid))
            return found

        return np.array([chances(self.state.apply(self.seat, bid)).mean() for bid in self.actions])

    def stakes(self, state: CoincheState) -> Floats:
        """`chances`, worked out once for all biddings that are scored alike."""
        terms = state.trump is None, state.who_said("double") is None, state.who_said("redouble") is None
        return self.state.remember(terms, lambda: self.chances(state))

    def fit(self, deals: Numbers) -> Floats:
        odds = np.full(4, FIRST_TRUST)
        for deal in self.earlier:
            for seat, sound, blind in _likelihoods(deal, whole(deal, NO_CARDS)):
                odds[seat] *= sound[0] / blind
        fit = super().fit(deals)
        for seat, sound, blind in _likelihoods(self.deal, deals):
            fit *= odds[seat] * sound + blind
        return fit


def _likelihoods(deal: Deal, hands: Numbers) -> Iterator[tuple[int, Floats, float]]:
    """For each bid: its seat, and its chance from a sound bidder with each hand and from a blind one."""
    question, trump = "contract", None
    for number, (seat, bid) in enumerate(deal.bids):
        appeal = counts(_holdings(hands[:, seat]), question, trump, question != "contract" or number == 0)
        weights = {answer: np.exp(value / LEEWAY) for answer, value in appeal.items()}
        blind = 1 / len(weights)
        yield seat, cast(Floats, (1 - WHIMS) * weights[bid] / sum(weights.values()) + WHIMS * blind), blind
        if bid in CONTRACTS:
            question, trump = "double", trump_of(bid)
        elif bid == "double":
            question = "redouble"


def _holdings(hands: Numbers) -> dict[str, Holding]:
    return {suit: Holding(*HOLDINGS[hands >> 8 * index & 255].T) for index, suit in enumerate(SUITS)}
