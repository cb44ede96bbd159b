"""What the points of one deal mean for the whole game."""

from math import sqrt
from statistics import NormalDist

from truhla.games.manille.rules import HALF, ManilleState

POINTS = 2 * HALF


class Stakes:
    """A team's chances of winning the game, by the points that it takes in this deal."""

    def __init__(self, state: ManilleState, team: int, usual_score: float) -> None:
        self.state, self.team, self.usual_score = state, team, usual_score

    def chances(self, points: int) -> float:
        taken = (POINTS - points, points) if self.team else (points, POINTS - points)
        scored, totals, team = self.state.but(taken=taken).deal_scores(), self.state.totals, self.team
        own, other = totals[team] + scored[team], totals[1 - team] + scored[1 - team]
        return self.between_deals(own, other, self.state.deals_played + 1)

    def between_deals(self, own: int, other: int, deals_played: int) -> float:
        """The lead wanders at random over the deals that are left."""
        game = self.state.game
        if deals_played == game.deals or (not game.deals and max(own, other) >= game.target):
            return 0.5 if own == other else float(own > other)
        to_the_target = (2 * game.target - own - other) / self.usual_score + 1
        deals_left = game.deals - deals_played if game.deals else to_the_target
        return NormalDist(0, 1.2 * self.usual_score * sqrt(deals_left)).cdf(own - other)
