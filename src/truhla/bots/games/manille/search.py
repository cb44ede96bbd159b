"""Manille by sampling: deal the hidden cards in many ways, and solve each deal with all hands open."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from truhla.bots.base import Bot
from truhla.bots.games.manille.stakes import POINTS, Stakes
from truhla.bots.games.manille.thumb import Habits
from truhla.core.cards import Cards
from truhla.core.observation import Observation
from truhla.games.manille.rules import Manille, ManilleState

if TYPE_CHECKING:
    from truhla.engines.tricks.solver import Solver

#: A point counts for a little even when the game is decided either way.
POINT = 1e-4
#: Cards closer than this are equal, and habit chooses.
EQUAL = 0.5 * POINT
#: In standard errors.
SURE = 1.6


class Effort(NamedTuple):
    """After the least number of samples, go on until the choice is clear or samples or nodes run out."""

    least: int
    most: int
    nodes: int


class Expert(Bot):
    game: Manille
    effort = Effort(10, 48, 2_000_000)
    #: About what the winners of a deal score.
    usual_score: ClassVar[float] = 15

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1:
            return observation.actions[0]
        values = self.card_values(observation, per_point=POINT)
        best = max(values.values())
        return Habits(observation.view).choose([card for card in values if values[card] >= best - EQUAL])

    def judge(self, observation: Observation) -> dict[str, float]:
        return self.card_values(observation, per_point=0)

    def card_values(self, observation: Observation, per_point: float) -> dict[str, float]:
        """The team's chances after each card, with a bonus for each point."""
        stakes: Stakes | None = None

        def solve(state: ManilleState) -> dict[str, float]:
            nonlocal stakes
            stakes, so_far = stakes or self.stakes(state), state.taken[self.seat % 2]
            values = self.solver.values(hands_from(state, self.seat), state.trick, state.trump)
            return {
                card: stakes.chances(so_far + points) + per_point * points for card, points in values.items()
            }

        return self.mean_values(observation, solve)

    def mean_values(
        self, observation: Observation, solve: Callable[[ManilleState], dict[str, float]]
    ) -> dict[str, float]:
        least, most, nodes = self.effort
        limit = self.solver.nodes + nodes
        found: defaultdict[str, list[float]] = defaultdict(list)
        for count, state in enumerate(islice(self.deals(observation), most), 1):
            for action, value in solve(state).items():
                found[action].append(value)
            if count >= least and (
                self.solver.nodes >= limit or (count % 4 == 2 and is_clear(found.values()))
            ):
                break
        return {action: fmean(values) for action, values in found.items()}

    def deals(self, observation: Observation) -> Iterator[ManilleState]:
        while True:
            yield self.game.sample(observation, self.random)

    def outlook(self, state: ManilleState) -> tuple[float, ...]:
        """Each seat's chances if all could see every card."""
        stakes = self.stakes(state)
        if self.is_in_play(state):
            own = stakes.chances(self.points(state, state.turn, state.trump))
        else:
            team = self.seat % 2
            own = stakes.between_deals(state.totals[team], state.totals[1 - team], state.deals_played)
        return tuple(own if seat % 2 == self.seat % 2 else 1 - own for seat in range(4))

    def is_in_play(self, state: ManilleState) -> bool:
        return not state.stock

    def points(self, state: ManilleState, turn: int, trump: str | None) -> int:
        """All that this seat's team takes in the deal, with best play."""
        theirs = state.taken[turn % 2] + self.solver.value(hands_from(state, turn), state.trick, trump)
        return theirs if turn % 2 == self.seat % 2 else POINTS - theirs

    def stakes(self, state: ManilleState) -> Stakes:
        return Stakes(state, self.seat % 2, self.usual_score)

    @cached_property
    def solver(self) -> "Solver":
        from truhla.engines.tricks.solver import Solver  # loads Numba

        return Solver()


class Hard(Expert):
    effort = Effort(6, 6, 0)


class Coach(Expert):
    effort = Effort(40, 120, 3_000_000)


def is_clear(results: Collection[list[float]]) -> bool:
    """Whether no action has a fair chance of turning out better than the one that leads."""
    best = max(results, key=sum)
    for other in results:
        gaps = [ours - theirs for ours, theirs in zip(best, other, strict=True)]
        if sum(gaps) < SURE * sqrt(sum([gap * gap for gap in gaps])):
            return False
    return True


def hands_from(state: ManilleState, seat: int) -> tuple[Cards, ...]:
    return state.hands[seat:] + state.hands[:seat]


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return Coach(observation.game, observation.seat, random.getrandbits(63)).judge(observation)


def outlook(state: ManilleState) -> tuple[float, ...]:
    return Coach(state.game, 0).outlook(state)


def warm_up() -> None:
    solver, hands = Coach(Manille(), 0).solver, [["7C"], ["8C"], ["9C"], ["TC"]]
    solver.values(hands, [], None)
    solver.value(hands, [], None)
