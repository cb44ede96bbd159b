"""Move ordering: the table's move first, then the moves that have most often been best elsewhere."""

from truhla.engines.bits import highest_bit, lowest_bit, popcount
from truhla.games.draughts.engine.workspace import MOST_MOVES, Workspace

#: A move's history is a running mean of its successes, between minus and plus this.
CERTAIN = 4096


def _slot(move: int, ply: int) -> int:
    return (ply & 1) << 12 | lowest_bit(move) << 6 | highest_bit(move) & 63


def rank_moves(space: Workspace, first: int, top: int, favourite: int, ply: int) -> None:
    """Each word of `space.order` gets a move's merit, with its place in the list in the low bits."""
    for place in range(top - first):
        move = space.moves[first + place]
        merit = CERTAIN * popcount(move) + space.history[_slot(move, ply)]
        space.order[first + place] = (64 * CERTAIN if place == favourite else merit) * MOST_MOVES + place


def next_best(space: Workspace, first: int, top: int, tried: int) -> int:
    """The place of the best move not tried yet. Most nodes try only one, so a full sort would be wasted."""
    best = space.order[first + tried]
    for index in range(first + tried + 1, top):
        other = space.order[index]
        space.order[index] = min(best, other)
        best = max(best, other)
    space.order[first + tried] = best
    return int(best & (MOST_MOVES - 1))


def reward(space: Workspace, first: int, winner: int, ply: int) -> None:
    """Raise the history of the move tried as number `winner`, and lower that of those tried before it."""
    for tried in range(winner + 1):
        slot = _slot(space.moves[first + (space.order[first + tried] & (MOST_MOVES - 1))], ply)
        space.history[slot] += ((CERTAIN if tried == winner else -CERTAIN) - space.history[slot]) >> 5
