"""What clubs cost as they grow: python -m benchmarks.clubs [--results N]

Pairing is timed in this process, beside networkx on the whole graph. The standings are read from SQLite.
"""

import statistics
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import networkx

from truhla.clubs import members, results, standings
from truhla.clubs.club import KEY, Club, Rights
from truhla.clubs.draft import Shelf
from truhla.clubs.field import Contender, Field
from truhla.clubs.pairing import draw
from truhla.clubs.scoring import WIN
from truhla.server.store import clubs as stored
from truhla.server.store.sqlite import SqliteStore

PLAYERS, ROUNDS, MEMBERS, AT_ONCE = 200, 9, 40, 1000


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def pairing() -> None:
    random, field, slowest = Random(1), [Contender(number) for number in range(PLAYERS)], 0.0
    for played in range(ROUNDS):
        began = time.perf_counter()
        tables = draw(Field("swiss", tuple(field), played, PLAYERS)).tables
        slowest = max(slowest, time.perf_counter() - began)
        for table in tables:
            share = random.choice((0, WIN // 2, WIN))
            for seat, entrant in enumerate(table):
                _, points, met, seats, _ = field[entrant]
                won = WIN - share if seat else share
                field[entrant] = Contender(entrant, points + won, (*met, table[1 - seat]), (*seats, seat))
    graph = networkx.Graph()
    pairs = ((one, other) for one, other in combinations(field, 2) if other.entrant not in one.met)
    graph.add_weighted_edges_from(
        (a.entrant, b.entrant, 10**6 - (a.points - b.points) ** 2) for a, b in pairs
    )
    whole = seconds(partial(networkx.max_weight_matching, graph, maxcardinality=True))
    print(
        f"the slowest of {ROUNDS} Swiss rounds of {PLAYERS}: {slowest:.2f} s, "
        f"{slowest / whole:.2f} of the whole graph"
    )


def chronicle(most: int) -> None:
    random = Random(1)
    with TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "clubs.db"))) as store:
        store.open()

        def perform(command: Callable[[Club], Any]) -> Any:
            def decide(shelf: Shelf) -> tuple[Club, Any]:
                club = Club(shelf, time.time(), random)
                club.rights = Rights([], organiser=True)
                return club, command(club)

            club, answer = stored.read(store, KEY, decide)
            assert club.blank or stored.commit(store, club)
            return answer

        def enter(club: Club) -> None:
            for _ in range(AT_ONCE):
                pair = random.sample(ids, 2)
                results.enter(club, random.choice(("draughts", "backgammon")), pair, pair[:1])

        perform(lambda club: members.found(club, "A club", "token"))
        ids = perform(lambda club: [members.join(club, f"Member {n}")["id"] for n in range(MEMBERS)])
        times = {}
        for count in range(AT_ONCE, most + 1, AT_ONCE):
            perform(enter)
            if count in (most // 10, most):
                times[count] = statistics.median(
                    seconds(partial(perform, standings.standings)) for _ in range(200)
                )
        assert sum(row["won"] for row in perform(standings.standings)["rows"]) == most
    few, many = times.values()
    print(
        f"standings: {few * 1000:.2f} ms with {most // 10:,} results, "
        f"and {many / few:.2f} times that with {most:,}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000, help="a multiple of 10,000")
    pairing()
    chronicle(parser.parse_args().results)


if __name__ == "__main__":
    main()
