"""How the pieces move and capture."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import attrgetter, getitem

from truhla.games.draughts.board import BLACK, WHITE, Pieces, board_of
from truhla.games.draughts.steps import BYTES, Move, Moves, Route, Side

#: A route, its victims, and whether a king takes it.
Capture = tuple[Route, Route, bool]
#: For so many of the latest positions.
REMEMBERED = 16


class Movement:
    """The moves under one choice of options."""

    def __init__(self, size: int, flying: bool, backward: bool, most: bool) -> None:
        self.board = board_of(size)
        self.flying = flying
        self.backward = backward
        self.most = most
        self.sides = [Side(self.board, seat, size if flying else 1, backward) for seat in (WHITE, BLACK)]
        # Kings can have thousands of routes, which the referee, a view and a file's reader all ask for.
        self.captures = lru_cache(REMEMBERED)(self._every_capture)
        self.routes = lru_cache(REMEMBERED)(self._every_route)
        self._with_kings = lru_cache(REMEMBERED)(self._capturing)

    def legal(self, pieces: Pieces, seat: int) -> Moves:
        """The seat's moves, by their standard spelling. Capturing is compulsory."""
        white, black, kings = pieces
        own, enemy = (black, white) if seat else (white, black)
        board, side = self.board, self.sides[seat]
        empty = board.everywhere ^ white ^ black
        short, long = board.shifts
        # The squares that have a free one beside them, in each direction.
        up_left, up_right = empty << long, empty << short
        down_left, down_right = empty >> short, empty >> long
        # Only a king, or a man beside an enemy with a free square behind it, may be able to capture.
        hunters = own & (
            kings
            | (up_left & enemy) << long
            | (up_right & enemy) << short
            | (down_left & enemy) >> short
            | (down_right & enemy) >> long
        )
        capturing = self._with_kings if hunters & kings else self._capturing
        if hunters and (moves := capturing(side, hunters, kings, enemy, empty)):
            return moves

        # Men step diagonally forward, and kings in all four directions.
        kings &= own
        men = own ^ kings
        left, right = (men & down_left, men & down_right) if seat else (men & up_left, men & up_right)
        # The steps of the men are looked up eight squares at a time.
        movers = (left | right << 8 * BYTES).to_bytes(2 * BYTES, "little")
        moves = dict(sum(map(getitem, side.man_steps, movers), ()))
        while kings:
            king = kings & -kings
            kings ^= king
            for ray in side.king_steps[king]:
                for target, move in ray:
                    if not target & empty:
                        break
                    moves[move.action] = move
        return moves

    def _capturing(self, side: Side, hunters: int, kings: int, enemy: int, empty: int) -> Moves:
        captures, moves = self._captures(side, hunters, kings, enemy, empty), {}
        for capture in self._merged(captures) if len(captures) > 1 else captures:
            move = side.move(*capture)
            moves[move.action] = move
        return moves

    def _every_capture(self, pieces: Pieces, seat: int, compulsory: bool = False) -> Sequence[Move]:
        """Every route of every capture, played to its end: all of them, or those that have priority."""
        side, empty = self.sides[seat], self.board.everywhere ^ pieces.white ^ pieces.black
        found = self._captures(side, pieces[seat], pieces.kings, pieces[1 - seat], empty)
        if found and compulsory:
            found = self._compulsory(found)
        return [side.move(*capture) for capture in found]

    def _every_route(self, pieces: Pieces, seat: int) -> Sequence[Move]:
        """The seat's moves, with every route of each."""
        moves = self._every_capture(pieces, seat, compulsory=True) or self.legal(pieces, seat).values()
        return sorted(moves, key=attrgetter("route"))

    def after(self, pieces: Pieces, seat: int, move: Move) -> Pieces:
        white, black, kings = pieces
        if kings or move.crown:
            kings = kings & ~(move.shift | move.taken) | move.crown
        if seat == WHITE:
            return _new(Pieces, (white ^ move.shift, black ^ move.taken, kings))
        return _new(Pieces, (white ^ move.taken, black ^ move.shift, kings))

    def _compulsory(self, captures: list[Capture]) -> list[Capture]:
        """Either the capture that takes most pieces is compulsory, or a king must capture if one can."""
        if self.most:
            most = max([len(captured) for _, captured, _ in captures])
            return [capture for capture in captures if len(capture[1]) == most]
        return [capture for capture in captures if capture[2]] or captures

    def _merged(self, captures: list[Capture]) -> Iterable[Capture]:
        """Of the routes with the same start, end and victims, the one with the smallest numbers stands."""
        smallest: dict[object, Capture] = {}
        for capture in sorted(self._compulsory(captures)):
            route, captured, _ = capture
            smallest.setdefault((route[0], route[-1], frozenset(captured)), capture)
        return smallest.values()

    def _captures(self, side: Side, hunters: int, kings: int, enemy: int, empty: int) -> list[Capture]:
        """The square that the mover left is empty."""
        found: list[Capture] = []
        while hunters:
            origin = hunters & -hunters
            hunters ^= origin
            go_on = self._king_goes_on if origin & kings else self._man_goes_on
            go_on(side, origin, enemy, empty | origin, (self.board.square[origin],), (), found)
        return found

    def _man_goes_on(
        self, side: Side, at: int, prey: int, empty: int, route: Route, captured: Route, found: list[Capture]
    ) -> bool:
        """Add the captures that go on from a bit, and tell whether there are any.

        A captured piece stays on the board until the move ends: it leaves `prey`, but does not join `empty`.
        """
        jumped = False
        for victim, landing in side.man_jumps[at]:
            if victim & prey and landing & empty:
                jumped, square = True, self.board.square
                longer, more = (*route, square[landing]), (*captured, square[victim])
                if not self._man_goes_on(side, landing, prey ^ victim, empty, longer, more, found):
                    found.append((longer, more, False))
        return jumped

    def _king_goes_on(
        self, side: Side, at: int, prey: int, empty: int, route: Route, captured: Route, found: list[Capture]
    ) -> bool:
        """A king that can go on from some of the squares behind a piece must land on one of those."""
        before, square, flying = len(found), self.board.square, self.flying
        for ray in self.board.rays[at]:
            ahead, victim = iter(ray), 0
            for victim in ahead:
                if not (flying and victim & empty):
                    break
            if not victim & prey:
                continue
            more, goes_on, stops = (*captured, square[victim]), False, []
            for landing in ahead:
                if not landing & empty:
                    break
                longer = (*route, square[landing])
                goes_on |= self._king_goes_on(side, landing, prey ^ victim, empty, longer, more, found)
                stops.append((longer, more, True))
                if not flying:
                    break
            if not goes_on:
                found += stops
        return len(found) > before


# A named tuple's own constructor would cost a twentieth of a whole move.
_new = tuple.__new__
movement_of = cache(Movement)
