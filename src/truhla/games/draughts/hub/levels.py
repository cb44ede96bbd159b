"""From the arguments of `level` to the limits of a search."""

import math
from collections.abc import Mapping

from truhla.core.errors import TruhlaError, quoted
from truhla.games.draughts.engine.engine import Limits

#: With no number of moves named, the time left is shared among this many.
MOVES_EXPECTED = 25
#: Seconds kept back for the answer to reach the other program.
LAG = 0.05
NAMES = ("depth", "nodes", "move-time", "time", "inc", "moves")


def limits_of(level: Mapping[str, str]) -> Limits:
    """No arguments mean a second a move."""
    numbers = {name: _number(name, level[name]) for name in NAMES if name in level}
    if "infinite" in level:
        return Limits()
    if not numbers.keys() - {"inc", "moves"}:
        return Limits(seconds=1.0)
    seconds = numbers.get("move-time", math.inf)
    if "time" in numbers:
        increment = numbers.get("inc", 0.0)
        left = numbers["time"] + increment - LAG  # the increment is added before the move
        share = left / (max(numbers.get("moves", 0), 0) or MOVES_EXPECTED) + increment
        seconds = min(seconds, share, 0.8 * left)
    counts = {name: int(numbers[name]) for name in ("depth", "nodes") if name in numbers}
    return Limits(seconds, **{name: max(count, 1) for name, count in counts.items()})


def _number(name: str, text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise TruhlaError(f"{name} must be a number, not {quoted(text)}")
    return number
