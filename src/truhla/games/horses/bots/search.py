"""Little Horses by expectimax over a learned evaluation."""

from random import Random
from typing import cast

from truhla.bots.base import Bot, Careless
from truhla.core.observation import Observation
from truhla.games.horses.rules import Horses, HorsesState

#: The coach looks this many throws ahead.
REVIEW_THROWS = 3


class Expert(Bot):
    throws = 2

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1:
            return observation.actions[0]
        values = _values(observation, self.random, self.throws)
        return max(values, key=values.__getitem__)


class Hard(Careless, Expert):
    throws = 0
    lapses = 0.15


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return _values(observation, random, REVIEW_THROWS)


def outlook(state: HorsesState) -> tuple[float, ...]:
    if state.die is None:
        return _chances(state, 1)
    following = (_chances(state.apply(state.turn, action), 0) for action in state.actions(state.turn))
    return max(following, key=lambda chances: chances[state.turn])


def warm_up() -> None:
    outlook(Horses().start())


def _values(observation: Observation, random: Random, throws: int) -> dict[str, float]:
    state, seat = cast(HorsesState, observation.game.sample(observation, random)), observation.seat
    return {action: _chances(state.apply(seat, action), throws)[seat] for action in observation.actions}


def _chances(state: HorsesState, throws: int) -> tuple[float, ...]:
    from truhla.games.horses.engine.engine import Rules, chances  # loads Numba

    game = state.game
    rules = Rules(game.players, game.pieces, game.track, game.stable, game.jumping)
    return chances(rules, state.horses, state.turn, state.misses, throws)
