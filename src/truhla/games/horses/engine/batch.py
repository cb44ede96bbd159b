"""Little Horses for the vector environment. Word 0 is the throw, and word 1 + P moves from position P."""

from typing import Any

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
    clockwise,
    draw_below,
    finish,
    mark_each,
    run,
)
from truhla.engines.bits import popcount
from truhla.engines.jit import kernel
from truhla.games.horses.engine.moves import (
    Position,
    Rules,
    after_miss,
    after_move,
    movable,
    rivals,
    seen_from,
    winner,
)

TABLE = np.dtype(
    [("ways", "i8", 4), ("turn", "i8"), ("misses", "i8"), ("die", "i8"), ("origins", "i8"), *COMMON],
    align=True,
)


def kit_for(game: Game) -> Rules:
    pieces, track, stable, jumping = (game.options[name] for name in Rules._fields[1:])
    return Rules(game.players, int(pieces), int(track), int(stable), bool(jumping))


def _begin(rules: Rules, table: Table) -> None:
    table.ways.fill(0)
    table.seat = table.turn = table.misses = table.die = 0


def _play(rules: Rules, table: Table, word: int) -> None:
    ways = table.ways[0], table.ways[1], table.ways[2], table.ways[3]
    position = Position(ways, table.turn, table.misses)
    if word:
        position = after_move(rules, position, word - 1, table.die)
    else:
        table.die = 1 + draw_below(table, 6)
        table.origins = movable(rules, ways[table.turn], rivals(rules, ways, table.turn), table.die)
        if table.origins:
            return
        position = after_miss(rules, position, table.die)
    table.ways[0], table.ways[1], table.ways[2], table.ways[3] = position.ways
    table.die = 0
    if winner(rules, position.ways) >= 0:
        finish(table, rules.players, 1 << table.turn)
    else:
        table.seat = table.turn = position.turn
        table.misses = position.misses


def _mark(rules: Rules, table: Table, mask: Mask) -> None:
    mark_each(mask, 0, table.origins << 1 if table.die else 1)


def _observe(rules: Rules, table: Table, seat: int, out: Features) -> None:
    players = rules.players
    stables = players * rules.track
    yards = stables + players * rules.stable
    turn = yards + players
    die = turn + players
    for other in range(players):
        way, place = table.ways[other], clockwise(other, seat, players)
        mark_each(out, place * rules.track, seen_from(rules, way, other, seat) >> 1)
        mark_each(out, stables + place * rules.stable, way >> rules.track + 1)
        out[yards + place] = (rules.pieces - popcount(way)) / rules.pieces
    out[turn + clockwise(table.turn, seat, players)] = 1
    mark_each(out, die, 1 << table.die >> 1)
    out[die + 6 + table.misses] = 1


@kernel(allocates=False)
def advance(kit: Rules, tables: Any, sheet: Sheet, words: Numbers, rows: tuple[int, int]) -> None:
    run(kit, tables, sheet, words, rows, _begin, _play, _mark, _observe, any_word)
