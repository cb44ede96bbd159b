"""The transposition table. An entry is one word, and a bucket is two: the deepest search, and the latest.

    bit 63 ....... 35   34 .. 32   31 .. 16   15 .. 8   7 .. 2   1 .. 0
        of the key        age        score      move     depth    bounds

The move is its place in the generator's list. Threads share the table without a lock, as a word is written
whole.
"""

from truhla.engines.pointers import words_at
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.workspace import MOST_PLIES, Workspace

WIN = 20_000
#: Scores beyond this count the plies to a forced end.
DECIDED = WIN - 2 * MOST_PLIES
MOST_DEPTH = 63
AT_LEAST, AT_MOST = 1, 2
NO_MOVE = 255

_KEY_SHIFT = 35
_SCORE_ZERO = 1 << 15


def _mixed(bits: int) -> int:
    bits *= 0x2545F4914F6CDD1D
    return bits ^ (bits >> 32 & 0xFFFFFFFF)


def key_of(position: Position) -> int:
    own, enemy, kings = position
    return _mixed(_mixed(_mixed(_mixed(own) + enemy) + kings))


def look_up(space: Workspace, key: int) -> int:
    """The key's entry, or 0."""
    for slot in range(2):
        entry: int = words_at(space.table)[key & space.table_mask & ~1 | slot]
        if (entry ^ key) >> _KEY_SHIFT == 0:
            return entry
    return 0


def store(space: Workspace, key: int, depth: int, bounds: int, score: int, move: int, ply: int) -> None:
    slot, age = key & space.table_mask & ~1, space.age & 7
    deepest = words_at(space.table)[slot]
    if (deepest ^ key) >> _KEY_SHIFT and depth_of(deepest) > depth and deepest >> 32 & 7 == age:
        slot += 1
    score += ply if score > DECIDED else -ply if score < -DECIDED else 0
    facts = age << 32 | (score + _SCORE_ZERO) << 16 | min(move, NO_MOVE) << 8 | depth << 2 | bounds
    words_at(space.table)[slot] = key >> _KEY_SHIFT << _KEY_SHIFT | facts


def depth_of(entry: int) -> int:
    return entry >> 2 & MOST_DEPTH


def move_of(entry: int) -> int:
    return entry >> 8 & NO_MOVE if entry else NO_MOVE


def score_of(entry: int, ply: int) -> int:
    """A forced end is stored as plies from its own position, and given back as plies from the root."""
    score = (entry >> 16 & 0xFFFF) - _SCORE_ZERO
    return score - ply if score > DECIDED else score + ply if score < -DECIDED else score


def settles(entry: int, depth: int, alpha: int, beta: int, ply: int) -> bool:
    """Whether the entry makes a search needless."""
    score = score_of(entry, ply)
    beyond = (entry & AT_LEAST != 0 and score >= beta) or (entry & AT_MOST != 0 and score <= alpha)
    return beyond and depth_of(entry) >= depth
