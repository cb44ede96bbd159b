"""Every game as a PettingZoo AEC environment.

>>> game = env("horses", players=2)
>>> game.reset(seed=1)
>>> game.agent_selection, game.words[game.last()[0]["action_mask"].argmax()]
('player_0', 'roll')
"""

from operator import attrgetter, index
from random import Random
from typing import Any

from truhla.bots.arrays import mask_of, observation_of
from truhla.core.errors import IllegalAction, OptionError, quoted
from truhla.core.game import Game
from truhla.core.state import State
from truhla.lab.extras import require
from truhla.lab.moments import MOST_STEPS, Moment, first_state, loaded

require("pettingzoo", "rl", "an environment")

from pettingzoo import AECEnv  # noqa: E402
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: E402

from truhla.lab.spaces import Shape  # noqa: E402

RENDER_MODES = ("ansi", "human")


def env(
    game: str | Game, /, render_mode: str | None = None, max_steps: int = MOST_STEPS, **settings: Any
) -> Any:
    """`settings` are those of `truhla.load`. A game that reaches `max_steps` is truncated."""
    return Ordered(Environment(loaded(game, settings), render_mode, max_steps))


class Ordered(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's own wrapper finds each attribute by failing first, which would take a third of a step."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe)

    def __str__(self) -> str:
        return str(self.env)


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
        shape = Shape(game)
        self.words, self.layout = shape.words, shape.layout
        self.action_spaces = {agent: shape.actions() for agent in self.possible_agents}
        self.observation_spaces = {agent: shape.observations() for agent in self.possible_agents}

    @property
    def referee(self) -> State:
        """The whole state, hidden cards and all: for study, not for an agent."""
        return self._moment.state

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"position": TEXT}` begins from a position in the game's own notation."""
        state = first_state(self.game, options)
        if seed is not None:
            self._random.seed(index(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._arrive(Moment(state).settled(self._random))

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            number = index(action)
        except TypeError as error:
            raise IllegalAction("not_an_action", f"An action is a number, not {quoted(action)}") from error
        self._arrive(self._moment.after_choice(number, self._random))

    def _arrive(self, moment: Moment) -> None:
        self._moment = moment
        if moment.state.result:
            self.rewards = dict(zip(self.agents, moment.rewards(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[moment.seat]
            if moment.steps >= self.max_steps:
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        moment, seat = self._moment, self.possible_agents.index(agent)
        mask = mask_of(moment.book, moment.branches() if seat == moment.seat else ())
        return {"observation": observation_of(moment.features(seat)), "action_mask": mask}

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
