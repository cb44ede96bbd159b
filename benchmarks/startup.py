"""How long `truhla --help` takes, beside a Python that only imports Typer.

python benchmarks/startup.py [--runs 20]
"""

import argparse
import subprocess
import sys
from statistics import median
from time import perf_counter

COMMANDS = {"import typer": ["-c", "import typer"], "truhla --help": ["-m", "truhla", "--help"]}


def seconds(arguments: list[str]) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    rounds = [list(map(seconds, COMMANDS.values())) for _ in range(parser.parse_args().runs)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, taken in zip(COMMANDS, medians, strict=True):
        print(f"{name:14} {taken:.3f} s  {taken / medians[0]:.2f}x")


if __name__ == "__main__":
    main()
