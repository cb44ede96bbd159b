"""Backgammon for the vector environment. The table holds the board as the seat whose turn it is sees it."""

from typing import Any, NamedTuple

import numpy as np

from truhla.core.dice import TWO_DICE, pair
from truhla.engines.batch import (
    COMMON,
    NOBODY,
    Features,
    Mask,
    Numbers,
    Sheet,
    Table,
    any_word,
    draw_below,
    finish,
    run,
)
from truhla.engines.bits import lowest_bit
from truhla.engines.jit import kernel
from truhla.games.backgammon import encoding
from truhla.games.backgammon.engine.board import START, Boards, load, store
from truhla.games.backgammon.engine.planes import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    RIVAL_BAR,
    RIVAL_OFF,
    Planes,
    count,
    occupied,
    stepped,
    turned,
)
from truhla.games.backgammon.engine.plays import is_deadlocked
from truhla.games.backgammon.engine.spelling import (
    MOST_PAIRS,
    STEP_BITS,
    STEPS,
    double_origins,
    list_pairs,
    step_of,
)
from truhla.games.backgammon.rules import HIGHEST_CUBE, OPENING_THROWS, Backgammon

ROLL, DOUBLE, TAKE, DROP, FIRST_STEP = range(5)
TO_ROLL, TO_PLAY, DOUBLED = range(3)
#: The rows of a table's boards: as the turn began, and after the steps picked so far.
BEFORE, NOW = range(2)
SIDE = 4 * (BAR + 1)

OPENINGS = np.array([pair(throw) for throw, _ in OPENING_THROWS])
THROWS = np.array([pair(throw) for throw, ways in TWO_DICE for _ in range(ways)])
STEP_OF_WORD = np.array(
    [0] * FIRST_STEP + [origin << 5 | target for origin, target in encoding.STEPS.values()]
)
WORD_OF_STEP = np.zeros(1 << STEP_BITS, np.int64)
WORD_OF_STEP[STEP_OF_WORD] = range(len(STEP_OF_WORD))
UNITS = np.array(encoding.UNITS, np.float32)

_NUMBERS = ("turn", "phase", "high", "low", "cube", "owner", "crawford", "made", "last", "choices")
TABLE = np.dtype(
    [
        ("boards", "i8", (2, 4)),
        ("score", "i8", 2),
        *((name, "i8") for name in _NUMBERS),
        ("plays", "i4", MOST_PAIRS),  # of each play that is still open, the next step and then the one after
        *COMMON,
    ],
    align=True,
)


class Kit(NamedTuple):
    enter_on_one: bool
    gammons: bool
    cube: bool
    match: int
    scratch: Boards


def kit_for(game: Backgammon) -> Kit:
    scratch = np.zeros((MOST_PAIRS, STEPS + 1), np.int64)
    return Kit(game.entry == "one", game.gammons, game.cube, game.match, scratch)


def _begin(kit: Kit, table: Table) -> None:
    table.score[0] = table.score[1] = table.crawford = 0
    _open_game(kit, table)


def _open_game(kit: Kit, table: Table) -> None:
    throw = OPENINGS[draw_below(table, len(OPENINGS))]
    table.cube, table.owner = 1, NOBODY
    _give_turn(table, int(throw[1] > throw[0]), load(START, 0))
    _throw(kit, table, max(throw[0], throw[1]), min(throw[0], throw[1]))


def _give_turn(table: Table, seat: int, board: Planes) -> None:
    table.seat = table.turn = seat
    table.phase, table.made = TO_ROLL, 0
    store(table.boards, BEFORE, board)
    store(table.boards, NOW, board)


@kernel(allocates=False)
def _throw(kit: Kit, table: Table, high: int, low: int) -> None:
    board = load(table.boards, NOW)
    table.phase, table.high, table.low = TO_PLAY, high, low
    if high == low:
        _offer_double(kit, table, BAR)
    else:
        table.choices = list_pairs(board, high, low, kit.enter_on_one, kit.scratch)
        for play in range(table.choices):
            table.plays[play] = kit.scratch[play, STEPS]
    if not table.choices:
        _give_turn(table, 1 - table.turn, turned(board))


def _offer_double(kit: Kit, table: Table, farthest: int) -> None:
    origins = double_origins(load(table.boards, NOW), table.high, farthest, 4 - table.made, kit.enter_on_one)
    table.choices = 0
    while origins:
        table.plays[table.choices] = step_of(lowest_bit(origins), table.high) << STEP_BITS
        table.choices += 1
        origins &= origins - 1


