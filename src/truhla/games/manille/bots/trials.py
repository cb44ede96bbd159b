"""Manille in plain Python, by trying each card on sampled deals and playing them out by habit."""

from collections.abc import Callable
from functools import cache
from statistics import fmean
from typing import cast

from truhla.bots.base import Bot
from truhla.core.observation import Observation
from truhla.games.manille.bots.stakes import Stakes
from truhla.games.manille.bots.thumb import Habits
from truhla.games.manille.engine.cards import worth
from truhla.games.manille.engine.habits import habitual
from truhla.games.manille.engine.play import BIT, Hands, after_card, bits, suit_bits, trick_of
from truhla.games.manille.rules import ManilleState

#: A point counts for a little even when the game is decided either way.
POINT = 1e-4
#: Cards closer than this are equal, and habit chooses.
EQUAL = 0.5 * POINT


class Valuer(Bot):
    """Takes the action that gives its team the best chances."""

    #: About what the winners of a deal score.
    usual_score = 15

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1:
            return observation.actions[0]
        values = self.values(observation)
        best = max(values.values())
        return self.prefer([action for action in values if values[action] >= best - EQUAL], observation)

    def prefer(self, equals: list[str], observation: Observation) -> str:
        return Habits(observation.view).choose(equals)

    def values(self, observation: Observation) -> dict[str, float]:
        raise NotImplementedError


class Hard(Valuer):
    #: The cards that it plays in its head for one decision, and the most deals that it samples for that.
    effort = 7000
    most_deals = 48

    def values(self, observation: Observation) -> dict[str, float]:
        cards = observation.actions
        deals = self.deals(observation, len(cards))
        chances, taken = self.chances(deals[0]), deals[0].taken[self.seat % 2]
        return {card: fmean([chances(taken + played_out(deal, card)) for deal in deals]) for card in cards}

    def deals(self, observation: Observation, trials: int) -> list[ManilleState]:
        """As many as it can play out so many times each."""
        count = min(self.most_deals, self.effort // (trials * sum(observation.view["sizes"])))
        return [cast(ManilleState, self.game.sample(observation, self.random)) for _ in range(count)]

    def chances(self, state: ManilleState) -> Callable[[int], float]:
        """By the points that the team takes in the deal."""
        stakes = Stakes(state, self.seat % 2, self.usual_score)
        return cache(lambda points: stakes.chances(points) + POINT * points)


def played_out(state: ManilleState, first: str | None = None) -> int:
    """The points that the side to play takes from now on, if all follow habit after the first card."""
    hands = cast(Hands, tuple(bits(state.hands[(state.turn + seat) % 4]) for seat in range(4)))
    trick, trumps = trick_of(state.trick, state.trump), suit_bits(state.trump)
    points, ours = 0, True
    while hands[0]:
        card, first = BIT[first] if first else habitual(hands, trick, trumps), None
        cards = trick.cards | 1 << card
        hands, trick, _, same_side = after_card(hands, trick, card, trumps)
        ours = ours == same_side
        if ours and not trick.cards:
            points += worth(cards) + 1
    return points
