"""What every bot is."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Generic, TypeVar

from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import Json

M = TypeVar("M")


class Bot:
    """A player that is given one seat's observation and nothing more.

    A table may make a new bot for every move, so whatever it remembers must come from the events.
    """

    #: Whether it runs on a compiled engine, and so needs Numba.
    compiled = False
    #: While it gives a hint, a bot leaves out the mistakes that it makes on purpose.
    advising = False

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        self.game = game
        self.seat = seat
        self.random = Random(seed)

    def act(self, observation: Observation) -> str | None:
        """One of the observation's actions or courtesies. In a race, None waits for the next event."""
        raise NotImplementedError

    def suggest(self, observation: Observation) -> str:
        """Its action as a hint for a person, which cannot be to wait."""
        adviser = copy(self)
        adviser.advising = True
        return adviser.act(observation) or observation.actions[0]

    def reaction(self) -> float:
        """Seconds until it acts where several seats act at once. It cannot depend on the cards."""
        return self.random.uniform(0.8, 2.4)


def variant(bot: type[Bot], **settings: float) -> type[Bot]:
    """The same bot with other values for some of its class's attributes."""
    return type(bot.__name__, (bot,), dict(settings))


class Remembering(Bot, Generic[M]):
    """A bot that reads each event once, into a memory, so that a long game does not slow it down.

    A table keeps the memory between moves, and then gives it only the events that are new.
    """

    memory: M
    _events: Sequence[Json] | None = None
    _read = 0

    def blank(self) -> M:
        """Its memory before the first event."""
        raise NotImplementedError

    def see(self, event: Json) -> None:
        """Add an event to `memory`."""

    def recall(self, events: Sequence[Json]) -> M:
        """Its memory of the events. Given the same list again, it reads only what has been added."""
        if events is not self._events or len(events) < self._read:
            self.resume(self.blank(), events)
        for event in events[self._read :]:
            self.see(event)
        self._read = len(events)
        return self.memory

    def resume(self, memory: M, following: Sequence[Json]) -> None:
        self.memory, self._events, self._read = memory, following, 0


class RandomBot(Bot):
    def act(self, observation: Observation) -> str:
        return self.random.choice(observation.actions)


class Careless(Bot):
    """Put before another bot among the bases, it makes a beginner: some of its actions are random."""

    lapses = 0.5

    def act(self, observation: Observation) -> str | None:
        if not self.advising and self.random.random() < self.lapses:
            return self.random.choice(observation.actions)
        return super().act(observation)
