"""ARCH by expectimax over whole turns."""

from random import Random
from typing import TYPE_CHECKING

from truhla.bots.base import Bot
from truhla.core.observation import Observation
from truhla.games.arch.board import NAMES
from truhla.games.arch.bots.thumb import LONG_GAME
from truhla.games.arch.rules import Arch, ArchState

if TYPE_CHECKING:
    from truhla.games.arch.engine.engine import Search

#: With fewer turns than this before the limit, a lead is less and less likely to become a win.
TURNS_TO_WIN = 30


class Expert(Bot):
    game: Arch
    #: How many actions it follows: now, later in this turn, in the reply, and so on.
    followed = 6
    widths: tuple[int, ...] = (3, 2)

    def act(self, observation: Observation) -> str | None:
        values = self.values(observation)
        if "accept" in values and observation.view["turns"] < LONG_GAME:
            values["accept"] -= 0.15  # it came to play
        return max(values, key=values.__getitem__)

    def values(self, observation: Observation) -> dict[str, float]:
        state = self.game.sample(observation, self.random)
        if state.offering:
            return {"decline": outlook(state)[self.seat], "accept": 0.5}
        values = _search(state, self.widths).values(self.followed)
        return {spell(route): value for route, value in values.items()}


class Hard(Expert):
    """Looks no further than its own turn, and misjudges the odds a little."""

    followed = 1
    widths = (1,)

    def values(self, observation: Observation) -> dict[str, float]:
        return {action: self.misjudged(value) for action, value in super().values(observation).items()}

    def misjudged(self, value: float) -> float:
        if value <= 0:
            return value
        felt = value * self.random.lognormvariate(0, 0.08)
        return felt / (felt + 1 - value)


class Coach(Expert):
    followed = 100
    widths = (4, 3)


def spell(route: tuple[int, ...]) -> str:
    names = "-".join([NAMES[pit] for pit in route])
    return "roll" if not route else f"place {names}" if len(route) == 1 else names


def judge(observation: Observation, random: Random) -> dict[str, float]:
    values = Coach(observation.game, observation.seat, random.getrandbits(63)).values(observation)
    return {action: max(value, 0.0) for action, value in values.items()}


def outlook(state: ArchState) -> tuple[float, ...]:
    search = _search(state, (2,))
    value = max(search.throw_value() if state.rolling else search.value(), 0.0)
    if 0 < value < 1:
        value = 0.5 + (value - 0.5) * min(1, (state.game.turns - state.turns) / TURNS_TO_WIN)
    return (1 - value, value) if state.turn else (value, 1 - value)


def warm_up() -> None:
    _search(Arch().start(), (1, 1)).values(1)
    outlook(Arch().start())


def _search(state: ArchState, widths: tuple[int, ...]) -> "Search":
    from truhla.games.arch.engine.engine import Search, rules_for  # loads Numba

    game = state.game
    rules = rules_for(game.middle, game.captures, game.tip, game.crowd)
    return Search(rules, state.marbles, state.turn, state.pips, widths)
