"""What hard files cost to read, at the usual size and at ten times that: python -m benchmarks.files

Each is read in a process of its own. The peer is the same reader on a tenth of the input: the cost should
grow no faster than the job.
"""

import resource
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from time import process_time

import truhla
from truhla import Observation, RecordError, bots, formats
from truhla.bots.playout import play
from truhla.games.draughts.rules import Draughts

#: The usual size of a large file, in bytes. Ten times this is just under the limit.
USUAL = 1_590_000
#: White's kings have 2,379 routes here.
MAZE = "W:WK1,K4,K6,K15,K45,K46,K48,K50:BK11,K12,K13,K14,K21,K24,K28,K31,K34,K38,K41,K44"


def filled(start: str, piece: str, end: str, scale: int) -> str:
    return start + piece * (scale * USUAL // len(piece)) + end


def club_games(scale: int) -> str:
    game = truhla.load("draughts", rules="international")
    records = [truhla.record(game, play(game, ["easy", "easy"], seed).steps) for seed in range(40)]
    return filled("", formats.write(records, "pdn") + "\n", "", scale)


def maze_games(scale: int) -> str:
    """Every other game has a short capture that is ambiguous or illegal."""
    routes = [move.route for move in Draughts().position(MAZE).routes[::7]]
    moves = ("x".join(map(str, each)) for route in routes for each in (route, (route[0], route[-1])))
    return "".join(f'[FEN "{MAZE}"]\n1. {move} *\n\n' for move in islice(cycle(moves), 100 * scale))


FILES: dict[str, Callable[[int], str]] = {
    "open tags": partial(filled, '[Event "x"]\n', '[a "', ""),
    "escapes": partial(filled, '[Event "', '\\"', '"]'),
    "deep comment": partial(filled, "1. 32-28 " + "(" * 99 + "{", "a ", "}" + ")" * 99),
    "deep comments": partial(filled, "1. 32-28 " + "(" * 99, "{" + "a " * 200 + "}", ")" * 99),
    "club games": club_games,
    "maze": maze_games,
}


def reading(name: str, scale: int, most_games: int) -> tuple[float, str]:
    data = FILES[name](scale).encode()
    began = process_time()
    try:
        games = Counter(isinstance(game, dict) for game in islice(formats.read(data), most_games))
        outcome = f"{games[True]:,} games read, {games[False]:,} refused"
    except RecordError as error:
        outcome = str(error)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return process_time() - began, f"{megabytes} MB; {outcome}"


def answering(level: str) -> float:
    began = process_time()
    state = Draughts().position(MAZE)
    bots.create(state.game, level, 0, seed=0).act(Observation.of(state, 0))
    return process_time() - began


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=5000, help="the most to read of a file, as the server does"
    )
    most_games = parser.parse_args().games
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name in FILES:
            usual, _ = pool.submit(reading, name, 1, most_games).result()
            large, outcome = pool.submit(reading, name, 10, most_games).result()
            print(f"{name}: {usual:.2f} s, and {large:.2f} s for ten times as much; {outcome}", flush=True)
        for level in ("easy", "medium", "hard"):
            print(f"{level} in the maze: {pool.submit(answering, level).result():.2f} s")


if __name__ == "__main__":
    main()
