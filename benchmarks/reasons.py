"""Which reasons the hints give, at the choices of seeded games.

python benchmarks/reasons.py [--hints N] [--level LEVEL] [GAME ...]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from time import process_time

import truhla
from truhla.bots import coach
from truhla.bots.playout import playout
from truhla.bots.reasons import why
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import CHANCE, Json
from truhla.records import split_step
from truhla.registry import game_classes

#: One choice in so many is taken, so that the hints come from many games.
EVERY = 5


def choices(game: Game) -> Iterator[Observation]:
    """What each seat knew when it had a choice, in seeded games between medium bots."""
    for seed in count():
        state = game.start()
        seen: list[list[Json]] = [[] for _ in range(game.players)]
        for following in playout(game, ["medium"] * game.players, seed):
            seat, _ = split_step(following.last)
            if seat != CHANCE and len(state.actions(seat)) > 1:
                yield Observation.of(state, seat, list(seen[seat]))
            for each, events in enumerate(seen):
                events += following.events(each)
            state = following


def measure(game: Game, hints: int, level: str) -> str:
    codes: Counter[str] = Counter()
    slowest = 0.0
    for seed, observation in enumerate(islice(choices(game), 0, hints * EVERY, EVERY)):
        action, began = coach.hint(observation, seed, level), process_time()
        codes[why(observation, action).code] += 1
        slowest = max(slowest, process_time() - began)
    unknown = codes.pop("unknown", 0) / hints
    common = ", ".join(f"`{code}` {times / hints:.0%}" for code, times in codes.most_common(3))
    return f"| {game.id} | {game.rules} | {unknown:.0%} | {len(codes)} | {common} | {slowest * 1000:.0f} ms |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--hints", type=int, default=400, help="for each preset")
    parser.add_argument("--level", default="expert")
    asked = parser.parse_args()
    print("| game | rules | no reason | kinds | the commonest | slowest reason |\n|---|---|---|---|---|---|")
    for kind in game_classes():
        if kind.has_choices and kind.id in (asked.games or [kind.id]):
            for rules in kind.presets:
                print(measure(truhla.load(kind.id, rules=rules), asked.hints, asked.level), flush=True)


if __name__ == "__main__":
    main()
