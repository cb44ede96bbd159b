"""Little Horses by a learned evaluation: at a glance, or with expectimax over it."""

from random import Random
from typing import cast

from truhla.bots.base import Bot, Careless
from truhla.core.observation import Observation
from truhla.engines.sparse import Inputs, read_weights
from truhla.games.horses.engine.evaluation import SHIPPED, evaluate
from truhla.games.horses.engine.moves import Rules, position_of
from truhla.games.horses.rules import Horses, HorsesState

#: The coach looks this many throws ahead.
REVIEW_THROWS = 3


class Expert(Bot):
    compiled = True
    throws = 2

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1:
            return observation.actions[0]
        values = _values(observation, self.random, self.throws)
        return max(values, key=values.__getitem__)


class Glancing(Bot):
    """The network alone, in plain Python."""

    game: Horses

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1:
            return observation.actions[0]
        state = self.game.sample(observation, self.random)
        return max(observation.actions, key=lambda action: glance(state.apply(self.seat, action))[self.seat])


class Hard(Careless, Glancing):
    lapses = 0.15


def glance(state: HorsesState) -> list[float]:
    """Each seat's chances before a throw."""
    game, chances = state.game, [0.0] * state.game.players
    position, inputs = position_of(state.horses, state.turn, state.misses), [Inputs() for _ in range(4)]
    evaluate(read_weights(SHIPPED[game.jumping]), inputs, _rules(game), position, chances)
    return chances


def judge(observation: Observation, random: Random) -> dict[str, float]:
    return _values(observation, random, REVIEW_THROWS)


def outlook(state: HorsesState) -> tuple[float, ...]:
    if state.die is None:
        return chances_ahead(state, 1)
    following = (chances_ahead(state.apply(state.turn, action), 0) for action in state.actions(state.turn))
    return max(following, key=lambda chances: chances[state.turn])


def warm_up() -> None:
    outlook(Horses().start())


def _values(observation: Observation, random: Random, throws: int) -> dict[str, float]:
    state, seat = cast(HorsesState, observation.game.sample(observation, random)), observation.seat
    return {action: chances_ahead(state.apply(seat, action), throws)[seat] for action in observation.actions}


def chances_ahead(state: HorsesState, throws: int) -> tuple[float, ...]:
    from truhla.games.horses.engine.engine import chances  # loads Numba

    return chances(_rules(state.game), state.horses, state.turn, state.misses, throws)


def _rules(game: Horses) -> Rules:
    return Rules(game.players, game.pieces, game.track, game.stable, game.jumping)
