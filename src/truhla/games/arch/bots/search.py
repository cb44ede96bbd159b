"""ARCH by a learned evaluation: at a glance, or with expectimax over whole turns."""

from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from truhla.bots.base import Bot
from truhla.core.observation import Observation
from truhla.engines.sparse import Inputs, read_weights
from truhla.games.arch.board import NAMES
from truhla.games.arch.bots.thumb import LONG_GAME
from truhla.games.arch.engine.evaluation import SHIPPED, after_acting, evaluate
from truhla.games.arch.engine.moves import Rules, position_of, rules_for
from truhla.games.arch.rules import Arch, ArchState, path_of

if TYPE_CHECKING:
    from truhla.games.arch.engine.engine import Search

#: With fewer turns than this before the limit, a lead is less and less likely to become a win.
TURNS_TO_WIN = 30


class Player(Bot):
    game: Arch

    def act(self, observation: Observation) -> str | None:
        values = self.values(observation)
        if "accept" in values and observation.view["turns"] < LONG_GAME:
            values["accept"] -= 0.15  # it came to play
        return max(values, key=values.__getitem__)

    def values(self, observation: Observation) -> dict[str, float]:
        """The seat's expected score after each action."""
        state = self.game.sample(observation, self.random)
        if state.offering:
            return {"decline": by_seat(state, self.value(state))[self.seat], "accept": 0.5}
        return self.weigh(state)

    def value(self, state: ArchState) -> float:
        """The expected score of the seat to move."""
        raise NotImplementedError

    def weigh(self, state: ArchState) -> dict[str, float]:
        raise NotImplementedError


class Hard(Player):
    """The network alone, in plain Python. It misjudges the odds a little."""

    noise = 0.06

    def value(self, state: ArchState) -> float:
        position = position_of(state.marbles, state.turn, state.pips)
        return evaluate(read_weights(SHIPPED), Inputs(), _rules(self.game), position)

    def weigh(self, state: ArchState) -> dict[str, float]:
        return {action: self.misjudged(self.after(state, action)) for action in state.actions(self.seat)}

    def after(self, state: ArchState, action: str) -> float:
        if action == "roll":
            return fmean([self.value(state.but(pips=pips)) for pips in (1, 2, 3)])
        position = position_of(state.marbles_after(path_of(action)), self.seat, max(state.pips - 1, 0))
        return after_acting(read_weights(SHIPPED), Inputs(), _rules(self.game), position)

    def misjudged(self, value: float) -> float:
        if value <= 0 or self.advising:
            return value
        felt = value * self.random.lognormvariate(0, self.noise)
        return felt / (felt + 1 - value)


class Expert(Player):
    compiled = True
    #: How many actions it follows: now, later in this turn, in the reply, and so on.
    followed = 6
    widths: tuple[int, ...] = (3, 2)

    def value(self, state: ArchState) -> float:
        search = _search(state, (2,))
        return search.throw_value() if state.rolling else search.value()

    def weigh(self, state: ArchState) -> dict[str, float]:
        values = _search(state, self.widths).values(self.followed)
        return {spell(route): value for route, value in values.items()}


class Coach(Expert):
    followed = 100
    widths: tuple[int, ...] = (4, 3)


def spell(route: tuple[int, ...]) -> str:
    names = "-".join([NAMES[pit] for pit in route])
    return "roll" if not route else f"place {names}" if len(route) == 1 else names


def judge(observation: Observation, random: Random) -> dict[str, float]:
    values = Coach(observation.game, observation.seat, random.getrandbits(63)).values(observation)
    return {action: max(value, 0.0) for action, value in values.items()}


def outlook(state: ArchState) -> tuple[float, ...]:
    return by_seat(state, Coach(state.game, state.turn).value(state))


def by_seat(state: ArchState, movers_score: float) -> tuple[float, ...]:
    value = max(movers_score, 0.0)
    if 0 < value < 1:
        value = 0.5 + (value - 0.5) * min(1, (state.game.turns - state.turns) / TURNS_TO_WIN)
    return (1 - value, value) if state.turn else (value, 1 - value)


def warm_up() -> None:
    _search(Arch().start(), (1, 1)).values(1)
    outlook(Arch().start())


def _search(state: ArchState, widths: tuple[int, ...]) -> "Search":
    from truhla.games.arch.engine.engine import Search  # loads Numba

    return Search(_rules(state.game), state.marbles, state.turn, state.pips, widths)


def _rules(game: Arch) -> Rules:
    return rules_for(game.middle, game.captures, game.tip, game.crowd)
