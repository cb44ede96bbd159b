"""Valuing cards on sampled deals: the first few are solved with open hands, and all are played out by habit.

The solver finds the plays that take foresight. The play-outs know that nobody sees through the backs.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from truhla.bots.games.manille.effort import Effort
from truhla.bots.games.manille.history import Deal, deals_of
from truhla.bots.games.manille.stakes import POINTS, Stakes
from truhla.core.observation import Observation
from truhla.engines.tricks.deals import Numbers, played_out, replayed, reshuffled
from truhla.engines.tricks.solver import BIT, Solver, bits, names, suit_bits, trick_of
from truhla.games.manille.rules import Manille, ManilleState
from truhla.games.manille.sampling import holders

Floats = NDArray[np.float64]
DEALS_REMEMBERED = 6
#: Deals drawn for each one that is kept.
CANDIDATES = 3
#: The referee's own samples, from which the others are made.
SEEDS = 2
#: A stranger is taken to play by habit this often, as if seen to over so many choices.
FIRST_REGULARITY, FIRST_CHOICES = 0.6, 4
MOST_REGULARITY = 0.9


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
        self.regularity = self.regularities()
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
        values = by_habit + self.effort.weight * (by_solver - by_habit)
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
        tricks = len(self.state.gone) // 4
        deals = self.deals[: self.effort.solved * min(1 + tricks, 4)]
        return [list(map(names, deal)) for deal in np.roll(deals, -turn, axis=1).tolist()]

    def lapses(self, turn: int) -> tuple[float, float]:
        """How often each side plays any card. One who only sometimes breaks a habit mostly has a reason."""
        odd = (1 - self.regularity) ** 3
        odd[self.seat] = 0
        return float(odd[turn % 2 :: 2].mean()), float(odd[1 - turn % 2 :: 2].mean())

    def regularities(self) -> Floats:
        """By seat: how often it has played by habit, beyond what chance would give."""
        hits, tries = np.full(4, FIRST_REGULARITY * FIRST_CHOICES), np.full(4, float(FIRST_CHOICES))
        for deal in self.earlier:
            seats, habits, choices = _replay(deal, whole(deal, np.zeros((1, 4), np.int64)))
            hits += np.bincount(seats, habits[0] - 1 / choices[0], 4)
            tries += np.bincount(seats, 1 - 1 / choices[0], 4)
        regularity: Floats = np.clip(hits / tries, 0, MOST_REGULARITY)
        return regularity

    def likely_deals(self, samples: list[ManilleState]) -> Numbers:
        """Deals that the rules allow, each as often as it would have led to what was seen."""
        state, count = self.state, self.effort.played_out
        places = holders(
            self.seat,
            state.hands[self.seat],
            state.gone + state.trick,
            state.dealer,
            state.trump,
            state.shown,
        )
        may_hold = np.array(
            [bits(card for card, seats in places.items() if seat in seats) for seat in range(4)]
        )
        deals = np.concatenate(
            [
                reshuffled(
                    np.array(list(map(bits, sample.hands))),
                    may_hold,
                    self.seat,
                    count * CANDIDATES // SEEDS,
                    self.random.getrandbits(62),
                )
                for sample in samples
            ]
        )
        fit = self.fit(whole(self.deal, deals))
        return np.random.default_rng(self.random.getrandbits(62)).choice(deals, count, p=fit / fit.sum())

    def fit(self, deals: Numbers) -> Floats:
        """How likely the play so far is from each of these whole deals."""
        if len(self.deal.plays) != len(self.state.gone + self.state.trick) or not self.deal.plays:
            return np.ones(len(deals))
        seats, habits, choices = _replay(self.deal, deals)
        regularity = self.regularity[seats]
        fit: Floats = (regularity * habits + (1 - regularity) / choices).prod(axis=1)
        return fit


def whole(deal: Deal, still_held: Numbers) -> Numbers:
    """The hands as they were dealt."""
    return still_held | np.array([bits(deal.played_by(seat)) for seat in range(4)])


def _replay(deal: Deal, hands: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    seats, cards = np.array([(seat, BIT[card]) for seat, card in deal.plays]).T.copy()
    return seats, *replayed(hands, int(seats[0]), cards, suit_bits(deal.trump))
