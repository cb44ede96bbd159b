"""The endgames on disk. The first engine to need them orders them, and plays on without them meanwhile."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from truhla.games.draughts.engine.endgames import MOST_PIECES, size_of
from truhla.games.draughts.engine.retrograde import solve


def path_for(options: Mapping[str, Any]) -> Path:
    rules = "-".join(str(options[name]).lower() for name in ("size", "kings", "backward", "priority"))
    return user_cache_path("truhla", appauthor=False) / f"endgames-{MOST_PIECES}-{rules}.npy"


def fetch(options: Mapping[str, Any]) -> NDArray[np.uint8] | None:
    """The table, if it is ready."""
    if os.environ.get("TRUHLA_ENDGAMES") == "off":
        return None
    table = _read(options)
    if table is None:
        _order(json.dumps(dict(options)))
    return table


def compute(options: Mapping[str, Any]) -> None:
    """Unless it is there already. Of several processes, one computes it and the others wait."""
    path = path_for(options)
    with FileLock(path.with_suffix(".lock")):
        if _read(options) is None:
            unfinished = path.with_suffix(".part.npy")
            np.save(unfinished, solve(options, MOST_PIECES))
            unfinished.replace(path)


def _read(options: Mapping[str, Any]) -> NDArray[np.uint8] | None:
    """A damaged file counts as none, and so is computed again."""
    with suppress(OSError, ValueError, EOFError):
        table: NDArray[np.uint8] = np.load(path_for(options), mmap_mode="r")
        if table.shape == (size_of(options["size"], MOST_PIECES),):
            return table
    return None


@cache
def _order(options: str) -> subprocess.Popen[bytes]:
    """Once in a process' life. The helper is silent, since Hub owns the streams."""
    silent = subprocess.DEVNULL
    return subprocess.Popen(
        [sys.executable, "-m", __name__, options], stdin=subprocess.PIPE, stdout=silent, stderr=silent
    )


def _end_with_the_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    compute(json.loads(sys.argv[1]))
