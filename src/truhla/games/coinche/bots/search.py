"""The expert of Coinche, and what the coach asks of it."""

from random import Random
from typing import TYPE_CHECKING

from truhla.core.observation import Observation
from truhla.games.coinche.bots.trials import Valuer
from truhla.games.coinche.rules import CoincheState
from truhla.games.manille.bots import search as manille

if TYPE_CHECKING:
    from truhla.games.coinche.bots.analysis import Analysis


class Expert(Valuer, manille.Expert):
    def analysis(self, observation: Observation, per_point: float) -> "Analysis":
        from truhla.games.coinche.bots.analysis import Analysis  # loads Numba

        return Analysis(observation, self.random, self.effort, self.usual_score, per_point)


class Coach(Expert):
    effort = manille.Coach.effort


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return Coach(observation.game, observation.seat, random.getrandbits(63)).analysis(observation, 0).values()


def outlook(state: CoincheState) -> tuple[float, ...]:
    return manille.open_chances(state, Coach.usual_score, in_play=not state.stock and not state.question)
