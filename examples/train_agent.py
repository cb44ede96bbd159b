"""From nothing to a game: teach an agent Cheat for two, measure it, and play it from a phone.

    python train_agent.py                           # trains, and meets `medium` in the arena
    truhla                                          # open Cheat for two, and leave a seat for a guest
    truhla join http://HOST:8000/t/ID train_agent:Agent

The agent is one matrix from observation to words, taught by policy gradient. It needs the `rl` extra.
"""

import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from truhla.bots import PolicyBot
from truhla.lab.vector import env

Numbers = NDArray[np.float32]

WEIGHTS = Path("agent.npy")
TABLES, STEPS_A_LESSON, LESSONS = 64, 48, 120
LEARNING_RATE, DISCOUNT = 0.05, 0.98


def pick(
    weights: Numbers, seen: Numbers, masks: Numbers, random: np.random.Generator
) -> tuple[Numbers, Numbers]:
    """A word for each row, as a row of marks, and the chances that the words had."""
    liking = np.where(masks, seen @ weights, -np.inf)
    chances = np.exp(liking - liking.max(axis=1, keepdims=True))
    words = (liking + random.gumbel(size=liking.shape)).argmax(axis=1)
    return np.eye(masks.shape[1], dtype=np.float32)[words], chances / chances.sum(axis=1, keepdims=True)


def train() -> Numbers:
    tables, random = (
        env("cheat", count=TABLES, opponent="medium", players=2, plays=40),
        np.random.default_rng(0),
    )
    seen, _ = tables.reset(seed=0)
    weights = np.zeros((sum(tables.layout.values()), len(tables.words)), np.float32)
    spread = np.zeros_like(weights)
    for lesson in range(1, LESSONS + 1):
        steps = []
        for _ in range(STEPS_A_LESSON):
            before = seen["observation"]
            picked, chances = pick(weights, before, seen["action_mask"], random)
            seen, rewards, over, _, _ = tables.step(picked.argmax(axis=1))
            steps.append((before, picked - chances, rewards, over))
        observations, surprises, rewards, over = map(np.array, zip(*steps, strict=True))
        returns = rewards.copy()
        for step in reversed(range(STEPS_A_LESSON - 1)):
            returns[step] += DISCOUNT * returns[step + 1] * ~over[step]
        # A word becomes likelier where the games went better after it than they did for the other tables.
        better = returns - returns.mean(axis=1, keepdims=True)
        gradient = np.tensordot(observations, surprises * better[..., None], ((0, 1), (0, 1)))
        spread += (gradient**2 - spread) / min(lesson, 20)
        weights += LEARNING_RATE * gradient / (np.sqrt(spread) + 1e-3)
        if lesson % 10 == 0:
            print(f"lesson {lesson}: won {(rewards > 0).sum()} of {over.sum()}", flush=True)
    return weights


@cache
def trained() -> Numbers:
    weights: Numbers = np.load(WEIGHTS)
    return weights


class Agent(PolicyBot):
    def choose(self, observation: Numbers, mask: Numbers) -> int:
        random = np.random.default_rng(self.random.getrandbits(32))
        return int(pick(trained(), observation[None], mask[None], random)[0].argmax())


if __name__ == "__main__":
    np.save(WEIGHTS, train())
    arena = [
        "arena",
        "cheat",
        "train_agent:Agent",
        "medium",
        "--players",
        "2",
        "--games",
        "200",
        "--seed",
        "1",
    ]
    subprocess.run([sys.executable, "-m", "truhla", *arena], check=True)
