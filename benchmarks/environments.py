"""The environments beside their peers: python -m benchmarks.environments [SECTION...] [--released FOLDER]

Play is random and legal, and every observation and mask is delivered as a NumPy array. Each measurement has
its own process. `adapter` needs a checkout of the release to compare with.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import truhla

LOOPS = Path(__file__).with_name("environment_loops.py")
CUBELESS: dict[str, Any] = {"rules": "standard", "cube": False}
#: JAX would otherwise use every core. It is counted by CPU time all the same.
ONE_THREAD = {"XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false", "OPENBLAS_NUM_THREADS": "1"}


def run(
    kind: str, game: str, seconds: float, source: Path | None = None, **settings: Any
) -> dict[str, float]:
    command = [sys.executable, str(LOOPS), kind, game, str(seconds), json.dumps(settings)]
    environment = os.environ | ONE_THREAD | ({"PYTHONPATH": str(source)} if source else {})
    measured: dict[str, float] = json.loads(
        subprocess.check_output(command, env=environment).splitlines()[-1]
    )
    return measured


def compare(title: str, unit: str, ours: dict[str, float], theirs: dict[str, float], by: str = "cpu") -> None:
    own, other = ours[unit] / ours[by], theirs[unit] / theirs[by]
    print(f"{title}: {own:,.0f} against {other:,.0f} {unit} a second, {own / other:.2f} times", flush=True)


def peers(args: Namespace) -> None:
    seconds = args.seconds
    ours = run("vector", "backgammon", seconds, warm_games=1024, **CUBELESS)
    compare("backgammon, OpenSpiel", "games", ours, run("openspiel", "backgammon", seconds))
    compare("backgammon, pgx", "games", ours, run("pgx", "backgammon", 3 * seconds, warm_games=1024))
    ours = run("vector", "draughts", seconds, rules="czech")
    compare("Czech draughts, OpenSpiel's checkers", "steps", ours, run("openspiel", "checkers", seconds))
    compare(
        "Manille, RLCard's bridge",
        "steps",
        run("vector", "manille", seconds),
        run("rlcard", "bridge", seconds),
    )


def threads(args: Namespace) -> None:
    for game, settings in (("backgammon", CUBELESS), ("draughts", {"rules": "czech"}), ("manille", {})):
        two, one = (run("vector", game, args.seconds * n, count=8192, threads=n, **settings) for n in (2, 1))
        compare(f"{game}, two threads against one", "steps", two, one, by="wall")


def memory(args: Namespace) -> None:
    long, short = (run("vector", "backgammon", times * args.seconds / 3, **CUBELESS) for times in (10, 1))
    print(
        f"{long['steps'] / short['steps']:.1f} times the steps: "
        f"{long['kB'] / short['kB']:.2f} times the memory"
    )


def adapter(args: Namespace) -> None:
    for game in truhla.catalog():
        ours, released = (
            run("adapter", game, args.seconds / 2, each) for each in (None, args.released / "src")
        )
        compare(f"{game}, the release's adapter", "steps", ours, released)


SECTIONS = {section.__name__: section for section in (peers, threads, memory, adapter)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--seconds", type=float, default=3, help="of CPU time for each measurement")
    parser.add_argument("--released", type=Path, metavar="FOLDER")
    args = parser.parse_args()
    available = [name for name in SECTIONS if name != "adapter" or args.released]
    if set(args.sections) - set(available):
        parser.error(f"the sections are {', '.join(SECTIONS)}; the last needs --released")
    for name in args.sections or available:
        SECTIONS[name](args)


if __name__ == "__main__":
    main()
