"""One game between bots, from a seed.

>>> import truhla
>>> played = play(truhla.load("horses", players=2, pieces=1), ["random", "random"], seed=1)
>>> played.result.reason, played.steps[0]
('all_home', '0 roll')
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from random import Random
from sysconfig import get_path
from traceback import extract_tb
from typing import NamedTuple

from truhla.bots import create
from truhla.bots.base import Bot, RandomBot
from truhla.core.errors import IllegalAction, OptionError, TruhlaError, quoted
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import CHANCE, Chances, Json, Result, State, Timing
from truhla.records import MOST_STEPS

#: A level's name, or something that makes a bot from a game, a seat and a seed, such as its class.
Player = str | Callable[[Game, int, int], Bot]
Seed = int | str

#: Steps in one race, after which time is up for everybody.
LONGEST_RACE = 400
#: An error that comes from one of these is told by the line that called it.
_LIBRARIES = (get_path("stdlib"), get_path("purelib"), get_path("platlib"), str(Path(__file__).parents[1]))


class Played(NamedTuple):
    result: Result
    #: As a record stores them.
    steps: list[str]
    state: State


def play(game: Game, players: Sequence[Player], seed: Seed, start: State | None = None) -> Played:
    """Play a game to its end. The dice and deals depend on the seed alone, whoever sits where."""
    steps = []
    state = start or game.start()
    for state in playout(game, players, seed, start):
        steps.append(state.last or "")
    assert state.result
    return Played(state.result, steps, state)


def playout(game: Game, players: Sequence[Player], seed: Seed, start: State | None = None) -> Iterator[State]:
    """The state after each step. A game too long for a record is ended by its standings."""
    seats = _Seats(game, players, seed)
    race = _Race(seats, seed)
    luck: dict[int, Random] = {}
    thrower = CHANCE
    state = start or game.start()
    steps = 0
    while actors := state.actors:
        if actors[0] == CHANCE:
            if thrower not in luck:
                luck[thrower] = Random(f"{seed} chance {thrower}")
            state = state.apply(CHANCE, draw(state.outcomes(), luck[thrower]))
        else:
            timing = state.timing
            if timing or len(actors) > 1:
                seat, action = race.next_step(state, timing or Timing(actors))
            else:
                race.stop()
                seat, action = actors[0], seats.turn(state, actors[0])
            state = seats.apply(state, seat, action)
            # Each seat has its own dice, so that another's extra throw does not shift them.
            thrower = CHANCE if game.hidden else seat
        for seat, events in seats.events.items():
            events += state.events(seat)
        steps += 1
        if steps == MOST_STEPS and not state.result:
            state = state.adjudged("too_long")
        yield state


def draw(chances: Chances, random: Random) -> str:
    """One outcome, by weight. It always uses up one random number, which keeps two games in step."""
    total = sum([weight for _, weight in chances])
    left = random.random() * total
    if total == len(chances):
        return chances[int(left)][0]
    for outcome, weight in chances:
        left -= weight
        if left < 0:
            return outcome
    return chances[-1][0]


def fault(error: BaseException) -> str:
    """An error in someone's bot, and where it arose, in one line."""
    frames = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith("<")][1:]
    own = [frame for frame in frames if not frame.filename.startswith(_LIBRARIES)] or frames
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split()) + where


def seated(game: Game, player: Player, seat: int, seed: int) -> Bot:
    if isinstance(player, str):
        return create(game, player, seat, seed)
    try:
        return player(game, seat, seed)
    except Exception as error:
        raise TruhlaError(f"the bot for seat {seat} failed to start with {fault(error)}") from error


def answer_of(bot: Bot, observation: Observation) -> str | None:
    try:
        return bot.act(observation)
    except Exception as error:
        raise TruhlaError(f"{called(bot, observation.seat)} failed with {fault(error)}") from error


def called(bot: Bot, seat: int) -> str:
    return f"the bot {type(bot).__name__} in seat {seat}"


class _Seats:
    """The bots, and what each has been shown."""

    def __init__(self, game: Game, players: Sequence[Player], seed: Seed) -> None:
        if len(players) != game.players:
            raise OptionError(f"this game of {game.id} needs {game.players} bots, not {len(players)}")
        seeds = Random(f"{seed} bots")
        self.bots = [seated(game, each, seat, seeds.getrandbits(63)) for seat, each in enumerate(players)]
        #: Only for the bots that look: views and events are most of the cost of a random game.
        self.events: dict[int, list[Json]] = {
            seat: [] for seat, bot in enumerate(self.bots) if type(bot) is not RandomBot
        }

    def ask(self, state: State, seat: int) -> str | None:
        if seat not in self.events:
            return self.bots[seat].act(Observation(state.game, seat, {}, state.actions(seat)))
        return answer_of(self.bots[seat], Observation.of(state, seat, self.events[seat]))

    def turn(self, state: State, seat: int) -> str:
        actions = state.actions(seat)
        action = actions[0] if len(actions) == 1 else self.ask(state, seat)
        if action is None:
            raise TruhlaError(f"{self.name(seat)} chose nothing, but a bot may wait only in a race")
        return action

    def apply(self, state: State, seat: int, action: str) -> State:
        try:
            return state.apply(seat, action)
        except IllegalAction as error:
            raise TruhlaError(f"{self.name(seat)} chose {quoted(action)}: {error}") from error

    def name(self, seat: int) -> str:
        return called(self.bots[seat], seat)


class _Race:
    """Puts in order the seats that act at once, by an imagined clock.

    A seat is asked one reaction time after the question arose, after its own last action or, if it
    chose to wait, after the next step. So a quick seat acts more often, but never shuts a slow one out.
    """

    def __init__(self, seats: _Seats, seed: Seed) -> None:
        self.seats = seats
        self.ties = Random(f"{seed} ties")
        self.question: tuple[Hashable] | None = None
        self.due: dict[int, tuple[float, float]] = {}
        self.now = 0.0
        self.steps = 0

    def stop(self) -> None:
        self.question = None

    def next_step(self, state: State, timing: Timing) -> tuple[int, str]:
        if self.question != (timing.question,):
            self.question, self.due, self.now, self.steps = (timing.question,), {}, 0.0, 0
        self.steps += 1
        self.due = {
            seat: self.due.get(seat) or (self.now + self.seats.bots[seat].reaction(), self.ties.random())
            for seat in state.actors
        }
        queue = sorted(self.due, key=self.due.__getitem__)
        for seat in queue if self.steps <= LONGEST_RACE else ():
            self.now = self.due.pop(seat)[0]
            if (action := self.seats.ask(state, seat)) is not None:
                return seat, action
        return self.time_out(state, queue, timing)

    def time_out(self, state: State, queue: list[int], timing: Timing) -> tuple[int, str]:
        """The fallback, or else a race's verb that is an action by itself, such as "done"."""
        for answer in filter(None, (timing.fallback, *timing.races)):
            for seat in queue:
                if answer in state.actions(seat):
                    return seat, answer
        return queue[0], self.ties.choice(state.actions(queue[0]))
