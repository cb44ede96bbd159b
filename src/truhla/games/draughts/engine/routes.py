"""The squares on which a capture lands. The engine's move tells only its start, its end and its victims."""

from truhla.engines.bits import highest_bit
from truhla.games.draughts.engine.bits import DIAGONALS, Position, flight, step
from truhla.games.draughts.engine.moves import kings_can_capture
from truhla.games.draughts.engine.workspace import Workspace, lean


@lean
def next_jump(space: Workspace, position: Position, move: int, at: int, left: int, turned: bool) -> int:
    """The victim and the landing of the next jump, from `at` and with the victims `left`, or else 0.

    Of several routes it follows the one with the smallest square numbers, as the standard spelling does.
    On a board that is `turned`, those are the highest bits.
    """
    own, enemy, kings = position
    origin = move & own
    target = move & ~(own | enemy) or origin
    empty = space.board ^ own ^ enemy | origin
    king = origin & kings != 0
    flying = king and space.flying
    best = jump = 0
    for diagonal in DIAGONALS:
        victim = step(at | flight(at, diagonal, empty) if flying else at, diagonal) & left
        if not victim or not (king or space.backward or diagonal < 0):
            continue
        landings = flight(victim, diagonal, empty) if flying else step(victim, diagonal) & empty
        if victim == left:
            must_go_on = flying and kings_can_capture(space, landings, enemy & ~move, empty)
            landings &= 0 if must_go_on else target
        while landings:
            landing = 1 << highest_bit(landings)
            landings ^= landing
            smaller = not best or (landing > best) == turned
            if smaller and (
                victim == left or next_jump(space, position, move, landing, left ^ victim, turned)
            ):
                best, jump = landing, landing | victim
    return jump
