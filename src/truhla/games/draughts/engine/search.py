"""Alpha-beta with principal-variation search. Scores are for the side to move, and a man is 100."""

from truhla.games.draughts.engine import table
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.draws import advance_counts, is_drawn
from truhla.games.draughts.engine.endgames import exact_score, is_known
from truhla.games.draughts.engine.moves import add_moves, can_capture, can_step, play
from truhla.games.draughts.engine.ordering import next_best, rank_moves, reward
from truhla.games.draughts.engine.quiescence import out_of_room, quiesce
from truhla.games.draughts.engine.table import AT_LEAST, AT_MOST, DECIDED, NO_MOVE, WIN
from truhla.games.draughts.engine.workspace import PAST, Workspace, lean

ASPIRATION = 15


def _reduction(depth: int, tried: int, principal: bool) -> int:
    """Late moves are seldom best, so they get a shallower search first."""
    if depth < 2 or tried < (3 if principal else 1):
        return 0
    return 1 if principal or tried < 4 else 2


@lean
def search(
    space: Workspace, position: Position, depth: int, alpha: int, beta: int, ply: int, first: int
) -> int:
    """The position's score, or a bound on it outside alpha..beta. It means nothing once `stopped`."""
    key = table.key_of(position)
    if ply and position[2] and is_drawn(space, key, ply):
        return 0 if can_step(space, position) or can_capture(space, position) else ply - WIN
    if ply and is_known(space, position):
        return exact_score(space, position, ply, space.king_plies[ply], space.plies_left[ply])
    if depth <= 0 or out_of_room(ply, first):
        return quiesce(space, position, alpha, beta, ply, first, space.threats)
    space.nodes += 1
    if space.stopped or space.nodes >= space.node_limit:
        space.stopped = True
        return 0
    space.keys[PAST + ply] = key
    principal = beta - alpha > 1
    entry = table.look_up(space, key)
    if not principal and table.settles(entry, depth, alpha, beta, ply):
        return table.score_of(entry, ply)

    # A shallow search that clears beta by a margin is trusted.
    if not principal and depth >= space.probe_from and abs(beta) < DECIDED // 2:
        margin = space.probe_margin + space.probe_slope * depth
        score = search(space, position, depth * 2 // 5, beta + margin - 1, beta + margin, ply, first)
        if score >= beta + margin:
            return score if score > DECIDED else score - margin
        entry = entry or table.look_up(space, key)

    top = add_moves(space, position, first)
    if top == first:
        return ply - WIN
    rank_moves(space, first, top, table.move_of(entry), ply)
    # A forced move costs no depth, which lets the search see long combinations.
    below = depth if top - first == 1 else depth - 1
    quiet = not space.moves[first] & position[1]
    best, winner, best_place = -WIN, 0, NO_MOVE
    for tried in range(top - first):
        place = next_best(space, first, top, tried)
        move = space.moves[first + place]
        child = play(space, position, move)
        advance_counts(space, position, move, child, ply)
        floor, score = max(alpha, best), WIN
        if reduction := _reduction(depth, tried, principal) if quiet else 0:
            score = -search(space, child, below - reduction, -floor - 1, -floor, ply + 1, top)
        if score > floor and principal and tried:
            score = -search(space, child, below, -floor - 1, -floor, ply + 1, top)
        if score > floor:
            score = -search(space, child, below, -beta, -floor, ply + 1, top)
        if space.stopped:
            return 0
        best = max(best, score)
        if score > floor:
            winner, best_place = tried, place
            if ply == 0:
                space.best_move, space.best_score = move, score
            if score >= beta:
                break
    if best > alpha and top - first > 1:
        reward(space, first, winner, ply)
    bounds = (AT_LEAST if best > alpha else 0) | (AT_MOST if best < beta else 0)
    table.store(space, key, depth, bounds, best, best_place if best > alpha else table.move_of(entry), ply)
    return best


@lean
def deepen(space: Workspace, position: Position, depth: int, guess: int) -> int:
    """One round of iterative deepening, in a window round the last round's score that widens as needed."""
    width = ASPIRATION if depth > 3 and abs(guess) < DECIDED else 2 * WIN
    alpha, beta = max(guess - width, -WIN - 1), min(guess + width, WIN + 1)
    while True:
        score = search(space, position, depth, alpha, beta, 0, 0)
        if space.stopped or alpha < score < beta:
            return score
        width *= 2
        if score <= alpha:
            alpha = max(score - width, -WIN - 1)
        else:
            beta = min(score + width, WIN + 1)


@lean
def score_move(space: Workspace, position: Position, move: int, depth: int) -> int:
    """A root move's exact score, searched to `depth` plies with the move itself."""
    child = play(space, position, move)
    space.keys[PAST] = table.key_of(position)
    advance_counts(space, position, move, child, 0)
    return -search(space, child, depth - 1, -WIN - 1, WIN + 1, 1, 0)
