"""What every bot is."""

from random import Random

from truhla.core.game import Game
from truhla.core.observation import Observation


class Bot:
    """A player that is given one seat's observation and nothing more.

    A table may make a new bot for every move, so whatever it remembers must come from the events.
    """

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        self.game = game
        self.seat = seat
        self.random = Random(seed)

    def act(self, observation: Observation) -> str | None:
        """One of the observation's actions or courtesies. In a race, None waits for the next event."""
        raise NotImplementedError

    def suggest(self, observation: Observation) -> str:
        """Its action as a hint for a person, which cannot be to wait."""
        return self.act(observation) or observation.actions[0]

    def reaction(self) -> float:
        """Seconds until it acts where several seats act at once. It cannot depend on the cards."""
        return self.random.uniform(0.8, 2.4)


class RandomBot(Bot):
    def act(self, observation: Observation) -> str:
        return self.random.choice(observation.actions)


class Careless(Bot):
    """Put before another bot among the bases, it makes a beginner: some of its actions are random."""

    lapses = 0.5

    def act(self, observation: Observation) -> str | None:
        if self.random.random() < self.lapses:
            return self.random.choice(observation.actions)
        return super().act(observation)
