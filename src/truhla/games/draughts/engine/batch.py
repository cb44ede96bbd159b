"""Draughts for the vector environment. The table holds the position as the side to move sees it."""

from typing import Any, NamedTuple

import numpy as np

from truhla.core.game import Game
from truhla.engines.batch import (
    COMMON,
    Features,
    Mask,
    Numbers,
    Sheet,
    Table,
    any_word,
    finish,
    mark_mapped,
    run,
)
from truhla.engines.jit import kernel
from truhla.games.draughts.engine.bits import Position, square_bits
from truhla.games.draughts.engine.draws import MOST_KING_PLIES, UNLIMITED, advance_counts
from truhla.games.draughts.engine.moves import add_moves, play
from truhla.games.draughts.engine.routes import next_jump
from truhla.games.draughts.engine.workspace import Workspace, create

LONGEST_ROUTE = 24
LONGEST_HUNT = 32

_NUMBERS = ("own", "enemy", "kings", "turn", "king_plies", "plies_left", "repeats", "picked", "jumped")
TABLE = np.dtype(
    [
        *((name, "i8") for name in _NUMBERS),
        ("offered", "i8"),  # the squares that may be picked next
        ("route", "i8", LONGEST_ROUTE),
        *COMMON,
        ("earlier", "i8", (MOST_KING_PLIES, 3)),
    ],
    align=True,
)


class Kit(NamedTuple):
    space: Workspace
    start: Position
    #: By the side to move: each word's square as a set, and each bit's word.
    squares: Numbers
    words: Numbers


def kit_for(game: Game) -> Kit:
    size = int(game.options["size"])
    bits, men = square_bits(size), size // 2 * (size // 2 - 1)
    words = np.zeros((2, 64), np.int64)
    for word, bit in enumerate(bits):
        words[:, bit.bit_length() - 1] = word, len(bits) - 1 - word
    start = sum(bits[-men:]), sum(bits[:men]), 0
    return Kit(create(game.options), start, np.array([bits, bits[::-1]]), words)


def _begin(kit: Kit, table: Table) -> None:
    table.own, table.enemy, table.kings = kit.start
    table.seat = table.turn = table.king_plies = table.repeats = table.picked = table.jumped = 0
    table.plies_left = UNLIMITED
    _offer(kit.space, table)


@kernel(allocates=False)
def _offer(space: Workspace, table: Table) -> None:
    """Find the squares that may follow those picked. There are none once the move is complete."""
    position = own, enemy, _ = table.own, table.enemy, table.kings
    table.offered = 0
    for move in space.moves[: add_moves(space, position, 0)]:
        if not table.picked:
            table.offered |= move & own
        elif move & table.route[0] and not move & enemy:
            table.offered |= move & ~own if table.picked == 1 else 0
        elif move & table.route[0]:
            _follow(space, table, position, move)


def _follow(space: Workspace, table: Table, position: Position, move: int) -> None:
    """If the capture's route begins with the squares picked, offer its next one."""
    victims = left = move & table.enemy
    for picked in range(1, table.picked + 1):
        jump = next_jump(space, position, move, table.route[picked - 1], left, table.turn == 1)
        if picked == table.picked:
            table.offered |= jump & ~victims
            table.jumped = victims ^ left
        elif jump & ~victims != table.route[picked]:
            return
        left &= ~jump


def _play(kit: Kit, table: Table, word: int) -> None:
    space, square = kit.space, kit.squares[table.turn, word]
    table.route[table.picked] = square
    table.picked += 1
    _offer(space, table)
    if not table.offered:
        _move(space, table, table.route[0] | table.jumped | square)


def _move(space: Workspace, table: Table, move: int) -> None:
    position = table.own, table.enemy, table.kings
    child = play(space, position, move)
    earlier = table.earlier
    earlier[table.king_plies, 0], earlier[table.king_plies, 1], earlier[table.king_plies, 2] = position
    space.king_plies[0], space.plies_left[0] = table.king_plies, table.plies_left
    advance_counts(space, position, move, child, 0)
    table.king_plies, table.plies_left = space.king_plies[1], space.plies_left[1]
    table.own, table.enemy, table.kings = child
    table.seat = table.turn = 1 - table.turn
    table.picked = table.jumped = table.repeats = 0
    for ply in range(table.king_plies - 2, -1, -2):
        table.repeats += (earlier[ply, 0], earlier[ply, 1], earlier[ply, 2]) == child
    _offer(space, table)
    if not table.offered:
        finish(table, 2, 1 << (1 - table.turn))
    elif table.repeats >= 2 or table.king_plies >= MOST_KING_PLIES or table.plies_left == 0:
        finish(table, 2, 0)


def _mark(kit: Kit, table: Table, mask: Mask) -> None:
    mark_mapped(mask, 0, table.offered, kit.words[table.turn])


def _observe(kit: Kit, table: Table, seat: int, out: Features) -> None:
    words, squares = kit.words[table.turn], kit.squares.shape[1]
    own, rival = (table.own, table.enemy) if seat == table.turn else (table.enemy, table.own)
    lifted = over = jumped = 0
    if table.picked and seat == table.turn:
        lifted, over, jumped = table.route[0], table.route[table.picked - 1], table.jumped
    kings = table.kings
    for plane, bits in enumerate(
        (own & ~kings, own & kings, rival & ~kings, rival & kings, lifted, over, jumped)
    ):
        mark_mapped(out, plane * squares, bits, words)
    turn = 7 * squares
    out[turn + (table.turn ^ seat)] = 1
    out[turn + 2] = table.king_plies / MOST_KING_PLIES
    out[turn + 3] = table.repeats / 2
    out[turn + 4] = table.plies_left / LONGEST_HUNT if table.plies_left <= LONGEST_HUNT else 0


@kernel(allocates=False)
def advance(kit: Kit, tables: Any, sheet: Sheet, words: Numbers, rows: tuple[int, int]) -> None:
    run(kit, tables, sheet, words, rows, _begin, _play, _mark, _observe, any_word)
