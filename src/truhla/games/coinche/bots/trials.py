"""Coinche in plain Python: it tries each contract on sampled deals, as it tries each card."""

from statistics import fmean

from truhla.core.observation import Observation
from truhla.games.coinche.bots.thumb import bid_by_count, trump_of
from truhla.games.coinche.rules import CONTRACTS
from truhla.games.manille.bots import trials as manille
from truhla.games.manille.bots.stakes import POINTS


class Valuer(manille.Valuer):
    usual_score = 30

    def prefer(self, equals: list[str], observation: Observation) -> str:
        if observation.view["question"]:
            return "pass" if "pass" in equals else equals[0]
        return super().prefer(equals, observation)


class Hard(Valuer, manille.Hard):
    def act(self, observation: Observation) -> str | None:
        """Whether to speak at all depends on hands that sampling cannot guess, so there it counts its own."""
        if observation.view["question"] and (bid := bid_by_count(observation)) not in CONTRACTS:
            return bid
        return super().act(observation)

    def values(self, observation: Observation) -> dict[str, float]:
        if not observation.view["question"]:
            return super().values(observation)
        deals = [deal.but(asked=()) for deal in self.deals(observation, len(CONTRACTS))]

        def value(trump: str | None) -> float:
            chances = self.chances(deals[0].but(trump=trump))
            # The opponents of those who name the trumps lead.
            return fmean([chances(POINTS - manille.played_out(deal.but(trump=trump))) for deal in deals])

        return {contract: value(trump_of(contract)) for contract in CONTRACTS}
