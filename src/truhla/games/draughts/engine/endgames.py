"""Looking up the exact endgames: one byte for each position of up to MOST_PIECES pieces.

The byte is 0 for a draw, and else one more than the plies to the end with best play, so it is even where the
side to move wins. It allows for a count against a lone king that starts at that position or later.
"""

from math import comb

import numpy as np

from truhla.engines.bits import lowest_bit, popcount
from truhla.engines.pointers import bytes_at
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.draws import MOST_KING_PLIES
from truhla.games.draughts.engine.table import WIN
from truhla.games.draughts.engine.workspace import MAN, Workspace

MOST_PIECES = 4
#: The score of a win that the limit on king moves might still spoil.
ALL_BUT_WON = 20 * MAN
_CHOOSE = np.array([[comb(n, k) for k in range(MOST_PIECES + 1)] for n in range(51)])


def size_of(board_size: int, most_pieces: int) -> int:
    return sum(comb(board_size**2 // 2, pieces) * 4**pieces for pieces in range(most_pieces + 1))


def first_index(space: Workspace, pieces: int) -> int:
    """Where the positions with so many pieces begin."""
    index = 0
    for fewer in range(pieces):
        index += int(_CHOOSE[popcount(space.board), fewer]) << 2 * fewer
    return index


def index_of(space: Workspace, position: Position) -> int:
    """By the number of pieces, then by their kinds, and then by the rank of the set of their squares."""
    own, enemy, kings = position
    left, pieces, rank, kinds = own | enemy, 0, 0, 0
    while left:
        bit = lowest_bit(left)
        left &= left - 1
        kinds |= ((enemy >> bit & 1) | (kings >> bit & 1) << 1) << 2 * pieces
        pieces += 1
        rank += _CHOOSE[popcount(space.board & (1 << bit) - 1), pieces]
    return first_index(space, pieces) + int(kinds * _CHOOSE[popcount(space.board), pieces]) + rank


def is_known(space: Workspace, position: Position) -> bool:
    return bool(popcount(position[0] | position[1]) <= space.endgame_pieces)


def exact_score(space: Workspace, position: Position, ply: int, king_plies: int, plies_left: int) -> int:
    plies = int(bytes_at(space.endgames)[index_of(space, position)]) - 1
    if plies < 0 or plies > plies_left:
        # Of two draws a player should take that with more pieces, where the rival can still go wrong.
        return int(space.keen * (popcount(position[0]) - popcount(position[1])))
    score = WIN - ply - plies if king_plies + plies <= MOST_KING_PLIES else ALL_BUT_WON - plies
    return score if plies % 2 else -score
