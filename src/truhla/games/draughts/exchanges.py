"""What captures by force come to: those that must be made, and those that a sacrifice or two compels."""

from typing import NamedTuple

from truhla.games.draughts.board import Pieces
from truhla.games.draughts.moves import Movement
from truhla.games.draughts.steps import Move

#: How many moves that compel a capture one line may have.
OFFERS = 2
#: The most positions that one `Exchanges` looks at.
EFFORT = 12_000


class Exchange(NamedTuple):
    """For the side that moves first in it."""

    taken: int = 0
    lost: int = 0
    line: tuple[str, ...] = ()

    @property
    def net(self) -> int:
        return self.taken - self.lost


class TooTangled(Exception):
    """The effort is spent."""


class Exchanges:
    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        self.effort = EFFORT

    def after(self, pieces: Pieces, seat: int, move: Move, offers: int = OFFERS) -> Exchange:
        reply = self.best(self.movement.after(pieces, seat, move), 1 - seat, offers)
        return Exchange(len(move.captured) + reply.lost, reply.taken, (move.action, *reply.line))

    def best(self, pieces: Pieces, seat: int, offers: int = OFFERS) -> Exchange:
        """A side that need not capture may stop there. Of equal lines, the one with fewer captures counts."""
        moves = self.legal(pieces, seat)
        if moves and moves[0].captured:
            found = [self.after(pieces, seat, move, offers) for move in moves]
        else:
            compelling = (move for move in moves if offers and self.compels(pieces, seat, move))
            found = [Exchange(), *(self.after(pieces, seat, move, offers - 1) for move in compelling)]
        return max(found, key=lambda each: (each.net, -each.taken))

    def compels(self, pieces: Pieces, seat: int, move: Move) -> bool:
        replies = self.legal(self.movement.after(pieces, seat, move), 1 - seat)
        return bool(replies and replies[0].captured)

    def legal(self, pieces: Pieces, seat: int) -> list[Move]:
        moves = list(self.movement.legal(pieces, seat).values())
        self.effort -= 1 + sum([len(move.captured) for move in moves])
        if self.effort < 0:
            raise TooTangled
        return moves
