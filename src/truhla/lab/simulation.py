"""Many games between bots: who wins, how games end and how long they take."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from truhla.bots.playout import Player
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.lab.players import find_player, name_of
from truhla.lab.runs import Outcome, Progress, check_count, chosen_seed, outcome, run, settings_of
from truhla.lab.statistics import Interval, mean, quantile, share


def simulate(
    game: Game,
    games: int = 1000,
    bots: Player | Sequence[Player] = "random",
    seed: int | None = None,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Simulation":
    """`bots` is one for all, one for each team or one for each seat."""
    simulation = Simulation(game, seated(game, bots), chosen_seed(seed))
    side_by_side([simulation], games, workers=workers, scheduler=scheduler, progress=progress)
    return simulation


def seated(game: Game, bots: Player | Sequence[Player]) -> tuple[Player, ...]:
    """A bot for each seat."""
    players = [find_player(bot) for bot in ([bots] if isinstance(bots, str) or callable(bots) else bots)]
    if len(players) == 1:
        return (players[0],) * game.players
    if len(players) not in (game.players, len(game.teams)):
        counts = " or ".join(map(str, sorted({1, len(game.teams), game.players})))
        raise OptionError(f"this game of {game.id} takes {counts} bots, not {len(players)}")
    by_team = {seat: player for team, player in zip(game.teams, players, strict=False) for seat in team}
    return tuple(players if len(players) == game.players else map(by_team.__getitem__, sorted(by_team)))


@dataclass
class Simulation:
    """Counts, whose size does not grow with the number of games."""

    game: Game
    bots: tuple[Player, ...]
    seed: int
    #: How many games had each list of winners, reason and length.
    endings: Counter[tuple[tuple[int, ...], str, int]] = field(default_factory=Counter, repr=False)

    def add(self, played: Outcome) -> None:
        # One count, so that Ctrl-C cannot leave a game half counted.
        self.endings[played.winners, played.reason, played.length] += 1

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def wins(self) -> list[Interval]:
        """Each seat's share of the games."""
        return [
            share(sum(times for (won, _, _), times in self.endings.items() if seat in won), self.games)
            for seat in range(self.game.players)
        ]

    @property
    def draw(self) -> Interval:
        """A game for one that is not won is lost, not drawn."""
        unwon = sum(times for (winners, _, _), times in self.endings.items() if not winners)
        return share(unwon if self.game.players > 1 else 0, self.games)

    @property
    def reasons(self) -> dict[str, int]:
        """How many games ended in each way, the commonest first."""
        counts: Counter[str] = Counter()
        for (_, reason, _), times in self.endings.items():
            counts[reason] += times
        return dict(counts.most_common())

    @property
    def lengths(self) -> dict[int, int]:
        """How many games took each number of actions."""
        counts: Counter[int] = Counter()
        for (_, _, length), times in self.endings.items():
            counts[length] += times
        return dict(sorted(counts.items()))

    @property
    def length(self) -> Interval:
        """The mean number of actions."""
        return mean(self.lengths)

    def summary(self) -> Json:
        """Ready for JSON."""
        lengths, length, wins = self.lengths, self.length, self.wins
        parts = {"min": 0.0, "p10": 0.1, "median": 0.5, "p90": 0.9, "max": 1.0}
        return {
            **settings_of(self.game),
            "bots": [name_of(bot) for bot in self.bots],
            "seed": self.seed,
            "games": self.games,
            "wins": [seat.value for seat in wins],
            "low": [seat.low for seat in wins],
            "high": [seat.high for seat in wins],
            "draw": self.draw.value,
            "draw_low": self.draw.low,
            "draw_high": self.draw.high,
            "reasons": self.reasons,
            "length": {
                "mean": length.value,
                "low": length.low if self.games > 1 else None,
                "high": length.high if self.games > 1 else None,
                **{name: quantile(lengths, part) for name, part in parts.items()},
                "counts": [list(pair) for pair in lengths.items()],
            },
        }


def side_by_side(
    simulations: Sequence[Simulation],
    games: int,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    on_game: Callable[[int, int, Outcome], None] | None = None,
) -> None:
    """Play a game for each simulation in turn. `on_game` gets its index, the game's number and outcome."""
    check_count(games)

    def take(number: int, played: Outcome) -> None:
        number, index = divmod(number, len(simulations))
        simulations[index].add(played)
        if on_game:
            on_game(index, number, played)

    job = partial(_play, [(each.game, each.bots, each.seed) for each in simulations])
    run(job, games * len(simulations), take, workers, scheduler, progress)


def _play(variants: list[tuple[Game, tuple[Player, ...], int]], number: int) -> Outcome:
    number, index = divmod(number, len(variants))
    return outcome(*variants[index], number)
