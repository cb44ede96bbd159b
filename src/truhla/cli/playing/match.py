"""A game under way: its steps so far, its dice and its bots."""

from random import Random

from truhla.bots import Bot, coach, compiles, create
from truhla.bots.playout import draw, seated
from truhla.cli.playing.seating import HUMAN, USUAL_BOT, level_of
from truhla.core.errors import TruhlaError
from truhla.core.observation import Observation
from truhla.core.state import CHANCE, Json, State
from truhla.lab.players import find_player
from truhla.records import Record, states


class Match:
    def __init__(self, begun: Record, seats: list[str], seed: int) -> None:
        self.history = list(states(begun))
        self.game = self.state.game
        self.seats = seats
        for level in filter(str.isdecimal, map(level_of, seats)):
            create(self.game, level, 0)  # a step that the game lacks is refused before the first move
        #: The people who have asked a bot to finish for them.
        self.away: set[int] = set()
        self._seed = seed
        # A server's proof of fair dice does not cover the throws made here.
        self._heading = begun.copy()
        self._heading.pop("dice", None)
        self._events: dict[int, tuple[int, list[Json]]] = {}

    @property
    def state(self) -> State:
        return self.history[-1]

    @property
    def people(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat == HUMAN and at not in self.away]

    def record(self) -> Record:
        return self._heading | {"seats": self.seats, "steps": [each.last or "" for each in self.history[1:]]}

    def random(self, purpose: object) -> Random:
        """Chance depends on the seed and the step alone, so a resumed game goes on as it would have."""
        return Random(f"{self._seed} {len(self.history)} {purpose}")

    def apply(self, seat: int, action: str) -> None:
        self.history.append(self.state.apply(seat, action))

    def take_chance(self) -> None:
        self.apply(CHANCE, draw(self.state.chances(), self.random("chance")))

    def bot(self, seat: int) -> Bot:
        level = USUAL_BOT if self.seats[seat] == HUMAN else level_of(self.seats[seat])
        return seated(self.game, find_player(level), seat, self.random(seat).getrandbits(63))

    def hint(self, seat: int) -> str:
        """Only a game against the expert waits for its engine to compile."""
        is_ready = not compiles(type(self.game), "expert") or "expert" in map(level_of, self.seats)
        seed = self.random("hint").getrandbits(63)
        return coach.hint(self.observation(seat), seed, "expert" if is_ready else "hard")

    def observation(self, seat: int) -> Observation:
        read, events = self._events.get(seat, (0, []))
        events += [event for state in self.history[read:] for event in state.events(seat)]
        self._events[seat] = len(self.history), events
        return Observation.of(self.state, seat, events)

    def take_back(self) -> None:
        """Return to before the last action of a person."""
        movers = tuple(f"{seat} " for seat in self.people)
        for step in range(len(self.history) - 1, 0, -1):
            if self.history[step].revealing:
                raise TruhlaError("A throw or a card that has been seen cannot be taken back")
            if (self.history[step].last or "").startswith(movers):
                del self.history[step:]
                self._events.clear()
                return
        raise TruhlaError("There is nothing to take back")
