"""A match between two bots, with the same luck from every side of the table."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from truhla.bots.playout import Player
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.lab.players import find_player, name_of
from truhla.lab.runs import Outcome, Progress, check_count, chosen_seed, outcome, run, settings_of
from truhla.lab.statistics import Interval, match_score, mean


def arena(
    game: Game,
    first: Player,
    second: Player,
    games: int = 200,
    seed: int | None = None,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Match":
    """The first bot takes one seat or team and the second all the others.

    A round is one game from each side, with the same dice or deals. `games` is rounded up to whole rounds.
    """
    match = Match(game, find_player(first), find_player(second), chosen_seed(seed))
    match.play(games, workers=workers, scheduler=scheduler, progress=progress)
    return match


@dataclass
class Match:
    """The figures are the first bot's, from whole rounds."""

    game: Game
    first: Player
    second: Player
    seed: int
    wins: int = 0
    draws: int = 0
    losses: int = 0
    reasons: Counter[str] = field(default_factory=Counter)
    #: Wins by seat, whichever bot sat there.
    seat_wins: Counter[int] = field(default_factory=Counter)
    _scores: Counter[float] = field(default_factory=Counter, repr=False)
    _margins: Counter[float] = field(default_factory=Counter, repr=False)
    _round: list[Outcome] = field(default_factory=list, repr=False, compare=False)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> Interval:
        """Its share of the wins, a draw as a half."""
        return match_score(self._scores, len(self.game.teams))

    @property
    def points(self) -> Interval:
        """Its lead in points a game over the others' mean."""
        return mean(self._margins)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """In a game for one, the bots play the same deal apart, as sides 0 and 1."""
        return self.game.teams if self.game.players > 1 else ((0,), (1,))

    def play(
        self,
        games: int,
        *,
        workers: int | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        check_count(games)
        job = partial(_play, self.game, self.first, self.second, self.seed)
        run(job, games + -games % len(self.game.teams), self._take, workers, scheduler, progress)

    def _take(self, number: int, played: Outcome) -> None:
        self._round.append(played)
        if len(self._round) < len(self.game.teams):
            return
        scores, margins = zip(*map(self._count, self.sides, self._round), strict=True)
        self._scores[sum(scores) / len(scores)] += 1
        self._margins[sum(margins) / len(margins)] += 1
        self._round = []

    def _count(self, side: tuple[int, ...], played: Outcome) -> tuple[float, float]:
        """Count one game, and return the side's score and its lead in points."""
        self.reasons[played.reason] += 1
        self.seat_wins.update(played.winners)
        others = [points for seat, points in enumerate(played.scores) if seat not in side]
        margin = played.scores[side[0]] - sum(others) / len(others)
        if not played.winners:
            self.draws += 1
            return 0.5, margin
        if side[0] not in played.winners:
            self.losses += 1
            return 0.0, margin
        self.wins += 1
        return len(side) / len(played.winners), margin

    def summary(self) -> Json:
        """Ready for JSON."""
        score = self.score
        return {
            **settings_of(self.game),
            "bots": [name_of(self.first), name_of(self.second)],
            "seed": self.seed,
            "games": self.games,
            "score": score.value,
            "low": score.low,
            "high": score.high,
            "even": 1 / len(self.sides),
            "won": self.wins,
            "drawn": self.draws,
            "lost": self.losses,
            "points": self.points.value,
            "reasons": dict(self.reasons.most_common()),
        }


def _play(game: Game, first: Player, second: Player, seed: int, number: int) -> Outcome:
    if game.players == 1:
        return _compared(outcome(game, [first], seed, number), outcome(game, [second], seed, number))
    round_number, side = divmod(number, len(game.teams))
    players = [first if seat in game.teams[side] else second for seat in range(game.players)]
    return outcome(game, players, seed, round_number)


def _compared(first: Outcome, second: Outcome) -> Outcome:
    """Two plays of one deal as a game of two: a win beats a loss, and then the higher score wins."""
    ranks = [(bool(each.winners), each.scores) for each in (first, second)]
    winners = () if ranks[0] == ranks[1] else (ranks.index(max(ranks)),)
    return Outcome(winners, first.scores + second.scores, first.reason, first.length)
