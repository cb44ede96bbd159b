"""What simulations and matches share: a seed for each game, a row for its outcome, and the run itself."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NamedTuple, TypeVar

from truhla.bots.playout import Player, playout
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.lab.batches import each

T = TypeVar("T")
Progress = Callable[[int, int], None]


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    #: The players' actions. Chance steps do not count.
    length: int


def outcome(game: Game, players: Sequence[Player], seed: int, number: int) -> Outcome:
    """Play a run's game with this number, counted from 0."""
    length = 0
    for state in playout(game, players, f"{seed}/{number}"):
        length += (state.last or "*")[0] != "*"
    assert state.result
    return Outcome(*state.result, length)


def settings_of(game: Game) -> Json:
    return {"game": game.id, "players": game.players, "rules": game.rules, "options": dict(game.options)}


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def check_count(games: int) -> None:
    if type(games) is not int or games < 1:
        raise OptionError(f"the number of games must be at least 1, not {quoted(games)}")


def run(
    job: Callable[[int], T],
    count: int,
    take: Callable[[int, T], None],
    workers: int | None,
    scheduler: str | None,
    progress: Progress | None,
) -> None:
    """Pass each number and its result to `take`, in order."""
    with closing(each(job, count, workers, scheduler)) as results:
        for number, result in enumerate(results):
            take(number, result)
            if progress:
                progress(number + 1, count)
