"""How fast the referees play random games. Times are CPU time, on one core.

python benchmarks/rules.py [steps] [draughts] [war] [--seconds S]
"""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time

import truhla
from truhla.records import split_step
from truhla.registry import game_class

# benchmarks/draughts.py would shadow py-draughts' module of the same name.
sys.path.sort(key=lambda folder: Path(folder).resolve() == Path(__file__).resolve().parent)
StandardBoard = import_module("draughts").StandardBoard

#: Plays one random game, and returns its number of steps.
Player = Callable[[Random], int]
ROUNDS = 5


def random_step(state: truhla.State, random: Random) -> truhla.State:
    """List the actions of every seat that may act, or the chances, and take one."""
    actors = state.actors
    if actors == (truhla.CHANCE,):
        outcomes, weights = zip(*state.chances(), strict=True)
        return state.apply(truhla.CHANCE, random.choices(outcomes, weights)[0])
    seat = actors[0] if len(actors) == 1 else random.choice(list(filter(state.actions, actors)))
    return state.apply(seat, random.choice(state.actions(seat)))


def ours(game: truhla.Game) -> Player:
    def play(random: Random) -> int:
        state, steps = game.start(), 0
        while not state.result:
            state, steps = random_step(state, random), steps + 1
        return steps

    return play


def py_draughts(random: Random) -> int:
    """Its usual loop, like ours. `game_over` lists the moves once more."""
    board, steps = StandardBoard(), 0
    while not board.game_over:
        board.push(random.choice(board.legal_moves))
        steps += 1
    return steps


def py_draughts_at_best(random: Random) -> int:
    """Its fastest loop, which lists the moves only once a ply."""
    board, steps = StandardBoard(), 0
    while (moves := board.legal_moves) and not board.is_draw:
        board.push(random.choice(moves))
        steps += 1
    return steps


def seconds_a_step(players: list[Player], seconds: float) -> list[float]:
    """The players take turns, so that a busy moment of the machine falls on all alike."""
    random, spent, steps = Random(1), [0.0] * len(players), [0] * len(players)
    for turn in range(1, ROUNDS + 1):
        for index, play in enumerate(players):
            while spent[index] < seconds * turn / ROUNDS:
                began = process_time()
                steps[index] += play(random)
                spent[index] += process_time() - began
    return [time / count for time, count in zip(spent, steps, strict=True)]


def steps(seconds: float) -> None:
    games = [
        truhla.load(game, rules=rules) for game in truhla.catalog() for rules in game_class(game).presets
    ]
    games.append(truhla.load("cheat", players=2))  # the biggest hands, and so the longest lists
    peer, *times = seconds_a_step([py_draughts, *map(ours, games)], seconds)
    print(f"{'game':12}{'preset':15}{'players':>7}{'ms a step':>11}{'speed / py-draughts':>21}")
    for game, time in zip(games, times, strict=True):
        print(f"{game.id:12}{game.rules:15}{game.players:7}{time * 1000:11.4f}{peer / time:21.2f}")
    print(f"{'py-draughts':12}{'international':15}{2:7}{peer * 1000:11.4f}")


def draughts(seconds: float) -> None:
    game = truhla.load("draughts", rules="international")
    own, *peers = seconds_a_step([ours(game), py_draughts, py_draughts_at_best], 3 * seconds)
    print(f"international draughts: {1 / own:,.0f} moves a second")
    for loop, peer in zip(("usual", "fastest"), peers, strict=True):
        print(f"  {peer / own:.2f}x py-draughts in its {loop} loop ({1 / peer:,.0f})")


def long_war(length: int) -> list[truhla.State]:
    """Few games last this long, so one that ends is taken back a little and played on with other luck."""
    random, states = Random(1), [truhla.load("war").start()]
    while len(states) <= length:
        states.append(random_step(states[-1], random))
        if states[-1].result:
            del states[max(1, len(states) - random.randrange(1, 400)) :]
    return states


def war(seconds: float) -> None:
    states = long_war(10_000)
    taken = [split_step(state.last) for state in states[1:]]
    best = dict.fromkeys(range(0, len(taken), 1000), float("inf"))
    for _ in range(ROUNDS):
        state = states[0]
        for first in best:
            began = process_time()
            for seat, action in taken[first : first + 1000]:
                _ = state.actions(seat) or state.chances()
                state = state.apply(seat, action)
            best[first] = min(best[first], process_time() - began)
    print("one War of 10,000 steps, ms a step in each thousand:", *(f"{time:.4f}" for time in best.values()))


def main() -> None:
    sections = {"steps": steps, "draughts": draughts, "war": war}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(sections))
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each game (default 1)")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()!r}; the sections are {', '.join(sections)}")
    if not arguments.seconds > 0:
        parser.error("--seconds must be more than 0")
    for name in arguments.sections or sections:
        sections[name](arguments.seconds)


if __name__ == "__main__":
    main()
