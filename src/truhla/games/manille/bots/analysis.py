"""Valuing cards on sampled deals: the first few are solved with open hands, and all are played out by habit.

The solver finds the plays that take foresight. The play-outs know that nobody sees through the backs.
"""

from math import ceil
from random import Random

import numpy as np

from truhla.core.observation import Observation
from truhla.games.manille.bots.effort import Effort
from truhla.games.manille.bots.history import Deal, deals_of
from truhla.games.manille.bots.stakes import POINTS, Stakes
from truhla.games.manille.engine.deals import Floats, Numbers, likelihoods, played_out, reshuffled
from truhla.games.manille.engine.play import BIT, bits, names, suit_bits, trick_of
from truhla.games.manille.engine.solver import Solver
from truhla.games.manille.rules import Manille, ManilleState
from truhla.games.manille.sampling import holders

DEALS_REMEMBERED = 8
NO_CARDS = np.zeros((1, 4), np.int64)
#: Deals drawn for each one that is kept.
CANDIDATES = 3
#: The referee's own samples, from which the others are made.
SEEDS = 2
#: Kinds of player, by how often they follow habit rather than play any card, and how common each kind is.
REGULARITY = np.array([0.0, 0.3, 0.6, 0.9])
STRANGERS = np.array([0.15, 0.2, 0.35, 0.3])


class Analysis:
    """One seat's view of one moment."""

    def __init__(
        self, observation: Observation, random: Random, effort: Effort, usual_score: float, per_point: float
    ) -> None:
        assert isinstance(observation.game, Manille)
        self.seat, self.actions, self.random, self.effort = (
            observation.seat,
            observation.actions,
            random,
            effort,
        )
        self.usual_score, self.per_point = usual_score, per_point
        samples = [observation.game.sample(observation, random) for _ in range(SEEDS)]
        self.state = samples[0]
        *earlier, self.deal = deals_of(observation.events)
        self.deal.trump = self.state.trump
        self.earlier = [deal for deal in earlier[-DEALS_REMEMBERED:] if len(deal.plays) == len(BIT)]
        #: For each seat, the chance of each kind.
        self.kinds = np.tile(STRANGERS, (4, 1))
        for deal in self.earlier:
            self.kinds = _shares(self.kinds * _likelihoods(deal, whole(deal, NO_CARDS))[0])
        self.deals = self.likely_deals(samples)
        self.solver = Solver()

    def values(self) -> dict[str, float]:
        """The team's chances after each card."""
        state, cards = self.state, self.actions
        firsts, trick = np.array([BIT[card] for card in cards]), trick_of(state.trick, state.trump)
        trumps, seed = suit_bits(state.trump), self.random.getrandbits(62)
        by_habit = played_out(self.deals, self.seat, trick, trumps, firsts, self.lapses(self.seat), seed)
        solved = [self.solver.values(hands, state.trick, state.trump) for hands in self.to_solve(self.seat)]
        by_solver = np.array([[values[card] for card in cards] for values in solved])
        chances = self.chances(state)[state.taken[self.seat % 2] :]
        return self.blend(chances[by_habit].mean(axis=0), chances[by_solver].mean(axis=0))

    def blend(self, by_habit: Floats, by_solver: Floats) -> dict[str, float]:
        values = by_habit + self.effort.weight * self.purpose() * (by_solver - by_habit)
        return dict(zip(self.actions, values.tolist(), strict=True))

    def chances(self, state: ManilleState) -> Floats:
        """By the points that the team takes in the deal."""
        stakes = Stakes(state, self.seat % 2, self.usual_score)
        least, most = state.taken[self.seat % 2], POINTS - state.taken[1 - self.seat % 2]
        chances = np.zeros(POINTS + 1)
        chances[least : most + 1] = [stakes.chances(points) for points in range(least, most + 1)]
        return chances + self.per_point * np.arange(POINTS + 1)

    def to_solve(self, turn: int) -> list[list[list[str]]]:
        """The first deals, each with its hands from the seat to play."""
        cheapness = min(1 + len(self.state.gone) // 4, 4)
        deals = self.deals[: ceil(self.effort.solved * cheapness * self.purpose()) or 1]
        return [list(map(names, deal)) for deal in np.roll(deals, -turn, axis=1).tolist()]

    def purpose(self) -> float:
        """The chance that the opponents play with a purpose, as the solver assumes."""
        return 1 - self.lapses(self.seat)[1]

    def lapses(self, turn: int) -> tuple[float, float]:
        """How often each side plays any card. One who only sometimes breaks a habit mostly has a reason."""
        aimless = self.kinds[:, 0] * (np.arange(4) != self.seat)
        return float(aimless[turn % 2 :: 2].mean()), float(aimless[1 - turn % 2 :: 2].mean())

    def likely_deals(self, samples: list[ManilleState]) -> Numbers:
        """Deals that the rules allow, each as often as it would have led to what was seen."""
        count = self.effort.played_out
        deals = np.concatenate([self.variations(each, count * CANDIDATES // SEEDS) for each in samples])
        dealt = whole(self.deal, deals)
        fit = self.fit(dealt)
        if self.deal.plays and len(self.deal.plays) == len(self.state.gone + self.state.trick):
            kinds = self.kinds * _likelihoods(self.deal, dealt)
            fit *= kinds.sum(axis=2).prod(axis=1)
            self.kinds = np.average(_shares(kinds), axis=0, weights=fit)
        return np.random.default_rng(self.random.getrandbits(62)).choice(deals, count, p=_shares(fit))

    def variations(self, sample: ManilleState, count: int) -> Numbers:
        seen = sample.hands[self.seat], sample.gone + sample.trick
        places = holders(self.seat, *seen, sample.dealer, sample.trump, sample.shown).items()
        may_hold = np.array([bits(card for card, seats in places if seat in seats) for seat in range(4)])
        deal = np.array(list(map(bits, sample.hands)))
        return reshuffled(deal, may_hold, self.seat, count, self.random.getrandbits(62))

    def fit(self, deals: Numbers) -> Floats:
        """How likely each whole deal is by what was said before the first card."""
        return np.ones(len(deals))


def whole(deal: Deal, still_held: Numbers) -> Numbers:
    """The hands as they were dealt."""
    played: Numbers = np.array([bits(deal.played_by(seat)) for seat in range(4)])
    return still_held | played


def _likelihoods(deal: Deal, hands: Numbers) -> Floats:
    """By row of whole hands, seat and kind of player: the chance of the cards that the seat played."""
    seats, cards = np.array([(seat, BIT[card]) for seat, card in deal.plays]).T.copy()
    return likelihoods(hands, seats, cards, suit_bits(deal.trump), REGULARITY)


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
