"""Every game as a PettingZoo AEC environment.

>>> game = env("horses", players=2)
>>> game.reset(seed=1)
>>> game.agent_selection, game.words[game.last()[0]["action_mask"].argmax()]
('player_0', 'roll')
"""

from operator import index
from random import Random
from typing import Any

import numpy as np

from truhla.bots.playout import draw
from truhla.core.encoding import joined
from truhla.core.errors import IllegalAction, OptionError, quoted
from truhla.core.game import Game
from truhla.core.state import CHANCE, State
from truhla.lab.extras import require
from truhla.lab.moments import MOST_STEPS, Moment
from truhla.registry import load

require("pettingzoo", "rl", "an environment")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: E402

RENDER_MODES = ("ansi", "human")


def env(
    game: str | Game, /, render_mode: str | None = None, max_steps: int = MOST_STEPS, **settings: Any
) -> Any:
    """`settings` are those of `truhla.load`. A game that reaches `max_steps` is truncated."""
    if isinstance(game, Game) and settings:
        raise OptionError("give either a loaded game, or a game's id and its settings")
    loaded = game if isinstance(game, Game) else load(game, **settings)
    return OrderEnforcingWrapper(Environment(loaded, render_mode, max_steps))


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, render_mode: str | None, max_steps: int) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise OptionError(f"render_mode must be {' or '.join(RENDER_MODES)}, not {quoted(render_mode)}")
        self.metadata = {
            "name": f"truhla_{game.id}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.game, self.render_mode, self.max_steps = game, render_mode, max_steps
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._random = Random()
        self._moment = Moment(game.start())
        #: What each action number means.
        self.words = self._moment.book.words
        #: The name and the length of each part of an observation, in order.
        self.layout = {name: len(part) for name, part in self._moment.features(0).items()}
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (sum(self.layout.values()),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.words),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def referee(self) -> State:
        """The whole state, hidden cards and all: for study, not for an agent."""
        return self._moment.state

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(index(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._arrive(Moment(self.game.start()))

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            number = index(action)
        except TypeError as error:
            raise IllegalAction("not_an_action", f"An action is a number, not {quoted(action)}") from error
        self._arrive(self._moment.after_choice(number))

    def _arrive(self, moment: Moment) -> None:
        while moment.state.actors == (CHANCE,):
            moment = moment.after_chance(draw(moment.state.chances(), self._random))
        self._moment = moment
        over = moment.state.result is not None
        self.rewards = dict(zip(self.agents, moment.rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, not over and moment.steps >= self.max_steps)
        self._accumulate_rewards()
        if not over:
            self.agent_selection = self.agents[moment.seat]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        moment, seat = self._moment, self.possible_agents.index(agent)
        mask = np.zeros(len(self.words), np.int8)
        if moment.state.actors and seat == moment.seat:
            mask[moment.choices()] = 1
        features = np.array(joined(moment.features(seat).values()), np.float32)
        return {"observation": features, "action_mask": mask}

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        seat = self._moment.seat if self.referee.actors else None
        text = self._moment.text(seat)
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""
