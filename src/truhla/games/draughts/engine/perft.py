"""Counting the move tree, to prove the generator against published figures."""

from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.moves import add_moves, play
from truhla.games.draughts.engine.workspace import MOST_MOVES, STACK, Workspace, lean


@lean
def count_leaves(space: Workspace, position: Position, depth: int, first: int) -> int:
    """The last ply's moves are listed and counted, but not played. There is no hashing."""
    if space.stopped or first > STACK - 2 * MOST_MOVES:
        space.stopped = True
        return 0
    top = add_moves(space, position, first)
    if depth == 1:
        return top - first
    leaves = 0
    for index in range(first, top):
        child = play(space, position, space.moves[index])
        if depth == 2:
            leaves += add_moves(space, child, top) - top
        else:
            leaves += count_leaves(space, child, depth - 1, top)
    return leaves
