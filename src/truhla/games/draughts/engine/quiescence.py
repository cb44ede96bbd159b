"""Beyond the horizon: playing out captures and threats, so that only quiet positions are evaluated."""

from truhla.games.draughts.engine.bits import Position, passed
from truhla.games.draughts.engine.draws import UNLIMITED
from truhla.games.draughts.engine.endgames import exact_score, is_known
from truhla.games.draughts.engine.evaluation import evaluate
from truhla.games.draughts.engine.moves import add_captures, add_steps, can_capture, can_step, play
from truhla.games.draughts.engine.table import WIN
from truhla.games.draughts.engine.workspace import MOST_MOVES, MOST_PLIES, STACK, Workspace, lean


def out_of_room(ply: int, first: int) -> bool:
    return ply >= MOST_PLIES - 1 or first > STACK - MOST_MOVES


@lean
def quiesce(
    space: Workspace, position: Position, alpha: int, beta: int, ply: int, first: int, threats: int
) -> int:
    """Captures are compulsory, so they are always played. Up to `threats` threats are answered too."""
    space.nodes += 1
    if is_known(space, position):
        return exact_score(space, position, ply, 0, UNLIMITED)  # only a capture leads here, so no count runs
    top = first if out_of_room(ply, first) else add_captures(space, position, first)
    if top == first:
        if not can_step(space, position) and not can_capture(space, position):
            return ply - WIN
        if not threats or not can_capture(space, passed(position)) or out_of_room(ply, first):
            return evaluate(space, position, alpha, beta, ply)
        top = add_steps(space, position, first)
        threats -= 1
    best = -WIN
    for index in range(first, top):
        child = play(space, position, space.moves[index])
        best = max(best, -quiesce(space, child, -beta, -max(alpha, best), ply + 1, top, threats))
        if best >= beta:
            break
    return best
