"""Random legal play in one environment, for benchmarks/environments.py, which runs each in its own process.

python environment_loops.py KIND GAME SECONDS SETTINGS_AS_JSON

It imports only what its kind needs, so the same file drives the released commit's adapter.
"""

import json
import resource
import sys
from collections.abc import Callable, Iterator
from random import Random
from time import perf_counter, process_time
from typing import Any

import numpy as np

#: After each slice of work, the steps taken and the games finished in it.
Slices = Iterator[tuple[int, int]]
SLICE = 200


def adapter(game: str, **settings: Any) -> Slices:
    from truhla.lab.pettingzoo import env

    table, random = env(game, **settings), Random(1)
    table.reset(seed=1)
    while True:
        games = 0
        for _ in range(SLICE):
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                games += 1
                table.reset()
                seen = table.last()[0]
            table.step(random.choice(seen["action_mask"].nonzero()[0]))
        yield SLICE, games


def vector(game: str, count: int = 1024, **settings: Any) -> Slices:
    from truhla.lab.vector import env

    tables = env(game, count=count, opponent=None, copy=False, **settings)
    tables.reset(seed=1)
    while True:
        _, _, terminated, _, _ = tables.step(tables.random_words())
        yield count, int(np.count_nonzero(terminated))


def openspiel(game: str) -> Slices:
    import pyspiel

    rules, random = pyspiel.load_game(game), Random(1)
    while True:
        state, steps = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, chances)[0])
            else:
                np.array(state.observation_tensor(), np.float32)
                legal, mask = state.legal_actions(), np.zeros(rules.num_distinct_actions(), np.int8)
                mask[legal] = 1
                state.apply_action(random.choice(legal))
                steps += 1
        yield steps, 1


def pgx(game: str, count: int = 1024) -> Slices:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    rules = pgx.make(game)
    step = jax.vmap(auto_reset(rules.step, rules.init))

    def advance(state: Any, key: Any) -> tuple[Any, Any]:
        key, choosing, throwing = jax.random.split(key, 3)
        return step(
            state, act_randomly(choosing, state.legal_action_mask), jax.random.split(throwing, count)
        ), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(rules.init))(jax.random.split(key, count))
    while True:
        state, key = compiled(state, key)
        np.asarray(state.observation), np.asarray(state.legal_action_mask)
        yield count, int(np.count_nonzero(np.asarray(state.terminated)))


def rlcard(game: str) -> Slices:
    import rlcard

    table, random = rlcard.make(game, config={"seed": 1}), Random(1)
    while True:
        (seen, _), steps = table.reset(), 0
        while not table.is_over():
            legal, mask = list(seen["legal_actions"]), np.zeros(table.num_actions, np.int8)
            mask[legal] = 1
            seen, _ = table.step(random.choice(legal))
            steps += 1
        yield steps, 1


KINDS: dict[str, Callable[..., Slices]] = {
    each.__name__: each for each in (adapter, vector, openspiel, pgx, rlcard)
}


def measure(slices: Slices, seconds: float, warm_games: int) -> dict[str, float]:
    """Tables that start together also end together at first, so the first games are not counted."""
    next(slices)
    while warm_games > 0:
        warm_games -= next(slices)[1]
    steps = games = 0
    began, cpu = perf_counter(), process_time()
    while process_time() - cpu < seconds:
        more_steps, more_games = next(slices)
        steps, games = steps + more_steps, games + more_games
    spent = {"cpu": process_time() - cpu, "wall": perf_counter() - began}
    return {"steps": steps, "games": games, **spent, "kB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}


if __name__ == "__main__":
    kind, game, seconds, settings = sys.argv[1:]
    options = json.loads(settings)
    warm_games = options.pop("warm_games", 0)
    print(json.dumps(measure(KINDS[kind](game, **options), float(seconds), warm_games)))
