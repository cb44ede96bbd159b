"""A move, and the tables from which a side's moves are taken, so that each is worked out only once."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from truhla.core.state import Json, Told
from truhla.games.draughts.board import Board

Route = tuple[int, ...]

#: The length of a set of squares.
BYTES = 7


def _derived() -> Any:
    return field(compare=False, repr=False)


@dataclass(frozen=True, order=True, slots=True)
class Move:
    #: The square that it leaves, and every square on which it lands.
    route: Route
    #: The squares of the captured pieces, in the order of their capture.
    captured: Route
    by_king: bool = _derived()
    #: As sets of squares: those that the mover leaves or enters, those captured, and where a king ends.
    shift: int = _derived()
    taken: int = _derived()
    crown: int = _derived()
    action: str = _derived()
    #: Its step of a record, and its event.
    step: str = _derived()
    told: tuple[Told] = _derived()

    def __str__(self) -> str:
        return self.action

    @property
    def effect(self) -> tuple[int, int, frozenset[int]]:
        """Routes with the same start, end and captured pieces are one move."""
        return self.route[0], self.route[-1], frozenset(self.captured)

    def shown(self, action: str) -> Json:
        return {
            "action": action,
            "route": list(self.route),
            "captured": list(self.captured),
            "king": self.by_king,
        }


#: Moves by their spelling.
Moves = dict[str, Move]


class Side:
    """The makings of one side's moves."""

    def __init__(self, board: Board, seat: int, reach: int, backward: bool) -> None:
        self.board = board
        self.seat = seat
        directions = board.rays if backward else board.forward_rays[seat]
        #: From each bit, the victim and the landing of each jump that a man could make.
        self.man_jumps = {bit: [ray[:2] for ray in rays if len(ray) > 1] for bit, rays in directions.items()}
        self.move = lru_cache(maxsize=10_000)(self._move)
        self.man_steps = [self._steps_of_byte(way, place) for way in (0, 1) for place in range(BYTES)]
        #: From each bit, along each diagonal, the bit that a king's step reaches, and the step.
        self.king_steps = {
            bit: [
                [(to, self._move((board.square[bit], board.square[to]), (), True)) for to in ray[:reach]]
                for ray in rays
                if ray
            ]
            for bit, rays in board.rays.items()
        }

    def _move(self, route: Route, captured: Route, by_king: bool) -> Move:
        """A man is crowned when it ends its move on the far row."""
        origin, target = self.board.bit[route[0]], self.board.bit[route[-1]]
        crown = target if by_king else target & self.board.far_rows[self.seat]
        action = ("x" if captured else "-").join(map(str, route))
        facts = {"seat": self.seat, "action": action, "route": list(route), "captured": list(captured)}
        event = Told({"type": "move", **facts, "crowned": bool(crown) and not by_king})
        masks = origin ^ target, self.board.mask(captured), crown
        return Move(route, captured, by_king, *masks, action, f"{self.seat} {action}", (event,))

    def _steps_of_byte(self, way: int, place: int) -> list[tuple[tuple[str, Move], ...]]:
        """For each value of one byte of a set of men, their steps to the left (0) or the right (1)."""
        square, forward = self.board.square, self.board.forward_rays[self.seat]
        table: list[tuple[tuple[str, Move], ...]] = [()]
        for bit in (1 << index for index in range(8 * place, 8 * place + 8)):
            ray = forward[bit][way] if bit in forward else ()
            moves = [self._move((square[bit], square[target]), (), False) for target in ray[:1]]
            added = tuple((move.action, move) for move in moves)
            table += [steps + added for steps in table]
        return table
