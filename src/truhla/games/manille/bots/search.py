"""The expert of Manille, and what the coach asks of it."""

from random import Random
from typing import TYPE_CHECKING

from truhla.core.cards import Cards
from truhla.core.observation import Observation
from truhla.core.state import CHANCE
from truhla.games.manille.bots.effort import Effort
from truhla.games.manille.bots.stakes import POINTS, Stakes
from truhla.games.manille.bots.trials import POINT, Valuer
from truhla.games.manille.rules import Manille, ManilleState

if TYPE_CHECKING:
    from truhla.games.manille.bots.analysis import Analysis


class Expert(Valuer):
    compiled = True
    effort = Effort(1000, 5, 0.2)

    def values(self, observation: Observation) -> dict[str, float]:
        return self.analysis(observation, POINT).values()

    def analysis(self, observation: Observation, per_point: float) -> "Analysis":
        from truhla.games.manille.bots.analysis import Analysis  # loads Numba

        return Analysis(observation, self.random, self.effort, self.usual_score, per_point)


class Coach(Expert):
    effort = Effort(3000, 16, 0.4)


def hands_from(state: ManilleState, seat: int) -> tuple[Cards, ...]:
    return state.hands[seat:] + state.hands[:seat]


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return Coach(observation.game, observation.seat, random.getrandbits(63)).analysis(observation, 0).values()


def outlook(state: ManilleState) -> tuple[float, ...]:
    return open_chances(state, Coach.usual_score, in_play=not state.stock)


def open_chances(state: ManilleState, usual_score: float, in_play: bool) -> tuple[float, ...]:
    """Each seat's chances if all could see every card."""
    from truhla.games.manille.engine.solver import Solver

    stakes, turn = Stakes(state, 0, usual_score), state.turn
    if in_play:
        points = state.taken[turn % 2] + Solver().value(hands_from(state, turn), state.trick, state.trump)
        chances = stakes.chances(POINTS - points if turn % 2 else points)
    else:
        chances = stakes.between_deals(state.totals[0], state.totals[1], state.deals_played)
    return (chances, 1 - chances) * 2


def warm_up() -> None:
    """The first cards of a deal use every kernel."""
    state, events = Manille().start(), []
    while not state.trick:
        seat = state.actors[0]
        state = state.apply(seat, state.stock[0] if seat == CHANCE else state.actions(seat)[0])
        events += state.events(1)
    Expert(state.game, 1).analysis(Observation.of(state, 1, events), 0).values()
    outlook(state)
