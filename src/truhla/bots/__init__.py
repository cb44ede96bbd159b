"""Players and the coach. They see what a seat sees, nothing more."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Protocol, runtime_checkable

from truhla.bots import generic
from truhla.bots.base import Bot, RandomBot
from truhla.bots.policy import PolicyBot
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.core.parts import Part

__all__ = ["Bot", "PolicyBot", "create", "levels", "steps"]

LEVELS = ("easy", "medium", "hard", "expert")


@runtime_checkable
class Levels(Protocol):
    #: A level that is left out is played by the search that suits any game.
    LEVELS: Mapping[str, type[Bot]]


@runtime_checkable
class Ladder(Protocol):
    """What a game's bots may offer beside the four levels: finer ones, named "1", "2" and so on."""

    STEPS: Sequence[type[Bot]]
    #: The number of the step that is nearest to each of the four.
    NEAREST: Mapping[str, int]


@runtime_checkable
class Engine(Protocol):
    def warm_up(self) -> None:
        """Compile and load all that the bots and the judge need."""


BOTS: Part[Levels] = Part("bots", Levels)
ENGINE: Part[Engine] = Part("engine", Engine)


def levels(game: Game | type[Game]) -> tuple[str, ...]:
    """The levels worth offering: none where the game has no choices, and none that cannot run here."""
    return _able(game, LEVELS if game.has_choices else ())


def steps(game: Game | type[Game]) -> tuple[str, ...]:
    """The finer levels that can run here, from the weakest up. Most games have none."""
    return _able(game, _steps(_kind(game)))


def names(game: Game | type[Game]) -> tuple[str, ...]:
    """All that a seat's level may be, whether or not it can run here."""
    return ("random", *LEVELS, *_steps(_kind(game)))


def nearest_steps(game: Game | type[Game]) -> dict[str, str]:
    own = BOTS.of(_kind(game))
    return {level: str(step) for level, step in own.NEAREST.items()} if isinstance(own, Ladder) else {}


def named(game: Game, level: str) -> str:
    """For a step, the nearest of the four levels, which every game has."""
    nearest = nearest_steps(game)
    return min(nearest, key=lambda name: abs(int(nearest[name]) - int(level))) if level.isdecimal() else level


def create(game: Game, level: str, seat: int, seed: int | None = None) -> Bot:
    """A bot for a seat: `random`, a level or a step. A game with no bots of its own gets a search."""
    if level not in ("random", *LEVELS) and level not in _steps(type(game)):
        raise OptionError(f"there is no bot {quoted(level)}; the bots are {', '.join(names(game))}")
    if level == "random" or not game.has_choices:
        return RandomBot(game, seat, seed)
    if not _able(game, [level]):
        raise OptionError(f"the {level} bot of {game.id} needs Numba, which is not installed")
    return _bot_class(type(game), level)(game, seat, seed)


def compiles(game: type[Game], level: str) -> bool:
    """Whether the level runs on a compiled engine, so that its first move may take a while."""
    return (level in LEVELS or level in _steps(game)) and _bot_class(game, level).compiled


@cache
def can_compile() -> bool:
    return find_spec("numba") is not None


def _kind(game: Game | type[Game]) -> type[Game]:
    return game if isinstance(game, type) else type(game)


def _able(game: Game | type[Game], offered: Iterable[str]) -> tuple[str, ...]:
    return tuple(level for level in offered if can_compile() or not compiles(_kind(game), level))


def _steps(game: type[Game]) -> Mapping[str, type[Bot]]:
    own = BOTS.of(game)
    return {str(number): bot for number, bot in enumerate(own.STEPS, 1)} if isinstance(own, Ladder) else {}


def _bot_class(game: type[Game], level: str) -> type[Bot]:
    own = BOTS.of(game)
    if level not in LEVELS:
        return _steps(game)[level]
    return (own and own.LEVELS.get(level)) or generic.LEVELS[level]


def warm_up(game: type[Game]) -> None:
    if engine := ENGINE.of(game):
        engine.warm_up()
