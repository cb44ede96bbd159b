"""Players and the coach. They see what a seat sees, nothing more."""

from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from typing import Protocol, runtime_checkable

from truhla.bots import generic
from truhla.bots.base import Bot, RandomBot
from truhla.bots.policy import PolicyBot
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.core.parts import Part

__all__ = ["Bot", "PolicyBot", "create", "levels"]

LEVELS = ("easy", "medium", "hard", "expert")


@runtime_checkable
class Levels(Protocol):
    #: A level that is left out is played by the search that suits any game.
    LEVELS: Mapping[str, type[Bot]]


@runtime_checkable
class Engine(Protocol):
    def warm_up(self) -> None:
        """Compile and load all that the bots and the judge need."""


BOTS: Part[Levels] = Part("bots", Levels)
ENGINE: Part[Engine] = Part("engine", Engine)


def levels(game: Game | type[Game]) -> tuple[str, ...]:
    """The levels worth offering: none where the game has no choices, and none that cannot run here."""
    kind = game if isinstance(game, type) else type(game)
    offered = LEVELS if game.has_choices else ()
    return tuple(level for level in offered if can_compile() or not compiles(kind, level))


def create(game: Game, level: str, seat: int, seed: int | None = None) -> Bot:
    """A bot for a seat: `random`, or one of the four levels. A game with no bots of its own gets a search."""
    if level not in ("random", *LEVELS):
        raise OptionError(f"there is no bot {quoted(level)}; the bots are random, {', '.join(LEVELS)}")
    if level == "random" or not game.has_choices:
        return RandomBot(game, seat, seed)
    if level not in levels(game):
        raise OptionError(f"the {level} bot of {game.id} needs Numba, which is not installed")
    return _bot_class(type(game), level)(game, seat, seed)


def compiles(game: type[Game], level: str) -> bool:
    """Whether the level runs on a compiled engine, so that its first move may take a while."""
    return level in LEVELS and _bot_class(game, level).compiled


@cache
def can_compile() -> bool:
    return find_spec("numba") is not None


def _bot_class(game: type[Game], level: str) -> type[Bot]:
    own = BOTS.of(game)
    return (own and own.LEVELS.get(level)) or generic.LEVELS[level]


def warm_up(game: type[Game]) -> None:
    if engine := ENGINE.of(game):
        engine.warm_up()
