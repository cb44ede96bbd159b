"""The draw rules, along the line that a search is on."""

from truhla.engines.bits import popcount
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.workspace import PAST, Workspace

MOST_KING_PLIES = 50
#: The plies left while no count against a lone king runs.
UNLIMITED = 1 << 20


def plies_allowed(space: Workspace, position: Position) -> int:
    own, enemy, kings = position
    if space.limits_endings and own & kings and enemy & kings and min(popcount(own), popcount(enemy)) == 1:
        pieces = popcount(own | enemy)
        return 10 if pieces <= 3 else 32 if pieces == 4 else UNLIMITED
    return UNLIMITED


def advance_counts(space: Workspace, position: Position, move: int, child: Position, ply: int) -> None:
    """Work out the counts of the next ply from those of this one."""
    own, enemy, kings = position
    reversible = move & own & kings and not move & enemy
    space.king_plies[ply + 1] = space.king_plies[ply] + 1 if reversible else 0
    space.plies_left[ply + 1] = min(space.plies_left[ply] - 1, plies_allowed(space, child))


def is_drawn(space: Workspace, key: int, ply: int) -> bool:
    """One repetition is taken for a draw: what was best once will be best again."""
    king_plies = space.king_plies[ply]
    if king_plies >= MOST_KING_PLIES or space.plies_left[ply] <= 0:
        return True
    ago = 4
    while ago <= king_plies and space.keys[PAST + ply - ago] != key:
        ago += 2
    return bool(ago <= king_plies)
