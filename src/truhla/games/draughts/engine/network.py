"""A small network that adds to the patterns what no window can see, such as a breakthrough or a lost tempo.

Its inputs are the four kinds of piece on each bit. Searched positions follow each other closely, so its first
layer is only updated for the pieces that differ from the last position of the same side.
"""

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import lowest_bit
from truhla.engines.dense import Floats, layers
from truhla.engines.jit import kernel
from truhla.engines.vectors import LANES, positive_lanes, row_adder
from truhla.games.draughts.engine.bits import WIDTH, Position
from truhla.games.draughts.engine.workspace import NETWORK, Workspace

_, WIDE, NARROW, _ = NETWORK
_add_wide, _add_narrow = row_adder(LANES), row_adder(NARROW)
#: Multiples of this add up exactly, so that a score does not depend on the positions before it.
_GRAIN = 2.0**-12


def install(space: Workspace, weights: Floats) -> None:
    first, second, third = layers(weights, NETWORK)
    first = np.rint(first / _GRAIN) * _GRAIN
    space.first[:], space.second[:], space.third[:] = first[:-1], second, third[:, 0]
    space.sums[:], space.summed[:] = first[-1], 0


def _kinds(position: Position) -> tuple[int, int, int, int]:
    own, enemy, kings = position
    return own & ~kings, enemy & ~kings, own & kings, enemy & kings


@kernel(allocates=False, fastmath=True)
def log_odds(space: Workspace, position: Position, side: int) -> float:
    """What the network adds to the log of the odds. Either `side`, 0 or 1, gives the same."""
    rows, factors, sums, listed = space.rows, space.factors, space.sums[side], np.uint64(0)
    for kind, pieces in enumerate(_kinds(position)):
        changed = pieces ^ space.summed[side, kind]
        space.summed[side, kind] = pieces
        while changed:
            bit = lowest_bit(changed)
            changed &= changed - 1
            rows[listed], factors[listed] = kind * WIDTH + bit, 2 * (pieces >> bit & 1) - 1
            listed += np.uint64(1)
    _add_wide(sums, sums, space.first, rows, factors, listed)
    listed = np.uint64(0)
    for start in range(0, WIDE, LANES):
        active = positive_lanes(sums, start)
        while active:
            lane = np.uint64(start + lowest_bit(active))
            active &= active - 1
            rows[listed], factors[listed] = lane, sums[lane]
            listed += np.uint64(1)
    _add_narrow(space.hidden, space.second[WIDE], space.second, rows, factors, listed)
    total = space.third[NARROW]
    for unit in range(NARROW):
        total += max(space.hidden[unit], np.float32(0)) * space.third[unit]
    return float(total)


def inputs_of(own: NDArray[np.int64], enemy: NDArray[np.int64], kings: NDArray[np.int64]) -> Floats:
    """Every input of many positions, as learning needs them."""
    kinds = np.stack(_kinds((own, enemy, kings)), axis=1).astype("<i8").view(np.uint8)  # type: ignore[arg-type]
    bits = np.unpackbits(kinds.reshape(len(own), 4, 8), axis=2, count=WIDTH, bitorder="little")
    return bits.reshape(len(own), -1).astype(np.float32)
