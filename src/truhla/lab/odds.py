"""Exact odds, for the games that are small enough."""

from typing import Any, NamedTuple, Protocol, runtime_checkable

from truhla.core.errors import TruhlaError
from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.core.state import Json
from truhla.lab.runs import settings_of


class TooLarge(TruhlaError):
    """A game whose odds can only be sampled."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} is too large to solve exactly; estimate it with `truhla simulate`")


class Odds(NamedTuple):
    game: Game
    wins: tuple[float, ...]
    draw: float
    #: The chance that a game takes 0, 1, 2... actions. Empty where that depends on the players.
    lengths: tuple[float, ...] = ()
    #: How many throws of a game end on each square, on average.
    squares: tuple[float, ...] = ()

    @property
    def length(self) -> float | None:
        """The expected number of actions."""
        return sum(length * chance for length, chance in enumerate(self.lengths)) if self.lengths else None

    def summary(self) -> Json:
        """Ready for JSON."""
        return {
            **settings_of(self.game),
            "wins": list(self.wins),
            "draw": self.draw,
            "length": self.length,
            "lengths": list(self.lengths),
            "squares": list(self.squares),
        }


@runtime_checkable
class Solver(Protocol):
    def solve(self, game: Any) -> Odds: ...


ODDS: Part[Solver] = Part("odds", Solver)


def odds(game: Game) -> Odds:
    if solver := ODDS.of(type(game)):
        return solver.solve(game)
    raise TooLarge(game.id)
