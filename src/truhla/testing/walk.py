"""One random game, kept whole so that the checks can look at any moment of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from truhla.core.game import Game
from truhla.core.state import CHANCE, State


def require(holds: object, promise: str) -> None:
    """Like `assert`, which `python -O` would drop."""
    if not holds:
        raise AssertionError(promise)


class Walk:
    def __init__(self, game: Game) -> None:
        self.game = game
        #: A moment is an index into this list: the number of steps taken.
        self.states: list[State] = [game.start()]
        self.viewers = (*range(game.players), None)

    def play(self, random: Random, most_steps: int) -> Iterator[int]:
        """Yield each moment as it is reached."""
        yield 0
        while (state := self.states[-1]).actors and len(self.states) <= most_steps:
            seat = random.choice(state.actors)
            if seat == CHANCE:
                outcomes, weights = zip(*state.chances(), strict=True)
                action = random.choices(outcomes, weights)[0]
            else:
                action = random.choice(state.actions(seat))
            with self.at(len(self.states) - 1, f"applying {action!r}"):
                self.states.append(state.apply(seat, action))
            yield len(self.states) - 1

    def steps(self, moment: int | None = None) -> list[str]:
        return [state.last or "" for state in self.states[1 : None if moment is None else moment + 1]]

    def decisions(self) -> list[int]:
        """The moments at which a seat is to act."""
        return [moment for moment, state in enumerate(self.states) if state.actors not in ((), (CHANCE,))]

    @contextmanager
    def at(self, moment: int, doing: str = "") -> Iterator[None]:
        """Say where a breach or a crash happened, with the steps that lead there."""
        try:
            yield
        except Exception as error:
            cause = error if isinstance(error, AssertionError) else f"a crash, {error!r}"
            breach = AssertionError(f"{self.game!r}, after {moment} steps{doing and ', '}{doing}: {cause}")
            breach.add_note(f"steps: {self.steps(moment)}")
            raise breach from error
