"""From nothing to a game: teach an agent Cheat for two, measure it, and play it from a phone.

    python train_agent.py                           # trains, and meets `medium` in the arena
    truhla                                          # open Cheat for two, and leave a seat for a guest
    truhla join http://HOST:8765/t/ID train_agent:Agent

The agent learns by policy gradient how much to like each kind of word in each situation.
"""

import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from truhla.bots import PolicyBot
from truhla.lab.vector import env

Array = NDArray[Any]

WEIGHTS, LESSONS, STEPS_A_LESSON = Path(__file__).with_name("agent.npy"), 120, 32
LEARNING_RATE, DISCOUNT, WORTH_OF_A_WIN = 0.1, 0.9, 20
TABLES = env("cheat", count=64, opponent="medium", players=2, plays=200)
SUIT_OF = np.array([[word[-1] == suit for suit in "CDHS"] for word in TABLES.words], float)
NAMED = np.array([[word == name for name in ("alone", "pass", "cheat", "extra")] for word in TABLES.words])


def parts(seen: Array) -> dict[str, Array]:
    return dict(
        zip(TABLES.layout, np.split(seen, np.cumsum([*TABLES.layout.values()]), axis=1), strict=False)
    )


def clues(seen: Array) -> Array:
    """For each table and word: what kind of word it is, times what is going on."""
    part = parts(seen)
    top = part["play"][:, :52]
    suit = np.where(part["suit"].any(axis=1, keepdims=True), part["suit"], top @ SUIT_OF[:52])
    kinds = np.dstack([suit @ SUIT_OF.T, np.broadcast_to(NAMED, (len(seen), *NAMED.shape))])
    going_on = [part["phase"], top.sum(axis=1), part["cards_laid"][:, 1], part["sizes"] == 0, part["pile"]]
    return np.concatenate([kinds * each[:, None, None] for each in np.column_stack(going_on).T], axis=2)


def pick(weights: Array, seen: Array, masks: Array, random: np.random.Generator) -> tuple[Array, Array]:
    """A word for each table, and the change of the weights that would make it likelier."""
    found = clues(seen)
    liking = np.where(masks, found @ weights, -np.inf)
    chances = np.exp(liking - liking.max(axis=1, keepdims=True))
    words = (liking + random.gumbel(size=liking.shape)).argmax(axis=1)
    usual = np.einsum("tw,twc->tc", chances / chances.sum(axis=1, keepdims=True), found)
    return words, found[np.arange(len(words)), words] - usual


def lead(seen: Array) -> Array:
    """In cards. Wins are too rare at first to learn from."""
    return 52 * np.diff(parts(seen)["sizes"])[:, 0]


def train() -> Array:
    (seen, _), random = TABLES.reset(seed=0), np.random.default_rng(0)
    weights, spread = np.zeros((2, clues(seen["observation"]).shape[2]))
    for lesson in range(1, LESSONS + 1):
        steps, ended = [], []
        for _ in range(STEPS_A_LESSON):
            before = lead(seen["observation"])
            words, change = pick(weights, seen["observation"], seen["action_mask"], random)
            seen, rewards, over, _, _ = TABLES.step(words)
            gain = np.where(over, WORTH_OF_A_WIN * rewards, lead(seen["observation"]) - before)
            steps.append((change, gain, over))
            ended += list(rewards[over] > 0)
        changes, gains, over = map(np.array, zip(*steps, strict=True))
        for step in reversed(range(STEPS_A_LESSON - 1)):
            gains[step] += DISCOUNT * gains[step + 1] * ~over[step]
        gradient = np.tensordot(gains - gains.mean(), changes)
        spread += (gradient**2 - spread) / min(lesson, 20)
        weights += LEARNING_RATE * gradient / (np.sqrt(spread) + 1e-3)
        if lesson % 10 == 0:
            print(f"lesson {lesson}: won {sum(ended)} of {len(ended)}", flush=True)
    return np.asarray(weights)


class Agent(PolicyBot):
    def choose(self, observation: Array, mask: Array) -> int:
        random = np.random.default_rng(self.random.getrandbits(32))
        return int(pick(np.load(WEIGHTS), observation[None], mask[None], random)[0][0])


if __name__ == "__main__":
    np.save(WEIGHTS, train())
    arena = "arena cheat train_agent:Agent medium --players 2 --games 200 --seed 1"
    subprocess.run([sys.executable, "-m", "truhla", *arena.split()], check=True, cwd=WEIGHTS.parent)
