"""Move generation. Each generator appends to the workspace's stack of moves, and returns its new top."""

from truhla.engines.bits import popcount
from truhla.games.draughts.engine.bits import DIAGONALS, UP_LEFT, UP_RIGHT, Position, flight, passed, step
from truhla.games.draughts.engine.workspace import MOST_MOVES, Workspace, lean


def jumpers(pieces: int, prey: int, empty: int, backward: bool) -> int:
    """Those of the pieces that stand beside prey with a free square behind it."""
    able = 0
    for diagonal in DIAGONALS:
        if backward or diagonal < 0:
            able |= step(step(empty, -diagonal) & prey, -diagonal)
    return pieces & able


def kings_can_capture(space: Workspace, kings: int, prey: int, empty: int) -> bool:
    for diagonal in DIAGONALS:
        near = kings | flight(kings, diagonal, empty) if space.flying else kings
        if step(step(near, diagonal) & prey, diagonal) & empty:
            return True
    return False


def can_capture(space: Workspace, position: Position) -> bool:
    own, enemy, kings = position
    empty = space.board ^ own ^ enemy
    if jumpers(own, enemy, empty, space.backward):
        return True
    return own & kings != 0 and kings_can_capture(space, own & kings, enemy, empty)


def can_step(space: Workspace, position: Position) -> bool:
    own, enemy, kings = position
    around = 0
    for diagonal in DIAGONALS:
        around |= step(own if diagonal < 0 else own & kings, diagonal)
    return bool(around & (space.board ^ own ^ enemy))


def _add_capture(space: Workspace, move: int, enemy: int, first: int, top: int) -> int:
    """Routes with one start, end and set of victims are one move. A longer capture may oust the shorter."""
    if top > first and space.most:
        surplus = popcount(move & enemy) - popcount(space.moves[first] & enemy)
        if surplus < 0:
            return top
        if surplus > 0:
            top = first
    for index in range(first, top):
        if space.moves[index] == move:
            return top
    space.moves[top] = move
    return min(top + 1, first + MOST_MOVES - 1)


@lean
def _jump_on(
    space: Workspace, trail: int, at: int, enemy: int, empty: int, backward: bool, first: int, top: int
) -> int:
    """Go on with a man's or a short king's capture. `trail` is its start and its victims so far."""
    finished = True
    for diagonal in DIAGONALS:
        victim = step(at, diagonal) & enemy & ~trail
        landing = step(victim, diagonal) & empty
        if landing and (backward or diagonal < 0):
            finished = False
            top = _jump_on(space, trail | victim, landing, enemy, empty, backward, first, top)
    return _add_capture(space, trail | at, enemy, first, top) if finished else top


@lean
def _fly_on(space: Workspace, trail: int, at: int, enemy: int, empty: int, first: int, top: int) -> int:
    """Go on with a flying king's capture. It must land where it can capture again, if it can."""
    for diagonal in DIAGONALS:
        victim = step(at | flight(at, diagonal, empty), diagonal) & enemy & ~trail
        landings = flight(victim, diagonal, empty)
        goes_on = landings != 0 and kings_can_capture(space, landings, enemy & ~(trail | victim), empty)
        while landings:
            landing = landings & -landings
            landings ^= landing
            if goes_on:
                top = _fly_on(space, trail | victim, landing, enemy, empty, first, top)
            else:
                top = _add_capture(space, trail | victim | landing, enemy, first, top)
    return top


@lean
def _add_captures(space: Workspace, position: Position, first: int) -> int:
    own, enemy, kings = position
    empty, top = space.board ^ own ^ enemy, first
    hunters = own & kings if space.flying else jumpers(own & kings, enemy, empty, True)
    while hunters:
        king = hunters & -hunters
        hunters ^= king
        if space.flying:
            top = _fly_on(space, king, king, enemy, empty | king, first, top)
        else:
            top = _jump_on(space, king, king, enemy, empty | king, True, first, top)
    if top > first and not space.most:
        return top  # a king must capture before a man
    hunters = jumpers(own & ~kings, enemy, empty, space.backward)
    while hunters:
        man = hunters & -hunters
        hunters ^= man
        top = _jump_on(space, man, man, enemy, empty | man, space.backward, first, top)
    return top


def add_captures(space: Workspace, position: Position, first: int) -> int:
    return _add_captures(space, position, first) if can_capture(space, position) else first


def add_steps(space: Workspace, position: Position, top: int) -> int:
    own, enemy, kings = position
    empty = space.board ^ own ^ enemy
    for diagonal in (UP_LEFT, UP_RIGHT):
        men = own & ~kings & step(empty, -diagonal)
        while men:
            man = men & -men
            men ^= man
            space.moves[top] = man | step(man, diagonal)
            top += 1
    kings &= own
    while kings:
        king = kings & -kings
        kings ^= king
        for diagonal in DIAGONALS:
            target = step(king, diagonal) & empty
            while target:
                space.moves[top] = king | target
                top += 1
                target = step(target, diagonal) & empty if space.flying else 0
    return top


def add_moves(space: Workspace, position: Position, first: int) -> int:
    """The legal moves: capturing is compulsory."""
    top = add_captures(space, position, first)
    return top if top > first else add_steps(space, position, first)


def play(space: Workspace, position: Position, move: int) -> Position:
    """The position after a move, as the next player sees it."""
    own, enemy, kings = position
    origin = move & own
    target = move & ~(own | enemy) or origin  # a capture may end where it began
    crown = target if origin & kings else target & space.far_row
    return passed((own ^ origin ^ target, enemy & ~move, kings & ~move | crown))
