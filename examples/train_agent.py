"""Teach an agent to play Cheat through PettingZoo, until it clearly beats `random`.

The agent is one matrix from observation to actions, trained by policy gradient on two cores.
It needs the `rl` extra:  python examples/train_agent.py
"""

from functools import partial
from multiprocessing import Pool

import numpy as np

from truhla.lab.pettingzoo import env
from truhla.lab.statistics import share

GAME = env("cheat", players=2, slip=0, plays=20)
GAMES_A_LESSON, MOST_LESSONS, TEST_GAMES = 40, 200, 200
LEARNING_RATE = 1.0


def play(weights: np.ndarray, seed: int) -> tuple[float, np.ndarray]:
    """One game against random: the reward, and the change of weights that makes these choices likelier."""
    random = np.random.default_rng(seed)
    GAME.reset(seed=seed)
    learner, earned, gradient = GAME.possible_agents[seed % 2], 0.0, np.zeros_like(weights)
    for agent in GAME.agent_iter():
        seen, reward, terminated, truncated, _ = GAME.last()
        earned += reward * (agent == learner)
        legal = np.flatnonzero(seen["action_mask"])
        if terminated or truncated:
            GAME.step(None)
        elif agent != learner:
            GAME.step(random.choice(legal))
        else:
            liking = weights[legal] @ seen["observation"]
            chances = np.exp(liking - liking.max())
            chances /= chances.sum()
            action = random.choice(legal, p=chances)
            gradient[legal] += np.outer((legal == action) - chances, seen["observation"])
            GAME.step(action)
    return earned, gradient


def main() -> None:
    weights = np.zeros((len(GAME.words), sum(GAME.layout.values())))
    with Pool(2) as pool:
        for lesson in range(1, MOST_LESSONS + 1):
            seeds = range(lesson * 1000, lesson * 1000 + GAMES_A_LESSON)
            played = pool.map(partial(play, weights), seeds)
            usual = np.mean([reward for reward, _ in played])
            weights += LEARNING_RATE * np.mean(
                [(reward - usual) * change for reward, change in played], axis=0
            )
            won = share(sum(reward > 0 for reward, _ in played), GAMES_A_LESSON)
            print(f"lesson {lesson}: won {won.value:.0%}", flush=True)
            if won.low > 0.75:
                break
        wins = sum(reward > 0 for reward, _ in pool.map(partial(play, weights), range(TEST_GAMES)))
    print(f"Against random in {TEST_GAMES} new games it won {share(wins, TEST_GAMES).percent()}")


if __name__ == "__main__":
    main()
