"""All that a search reads and writes, in one record, so that kernels pass it on as a single pointer."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from truhla.engines.jit import kernel
from truhla.engines.vectors import aligned_zeros
from truhla.games.draughts.engine.bits import WIDTH, square_bits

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
#: The widths of the network's layers.
NETWORK = (4 * WIDTH, 256, 32, 1)
MAN = 100
ENDLESS = 1 << 62

LAYOUT = np.dtype(
    [
        # The network, and for each side the pieces that its first sums are of. These start on a cache line.
        ("first", "f4", NETWORK[:2]),
        ("second", "f4", (NETWORK[1] + 1, NETWORK[2])),
        ("sums", "f4", (2, NETWORK[1])),
        ("hidden", "f4", NETWORK[2]),
        ("third", "f4", NETWORK[2] + 1),
        ("summed", "i8", (2, 4)),
        ("rows", "i8", NETWORK[1]),
        ("factors", "f4", NETWORK[1]),
        # The rules.
        ("board", "i8"),
        ("far_row", "i8"),
        ("flying", "?"),
        ("backward", "?"),
        ("most", "?"),
        ("limits_endings", "?"),
        ("king_value", "i8"),
        ("full_strength", "i8"),  # the number of pieces at the start
        # See `Tuning`.
        *((name, "i8") for name in ("probe_from", "probe_margin", "probe_slope", "threats", "doubt")),
        # The addresses of what all threads of a search share, and its size.
        ("table", "i8"),
        ("table_mask", "i8"),
        ("endgames", "i8"),
        ("endgame_pieces", "i8"),
        # The course of a search.
        ("keen", "?"),  # it plays a game, and does not only judge
        ("stopped", "?"),  # another thread may set it
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("best_move", "i8"),
        ("best_score", "i8"),
        ("age", "i8"),
        # By ply.
        ("keys", "i8", PAST + MOST_PLIES),
        ("king_plies", "i8", MOST_PLIES),  # since the last capture or move of a man
        ("plies_left", "i8", MOST_PLIES),  # until an ending against a lone king is drawn
        # The moves of all plies on the current line, and the order in which to try them.
        ("moves", "i8", STACK),
        ("order", "i8", STACK),
        ("history", "i2", 2 * 64 * 64),
        # What the network has said of recent positions.
        ("verdicts", "i8", 1 << 16),
        ("active", "u4", MOST_ACTIVE),
        ("weights", "i2", (FEATURES, 2)),
    ],
    align=True,
)

#: A record with the fields of LAYOUT.
Workspace = Any


def create(options: Mapping[str, Any]) -> Workspace:
    """A workspace for a game's options. It can list and play moves: `Engine` fits it out for a search."""
    size, flying = options["size"], options["kings"] == "flying"
    squares = square_bits(size)
    space = aligned_zeros(LAYOUT.itemsize).view(LAYOUT).view(np.recarray)[0]
    space.board = sum(squares)
    space.far_row = sum(squares[: size // 2])
    space.flying = flying
    space.backward = options["backward"]
    space.most = options["priority"] == "most"
    space.limits_endings = flying and size == 10
    space.king_value = 3 * MAN if flying else 3 * MAN // 2
    space.full_strength = len(squares) - size
    space.node_limit = ENDLESS
    return space
