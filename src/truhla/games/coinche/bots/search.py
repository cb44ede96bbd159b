"""The levels of Coinche that look ahead, and what the coach asks of them."""

from random import Random
from typing import TYPE_CHECKING

from truhla.core.observation import Observation
from truhla.games.coinche.rules import CoincheState
from truhla.games.manille.bots import search as manille

if TYPE_CHECKING:
    from truhla.games.coinche.bots.analysis import Analysis


class Expert(manille.Expert):
    usual_score = 30

    def prefer(self, equals: list[str], observation: Observation) -> str:
        if observation.view["question"]:
            return "pass" if "pass" in equals else equals[0]
        return super().prefer(equals, observation)

    def analysis(self, observation: Observation, per_point: float) -> "Analysis":
        from truhla.games.coinche.bots.analysis import Analysis  # loads Numba

        return Analysis(observation, self.random, self.effort, self.usual_score, per_point)


class Hard(Expert):
    effort = manille.Hard.effort


class Coach(Expert):
    effort = manille.Coach.effort


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return Coach(observation.game, observation.seat, random.getrandbits(63)).analysis(observation, 0).values()


def outlook(state: CoincheState) -> tuple[float, ...]:
    return manille.open_chances(state, Coach.usual_score, in_play=not state.stock and not state.question)
