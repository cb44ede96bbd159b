"""Coinche by sampling: the bids, too, are valued on solved deals that agree with the bidding so far."""

from collections.abc import Iterator
from functools import cache, partial
from random import Random
from typing import cast

from truhla.bots.games.coinche.reading import Reading
from truhla.bots.games.coinche.thumb import counts
from truhla.bots.games.manille import search as manille
from truhla.core.observation import Observation
from truhla.games.coinche.rules import CoincheState
from truhla.games.manille.rules import ManilleState

#: Deals drawn for each one that is solved; the bidding chooses among them.
CANDIDATES = 5
#: After these, the cards played say more than the bidding did.
TELLING_TRICKS = 4
#: A contract that counts this much less than the hand's best is not worth solving.
HOPELESS = 8


class Expert(manille.Expert):
    usual_score = 30

    def act(self, observation: Observation) -> str | None:
        view = observation.view
        if not view["question"]:
            return super().act(observation)
        bids = observation.actions
        if view["question"] == "contract":
            appeal = counts(view["hand"], "contract", None, "pass" in bids)
            bids = tuple(bid for bid in bids if appeal[bid] >= max(appeal.values()) - HOPELESS)
        if len(bids) == 1:
            return bids[0]
        values = self.bid_values(observation, bids, manille.POINT)
        # A bid that changes nothing is left unsaid.
        return max(values, key=lambda bid: (values[bid], bid == "pass"))

    def judge(self, observation: Observation) -> dict[str, float]:
        if observation.view["question"]:
            return self.bid_values(observation, observation.actions, per_point=0)
        return super().judge(observation)

    def bid_values(
        self, observation: Observation, bids: tuple[str, ...], per_point: float
    ) -> dict[str, float]:
        def solve(state: ManilleState) -> dict[str, float]:
            points_with = cache(partial(self.points, state, state.leader))
            values = {}
            for bid in bids:
                settled = bid_out(cast(CoincheState, state.apply(self.seat, bid)))
                points = points_with(settled.trump)
                values[bid] = self.stakes(settled).chances(points) + per_point * points
            return values

        return self.mean_values(observation, solve)

    def deals(self, observation: Observation) -> Iterator[ManilleState]:
        deals, view = super().deals(observation), observation.view
        if not view["bids"] or len(view["gone"]) >= 4 * TELLING_TRICKS:
            yield from deals
        reading = Reading(observation)
        while True:
            drawn = [next(deals) for _ in range(CANDIDATES)]
            yield self.random.choices(drawn, [reading.fit(state.hands) for state in drawn])[0]

    def is_in_play(self, state: ManilleState) -> bool:
        return super().is_in_play(state) and not cast(CoincheState, state).question


class Hard(Expert):
    effort = manille.Hard.effort


class Coach(Expert):
    effort = manille.Coach.effort


def bid_out(state: CoincheState) -> CoincheState:
    """The state after the rest of the bidding, which goes by rules of thumb."""
    while state.question:
        seat = state.turn
        appeal = counts(state.hands[seat], state.question, state.trump, "pass" in state.actions(seat))
        state = state.apply(seat, max(appeal, key=appeal.__getitem__))
    return state


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return Coach(observation.game, observation.seat, random.getrandbits(63)).judge(observation)


def outlook(state: CoincheState) -> tuple[float, ...]:
    return Coach(state.game, 0).outlook(state)
