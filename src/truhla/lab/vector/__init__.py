"""Many games stepped at once, as a Gymnasium `VectorEnv`.

>>> tables = env("horses", count=3, players=2)
>>> seen, info = tables.reset(seed=1)
>>> seen["action_mask"].shape, info["seat"].tolist()
((3, 63), [0, 1, 0])
"""

from typing import Any

from truhla.core.game import Game
from truhla.lab.extras import require
from truhla.lab.moments import MOST_STEPS, loaded

require("gymnasium", "rl", "a vector environment")

from truhla.lab.vector.environment import Opponent, Tables  # noqa: E402

__all__ = ["env"]


def env(
    game: str | Game,
    /,
    count: int = 64,
    opponent: Opponent = "random",
    *,
    threads: int = 1,
    copy: bool = True,
    compiled: bool = True,
    max_steps: int = MOST_STEPS,
    **settings: Any,
) -> Tables:
    """`settings` are those of `truhla.load`. With no opponent, the agent plays every seat."""
    return Tables(loaded(game, settings), count, opponent, threads, copy, compiled, max_steps)
