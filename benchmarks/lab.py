"""How simulation scales: with cores, on a Dask cluster, and with the number of games.

    python benchmarks/lab.py [cores] [dask] [games] [--games N] [--repeats N]

Each ratio compares runs that follow one another, and is the median of the repeats.
"""

import argparse
import json
import os
import subprocess
import sys
from statistics import median
from time import perf_counter
from typing import Any

import truhla
from truhla.lab.simulation import simulate

GAME = truhla.load("goose", players=4, rules="dutch")


def timed(games: int, **where: Any) -> tuple[float, dict[str, Any]]:
    began = perf_counter()
    summary = simulate(GAME, games, seed=1, **where).summary()
    return perf_counter() - began, summary


def compare(title: str, games: int, repeats: int, base: dict[str, Any], other: dict[str, Any]) -> None:
    ratios = []
    for _ in range(repeats):
        (before, expected), (after, found) = timed(games, **base), timed(games, **other)
        if found != expected:
            sys.exit("the same seed gave two results")
        ratios.append(before / after)
        print(f"  {games / after:,.0f} games a second against {games / before:,.0f}", flush=True)
    print(f"{title}: {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})", flush=True)


def cores(games: int, repeats: int) -> None:
    compare("two cores against one (target 1.8x)", games, repeats, {"workers": 1}, {"workers": 2})


def dask(games: int, repeats: int) -> None:
    """The cluster is already running, as a real one would be. Connecting to it is timed."""
    from distributed import LocalCluster

    unseen = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", scheduler_kwargs=unseen
    ) as cluster:
        there = {"scheduler": cluster.scheduler_address}
        timed(20, **there)
        compare(
            "two Dask workers against the local pool (target 0.8x)", games, repeats, {"workers": 2}, there
        )


def command(games: int) -> tuple[float, int]:
    """The seconds and the peak memory of the whole command, in its largest process."""
    words = f"-m truhla simulate goose --players 4 --rules dutch --seed 1 --json --games {games}"
    began = perf_counter()
    with subprocess.Popen([sys.executable, *words.split()], stdout=subprocess.PIPE) as process:
        assert process.stdout
        played = json.load(process.stdout)["games"]
        usage = os.wait4(process.pid, 0)[2]
    assert played == games
    return perf_counter() - began, usage.ru_maxrss


def more_games(games: int, repeats: int) -> None:
    times, memories = [], []
    for _ in range(repeats):
        (short, little), (long, much) = command(games // 4), command(10 * (games // 4))
        times.append(long / short)
        memories.append(much / little)
        print(f"  {games // 4:,} games in {short:.1f} s, ten times as many in {long:.1f} s", flush=True)
    print(
        f"ten times the games: {median(times):.2f}x the time (target 11x), {median(memories):.2f}x the memory"
    )


def main() -> None:
    # A child's peak memory starts from its parent's, so that section goes first, while this process is small.
    sections = {"games": more_games, "cores": cores, "dask": dask}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(sections)}; default: all")
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    for name, section in sections.items():
        if name in (arguments.sections or sections):
            section(arguments.games, arguments.repeats)


if __name__ == "__main__":
    main()
