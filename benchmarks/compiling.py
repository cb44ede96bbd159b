"""How long the engines take to compile, beside an earlier release's: python benchmarks/compiling.py FOLDER"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

WARM_UP = """
import sys, time
from truhla.server.workers.jobs import warm_up
began = time.process_time()
warm_up(sys.argv[1])
print(time.process_time() - began)
"""


def seconds(project: Path, game: str) -> float:
    """The CPU time of a worker's first warm-up, with no kernel cached."""
    with TemporaryDirectory() as cache:
        environment = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONPATH": str(project.resolve() / "src")}
        return float(subprocess.check_output([sys.executable, "-c", WARM_UP, game], env=environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, metavar="FOLDER", help="a checkout of that release")
    projects = Path(__file__).parents[1], parser.parse_args().released
    for game in ("draughts", "backgammon"):
        ours, released = (seconds(project, game) for project in projects)
        print(f"{game}: {ours:.1f} s, the release {released:.1f} s: {ours / released:.2f}x")


if __name__ == "__main__":
    main()
