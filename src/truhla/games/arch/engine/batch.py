"""ARCH for the vector environment. The table holds the position as the seat to move sees it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.core.codebook import codebook
from truhla.engines.batch import (
    COMMON,
    Features,
    Mask,
    Numbers,
    Sheet,
    Table,
    any_word,
    draw_below,
    finish,
    mark_each,
    run,
)
from truhla.engines.bits import popcount
from truhla.engines.jit import kernel
from truhla.games.arch.engine.moves import (
    GOAL,
    MARBLES,
    MIRROR,
    MOST_MOVES,
    NOWHERE,
    TO_WIN,
    Position,
    Rules,
    after,
    generate,
    handed_over,
    is_over,
    rules_for,
    thrown,
    tipped,
    upside_down,
)
from truhla.games.arch.rules import Arch, path_of

ROLL = 0
PITS = 64
_NUMBERS = (*Position._fields, "turn", "turns", "choices")
TABLE = np.dtype([*((name, "i8") for name in _NUMBERS), *COMMON], align=True)


class Kit(NamedTuple):
    rules: Rules
    turns: int
    #: By seat: each word's move, and the word of each origin, pit jumped and target.
    moves: Numbers
    words: NDArray[np.int16]
    #: The moves of the position that was played into last.
    listed: Numbers


def kit_for(game: Arch) -> Kit:
    vocabulary = codebook(game).words
    moves = np.zeros((2, len(vocabulary)), np.int64)
    words = np.zeros((2, NOWHERE + 1, NOWHERE + 1, PITS), np.int16)
    for word, action in enumerate(vocabulary[1:], 1):
        for seat in (0, 1):
            *start, target = (pit ^ MIRROR * seat for pit in path_of(action))
            origin, over = (*start, NOWHERE, NOWHERE)[:2]
            moves[seat, word], words[seat, origin, over, target] = origin << 16 | over << 8 | target, word
    rules = rules_for(game.middle, game.captures, game.tip, game.crowd)
    return Kit(rules, game.turns, moves, words, np.zeros(MOST_MOVES, np.int64))


def _begin(kit: Kit, table: Table) -> None:
    table.turn = table.turns = 0
    _go_on(kit, table, Position(0, 0, 0, 0), False)


def _play(kit: Kit, table: Table, word: int) -> None:
    position = Position(table.own, table.enemy, table.tilt, table.pips)
    if word == ROLL:
        position = thrown(position, 1 + draw_below(table, 3))
    else:
        position = after(kit.rules, position, kit.moves[table.turn, word])
    if is_over(kit.rules, position):
        table.own, table.enemy, table.tilt, table.pips = position
        finish(table, 2, 1 << (table.turn ^ tipped(kit.rules, position)))
    else:
        _go_on(kit, table, position, position.pips == 0)


@kernel(allocates=False)
def _go_on(kit: Kit, table: Table, position: Position, turn_is_over: bool) -> None:
    """Pips lapse when nothing can move, and a seat that can neither place nor throw is passed over."""
    while True:
        if turn_is_over:
            position = handed_over(position)
            table.turn ^= 1
            table.turns += 1
        table.own, table.enemy, table.tilt, table.pips = position
        table.seat, table.choices = table.turn, generate(kit.rules, position, kit.listed)
        if table.turns == kit.turns:
            return finish(table, 2, 0)
        if table.choices or (position.own and not position.pips):
            return None
        turn_is_over = True


def _mark(kit: Kit, table: Table, mask: Mask) -> None:
    mask[ROLL] = table.own != 0 and table.pips == 0
    for move in kit.listed[: table.choices]:
        mask[kit.words[table.turn, move >> 16, move >> 8 & 255, move & 255]] = 1


def _observe(kit: Kit, table: Table, seat: int, out: Features) -> None:
    reserves = 2 * PITS
    home, tilt, pips, turn, turns = reserves + 2, reserves + 4, reserves + 6, reserves + 9, reserves + 11
    for waiting in range(2):
        # Each side's marbles as it runs up the board, and then as seat 0 sees them.
        owner, marbles = table.turn ^ waiting, upside_down(table.enemy) if waiting else table.own
        mark_each(out, (owner ^ seat) * PITS, upside_down(marbles) if owner else marbles)
        out[reserves + (owner ^ seat)] = (MARBLES - popcount(marbles)) / MARBLES
        out[home + (owner ^ seat)] = popcount(marbles & GOAL) / TO_WIN
    out[tilt + ((table.tilt < 0) ^ table.turn)] = min(1.0, abs(table.tilt) / kit.rules.tip)
    mark_each(out, pips, 1 << table.pips >> 1)
    out[turn + (table.turn ^ seat)] = 1
    out[turns] = table.turns / kit.turns


@kernel(allocates=False)
def advance(kit: Kit, tables: Any, sheet: Sheet, words: Numbers, rows: tuple[int, int]) -> None:
    run(kit, tables, sheet, words, rows, _begin, _play, _mark, _observe, any_word)
