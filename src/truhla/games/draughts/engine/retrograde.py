"""Solving the endgames backwards, from the positions that are over, one ply further in each pass."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import popcount
from truhla.games.draughts.engine.bits import DIAGONALS, Position, flight, passed, square_bits, step, turned
from truhla.games.draughts.engine.draws import plies_allowed
from truhla.games.draughts.engine.endgames import first_index, index_of, size_of
from truhla.games.draughts.engine.moves import add_captures, add_steps, play
from truhla.games.draughts.engine.workspace import Workspace, create, lean

Bytes = NDArray[np.uint8]


def solve(options: Mapping[str, Any], most_pieces: int) -> Bytes:
    """The table that `endgames` describes."""
    space, bits = create(options), np.array(square_bits(options["size"]))
    table = np.zeros(size_of(options["size"], most_pieces), np.uint8)
    #: For an open position, how many of its moves are not yet known to lose.
    hopes = np.zeros_like(table)
    for pieces in range(1, most_pieces + 1):
        sets = _sets(bits, pieces)
        _begin(space, sets, table, hopes)
        plies = 0
        while plies < table.max():
            _go_back(space, sets, table, hopes, plies)
            plies += 1
    return table


def _sets(bits: NDArray[np.int64], pieces: int) -> NDArray[np.int64]:
    """Every set of so many squares, in the order of their ranks."""
    sets = np.zeros(1, np.int64)
    for _ in range(pieces):
        sets = np.concatenate([sets[sets < bit] | bit for bit in bits])
    return sets


def _position(squares: int, kinds: int) -> Position:
    left, enemy, kings = squares, 0, 0
    while left:
        piece = left & -left
        left ^= piece
        enemy |= piece if kinds & 1 else 0
        kings |= piece if kinds & 2 else 0
        kinds >>= 2
    return squares ^ enemy, enemy, kings


def _settle(space: Workspace, position: Position, table: Bytes, index: int, plies: int) -> None:
    if plies <= plies_allowed(space, position):
        table[index] = plies + 1


@lean
def _begin(space: Workspace, sets: NDArray[np.int64], table: Bytes, hopes: Bytes) -> None:
    """Settle what is over, and the captures, which lead to fewer pieces. Count the moves of the rest."""
    pieces = popcount(sets[0])
    for offset in range(len(sets) << 2 * pieces):
        own, enemy, kings = position = _position(sets[offset % len(sets)], offset // len(sets))
        if not enemy or (own & space.far_row | enemy & turned(space.far_row)) & ~kings:
            continue
        index, captures = first_index(space, pieces) + offset, add_captures(space, position, 0)
        if not captures:
            hopes[index] = add_steps(space, position, 0)
            table[index] = hopes[index] == 0
            continue
        fastest_win, slowest_loss, can_draw = 0, 0, False
        for capture in range(captures):
            plies = int(table[index_of(space, play(space, position, space.moves[capture]))])
            if plies % 2:
                fastest_win = min(fastest_win or plies, plies)
            slowest_loss, can_draw = max(slowest_loss, plies), can_draw or not plies
        if fastest_win or not can_draw:
            _settle(space, position, table, index, fastest_win or slowest_loss)


@lean
def _go_back(space: Workspace, sets: NDArray[np.int64], table: Bytes, hopes: Bytes, plies: int) -> None:
    """Take back each step that leads to a position which ends in so many plies."""
    pieces = popcount(sets[0])
    first = first_index(space, pieces)
    for offset in range(len(sets) << 2 * pieces):
        if table[first + offset] != plies + 1:
            continue
        position = passed(_position(sets[offset % len(sets)], offset // len(sets)))
        own, enemy, kings = position
        movers = own
        while movers:
            piece = movers & -movers
            movers ^= piece
            as_man, as_king = _origins(space, position, piece)
            for origins, crowned in ((as_man, False), (as_king, True)):
                while origins:
                    origin = origins & -origins
                    origins ^= origin
                    before = own ^ piece | origin, enemy, kings & ~piece | (origin if crowned else 0)
                    index = index_of(space, before)
                    if hopes[index]:
                        hopes[index] = hopes[index] - 1 if plies % 2 else 0
                        if not hopes[index]:
                            _settle(space, before, table, index, plies + 1)


def _origins(space: Workspace, position: Position, piece: int) -> tuple[int, int]:
    """The squares from which a piece can have stepped here: as a man, and as a king."""
    own, enemy, kings = position
    empty, as_man, as_king = space.board ^ own ^ enemy, 0, 0
    for diagonal in DIAGONALS:
        if diagonal > 0 and piece & (~kings | space.far_row):
            as_man |= step(piece, diagonal) & empty
        if piece & kings:
            as_king |= flight(piece, diagonal, empty) if space.flying else step(piece, diagonal) & empty
    return as_man, as_king
