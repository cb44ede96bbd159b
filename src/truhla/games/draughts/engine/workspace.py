"""All that a search reads and writes, in one record, so that kernels pass it on as a single pointer."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from truhla.engines.jit import kernel
from truhla.games.draughts.engine.bits import square_bits

#: Kernels that allocate nothing are faster without Numba's reference counts.
lean = kernel(allocates=False)

MOST_PLIES = 128
MOST_MOVES = 4096
STACK = 8 * MOST_MOVES
#: Room before the root for the positions that can still be repeated.
PAST = 64
TABLE_BITS = 21
FEATURES = 107_000
MOST_ACTIVE = 80
MAN = 100
ENDLESS = 1 << 62

LAYOUT = np.dtype(
    [
        # The rules.
        ("board", "i8"),
        ("far_row", "i8"),
        ("flying", "?"),
        ("backward", "?"),
        ("most", "?"),
        ("limits_endings", "?"),
        ("king_value", "i8"),
        ("full_strength", "i8"),  # the number of pieces at the start
        # The course of a search.
        ("stopped", "?"),  # another thread may set it
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("best_move", "i8"),
        ("best_score", "i8"),
        ("age", "i8"),
        ("table_mask", "i8"),
        # By ply.
        ("keys", "i8", PAST + MOST_PLIES),
        ("king_plies", "i8", MOST_PLIES),  # since the last capture or move of a man
        ("plies_left", "i8", MOST_PLIES),  # until an ending against a lone king is drawn
        # The moves of all plies on the current line, and the order in which to try them.
        ("moves", "i8", STACK),
        ("order", "i8", STACK),
        ("history", "i2", 2 * 64 * 64),
        ("active", "u4", MOST_ACTIVE),
        ("weights", "i2", (FEATURES, 2)),
        ("table", "i8", 1 << TABLE_BITS),
    ],
    align=True,
)

#: A record with the fields of LAYOUT.
Workspace = Any


def create(options: Mapping[str, Any], table_bits: int = TABLE_BITS) -> Workspace:
    """A workspace for a game's options. Its weights are zero, so it counts material only."""
    size, flying = options["size"], options["kings"] == "flying"
    squares = square_bits(size)
    space = np.zeros(1, LAYOUT).view(np.recarray)[0]
    space.board = sum(squares)
    space.far_row = sum(squares[: size // 2])
    space.flying = flying
    space.backward = options["backward"]
    space.most = options["priority"] == "most"
    space.limits_endings = flying and size == 10
    space.king_value = 3 * MAN if flying else 3 * MAN // 2
    space.full_strength = len(squares) - size
    space.table_mask = (1 << table_bits) - 1
    space.node_limit = ENDLESS
    return space
