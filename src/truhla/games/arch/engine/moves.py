"""The rules again, for speed. A set of pits is 64 bits, four a row, and the seat to move always runs up.

    rows 15-16   bits 56-63   the mover's goal
    rows  1-2    bits  0-7    the enemy's goal

A move is three pits, a byte each: where from, over what, and where to.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from truhla.engines.bits import lowest_bit, popcount

MARBLES, TO_WIN = 10, 5
GOAL, ENEMY_GOAL = -1 << 56, 0xFF
NOWHERE = 64
#: Flips a pit's row, and keeps its column.
MIRROR = 0b111100
MOST_MOVES = 128
_BUT_LAST_COLUMN, _BUT_LAST_ROW = 0x7777777777777777, 0x0FFFFFFFFFFFFFFF


class Rules(NamedTuple):
    middle: int
    #: The pits on which a jumped marble is captured.
    light: int
    tip: int
    crowd: int


class Position(NamedTuple):
    own: int
    enemy: int
    #: Towards the mover's goal.
    tilt: int
    #: Those left of the throw; 0 at the start of a turn, and at its end.
    pips: int


def rules_for(middle_rows: int, captures: bool, tip: int, crowd: int) -> Rules:
    middle = ((1 << 4 * middle_rows) - 1) << (32 - 2 * middle_rows)
    return Rules(middle, ~(middle | GOAL | ENEMY_GOAL) if captures else 0, tip, crowd)


def position_of(marbles: Sequence[Iterable[int]], seat: int, pips: int) -> Position:
    """From each seat's pits as the referee numbers them."""
    own, enemy = ([pit ^ MIRROR * seat for pit in marbles[side]] for side in (seat, 1 - seat))
    tilt = sum(map(lever, own + enemy))
    return Position(sum([1 << pit for pit in own]), sum([1 << pit for pit in enemy]), tilt, pips)


def lever(pit: int) -> int:
    return 2 * (pit >> 2) - 15


def around(pits: int) -> int:
    sideways = (pits & _BUT_LAST_COLUMN) << 1 | pits >> 1 & _BUT_LAST_COLUMN
    return sideways | (pits & _BUT_LAST_ROW) << 4 | pits >> 4 & _BUT_LAST_ROW


def upside_down(pits: int) -> int:
    pits = pits << 32 | pits >> 32 & 0xFFFFFFFF
    pits = (pits & 0x0000FFFF0000FFFF) << 16 | pits >> 16 & 0x0000FFFF0000FFFF
    pits = (pits & 0x00FF00FF00FF00FF) << 8 | pits >> 8 & 0x00FF00FF00FF00FF
    return (pits & 0x0F0F0F0F0F0F0F0F) << 4 | pits >> 4 & 0x0F0F0F0F0F0F0F0F


def handed_over(position: Position) -> Position:
    """The start of the enemy's turn, as the enemy sees it."""
    return Position(upside_down(position.enemy), upside_down(position.own), -position.tilt, 0)


def thrown(position: Position, pips: int) -> Position:
    return Position(position.own, position.enemy, position.tilt, pips)


def generate(rules: Rules, position: Position, moves: Any) -> int:
    """List the steps and jumps, or at the start of a turn the placings, and return their number."""
    own, enemy = position.own, position.enemy
    free = ~(own | enemy | ENEMY_GOAL)
    free_from_outside = free & ~rules.middle if popcount(own & rules.middle) >= rules.crowd else free
    if not position.pips:
        targets = free_from_outside & rules.middle if popcount(own) < MARBLES else 0
        return _list(moves, 0, NOWHERE, NOWHERE, targets)
    count = 0
    while own:
        origin = lowest_bit(own)
        own &= own - 1
        near, open_pits = around(1 << origin), free if rules.middle >> origin & 1 else free_from_outside
        count = _list(moves, count, origin, NOWHERE, near & open_pits)
        near &= enemy
        while near:
            over = lowest_bit(near)
            near &= near - 1
            count = _list(moves, count, origin, over, around(1 << over) & open_pits)
    return count


def after(rules: Rules, position: Position, move: int) -> Position:
    """Still as the mover sees it, even if the turn is over."""
    origin, over, target = move >> 16, move >> 8 & 255, move & 255
    own, enemy, tilt = position.own | 1 << target, position.enemy, position.tilt + lever(target)
    if origin != NOWHERE:
        own, tilt = own ^ 1 << origin, tilt - lever(origin)
    if over != NOWHERE and rules.light >> over & 1:
        enemy, tilt = enemy ^ 1 << over, tilt - lever(over)
    return Position(own, enemy, tilt, max(position.pips - 1, 0))


def tipped(rules: Rules, position: Position) -> bool:
    return abs(position.tilt) > rules.tip


def is_over(rules: Rules, position: Position) -> bool:
    return tipped(rules, position) or popcount(position.own & GOAL) >= TO_WIN


def _list(moves: Any, count: int, origin: int, over: int, targets: int) -> int:
    while targets:
        moves[count] = origin << 16 | over << 8 | lowest_bit(targets)
        targets &= targets - 1
        count += 1
    return count