def _offer_second(table: Table, first: int) -> None:
    plays, table.choices = table.plays[: table.choices], 0
    for play in plays:
        second = play & (1 << STEP_BITS) - 1
        if second and play >> STEP_BITS == first:
            table.plays[table.choices] = second << STEP_BITS
            table.choices += 1


def _play(kit: Kit, table: Table, word: int) -> None:
    if word >= FIRST_STEP:
        _step(kit, table, STEP_OF_WORD[word])
    elif word == ROLL:
        throw = THROWS[draw_below(table, len(THROWS))]
        _throw(kit, table, throw[0], throw[1])
    elif word == DOUBLE:
        table.phase, table.seat = DOUBLED, 1 - table.turn
    elif word == TAKE:
        table.cube, table.owner = 2 * table.cube, table.seat
        table.phase, table.seat = TO_ROLL, table.turn
    else:
        _score(kit, table, table.cube)


def _step(kit: Kit, table: Table, step: int) -> None:
    origin = step >> 5
    table.made, table.last = table.made + 1, origin - (step & 31)
    board = stepped(load(table.boards, NOW), origin, table.last)
    store(table.boards, NOW, board)
    if table.high == table.low:
        _offer_double(kit, table, origin)
    else:
        _offer_second(table, step)
    if table.choices:
        return
    won = count(board, OFF) == CHECKERS
    if won or is_deadlocked(board, kit.enter_on_one):
        _score(kit, table, won * table.cube * (_worth(board) if kit.gammons else 1))
    else:
        _give_turn(table, 1 - table.turn, turned(board))


def _worth(board: Planes) -> int:
    return 1 if count(board, RIVAL_OFF) else 3 if occupied(board) >> RIVAL_BAR & (HOME | 1) else 2


@kernel(allocates=False)
def _score(kit: Kit, table: Table, points: int) -> None:
    """The points go to the seat whose turn it is."""
    winner, before = table.turn, max(table.score[0], table.score[1])
    table.score[winner] += points
    most = max(table.score[0], table.score[1])
    if most < kit.match:
        table.crawford = before < most == kit.match - 1
        _open_game(kit, table)
        return
    _give_turn(table, winner, load(table.boards, NOW))
    finish(table, 2, 1 << winner)
    if not kit.match:
        table.rewards[winner], table.rewards[1 - winner] = points, -points


def _mark(kit: Kit, table: Table, mask: Mask) -> None:
    if table.phase == TO_PLAY:
        for play in table.plays[: table.choices]:
            mask[WORD_OF_STEP[play >> STEP_BITS]] = 1
    elif table.phase == DOUBLED:
        mask[TAKE] = mask[DROP] = 1
    else:
        mask[ROLL] = 1
        free = table.owner != 1 - table.turn and table.cube < HIGHEST_CUBE
        mask[DOUBLE] = kit.cube and free and not table.crawford


def _observe(kit: Kit, table: Table, seat: int, out: Features) -> None:
    moving = seat == table.turn
    board = load(table.boards, NOW) if moving else turned(load(table.boards, BEFORE))
    held = occupied(board)
    while held:
        bit = lowest_bit(held)
        held &= held - 1
        at, checkers = 4 * bit if bit <= BAR else SIDE + 4 * (RIVAL_OFF - bit), count(board, bit)
        for unit in range(4):
            out[at + unit] = UNITS[checkers, unit]
    dice = 2 * SIDE
    made, last, turn, phase, cube = dice + 12, dice + 16, dice + 22, dice + 24, dice + 27
    owner, score, crawford = cube + 7, cube + 9, cube + 11
    if table.phase == TO_PLAY:
        out[dice + table.high - 1] = out[dice + 6 + table.low - 1] = 1
    out[made + table.made * moving] = 1
    if moving and table.made:
        out[last + table.last - 1] = 1
    out[turn + (table.turn ^ seat)] = out[phase + table.phase] = out[cube + lowest_bit(table.cube)] = 1
    if table.owner != NOBODY:
        out[owner + (table.owner ^ seat)] = 1
    for place in range(2):
        out[score + place] = min(1.0, table.score[seat ^ place] / max(kit.match, 1))
    out[crawford] = table.crawford


@kernel(allocates=False)
def advance(kit: Kit, tables: Any, sheet: Sheet, words: Numbers, rows: tuple[int, int]) -> None:
    run(kit, tables, sheet, words, rows, _begin, _play, _mark, _observe, any_word)
