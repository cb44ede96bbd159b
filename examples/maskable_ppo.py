"""sb3-contrib's MaskablePPO learns a short Cheat against `random`. It needs `pip install sb3-contrib`."""

from typing import Any

import gymnasium
from sb3_contrib import MaskablePPO

import truhla
from truhla.bots import PolicyBot
from truhla.lab.arena import arena
from truhla.lab.vector import env

GAME = truhla.load("cheat", players=2, plays=20)


class Seat(gymnasium.Env[Any, Any]):
    """One table, with its mask where sb3-contrib looks for it."""

    def __init__(self) -> None:
        self.table = env(GAME, count=1, opponent="random")
        spaces: Any = self.table.single_observation_space
        self.observation_space, self.action_space = spaces["observation"], self.table.single_action_space

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        self.seen, _ = self.table.reset(seed=seed)
        return self.seen["observation"][0], {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self.seen, rewards, terminated, truncated, _ = self.table.step([action])
        return self.seen["observation"][0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), {}

    def action_masks(self) -> Any:
        return self.seen["action_mask"][0]


if __name__ == "__main__":
    model = MaskablePPO("MlpPolicy", Seat(), n_steps=1024, batch_size=256, learning_rate=1e-3, seed=1)
    agent = PolicyBot.of(lambda seen, mask: model.predict(seen, action_masks=mask)[0].item())
    for steps in (0, 40_000):
        model.learn(steps)
        print(
            f"after {steps:,} steps:",
            arena(GAME, agent, "random", games=200, seed=1, workers=1).score.percent(),
        )
