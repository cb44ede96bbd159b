"""Ways in from Python to the small kernels that are otherwise only compiled into others."""

from truhla.games.draughts.engine import table
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.moves import add_moves, play
from truhla.games.draughts.engine.workspace import Workspace, lean


@lean
def list_moves(space: Workspace, position: Position) -> int:
    """Put the legal moves at the foot of `space.moves`, and return their number."""
    return add_moves(space, position, 0)


@lean
def follow_table(space: Workspace, position: Position, move: int) -> tuple[Position, int]:
    """The position after a move, and the best reply that the table knows, or 0."""
    child = play(space, position, move)
    place = table.move_of(table.look_up(space, table.key_of(child)))
    count = list_moves(space, child)
    return child, space.moves[0] if count == 1 else space.moves[place] if place < count else 0


@lean
def position_key(position: Position) -> int:
    return table.key_of(position)
