"""How the pieces move and capture."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from truhla.games.draughts.board import BLACK, WHITE, Pieces, Ray, board_of

Route = tuple[int, ...]


class Move(NamedTuple):
    #: The square that it leaves, and every square on which it lands.
    route: Route
    #: The squares of the captured pieces, in the order of their capture.
    captured: Route = ()

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join(map(str, self.route))

    @property
    def effect(self) -> tuple[int, int, frozenset[int]]:
        """Routes with the same start, end and captured pieces are one move."""
        return self.route[0], self.route[-1], frozenset(self.captured)


#: For each bit, along each diagonal: the bit reached, the action and the move.
Steps = dict[int, list[list[tuple[int, str, Move]]]]


class Movement:
    """The moves under one choice of options."""

    def __init__(self, size: int, flying: bool, backward: bool, most: bool) -> None:
        self.board = board = board_of(size)
        self.flying = flying
        self.backward = backward
        self.most = most
        self.capture_rays = (board.rays, board.rays) if backward else board.forward_rays
        self.king_steps = self._steps(board.rays, reach=size if flying else 1)
        self.man_steps = [
            {bit: [step for ray in rays for step in ray] for bit, rays in self._steps(forward, 1).items()}
            for forward in board.forward_rays
        ]

    def legal(self, pieces: Pieces, seat: int) -> dict[str, Move]:
        """The seat's moves, by their standard spelling. Capturing is compulsory."""
        captures = self.captures(pieces, seat)
        if not captures:
            return self.steps(pieces, seat)
        if len(captures) == 1:
            return {str(captures[0]): captures[0]}
        smallest = {move.effect: move for move in sorted(self.compulsory(captures, pieces), reverse=True)}
        return {str(move): move for move in sorted(smallest.values())}

    def routes(self, pieces: Pieces, seat: int) -> list[Move]:
        """The seat's moves, with every route of each."""
        captures = self.captures(pieces, seat)
        return sorted(self.compulsory(captures, pieces) if captures else self.steps(pieces, seat).values())

    def compulsory(self, captures: list[Move], pieces: Pieces) -> list[Move]:
        """Either the capture that takes most pieces is compulsory, or a king must capture if one can."""
        if self.most:
            most = max([len(move.captured) for move in captures])
            return [move for move in captures if len(move.captured) == most]
        return [move for move in captures if self.board.bit[move.route[0]] & pieces.kings] or captures

    def steps(self, pieces: Pieces, seat: int) -> dict[str, Move]:
        """Men step diagonally forward, and kings in all four directions."""
        white, black, kings = pieces
        empty = self.board.everywhere ^ white ^ black
        short, long = self.board.shifts
        behind_empty = empty << short | empty << long if seat == WHITE else empty >> short | empty >> long
        movers = pieces[seat] & (behind_empty | kings)
        man_steps = self.man_steps[seat]
        moves = {}
        while movers:
            origin = movers & -movers
            movers ^= origin
            if origin & kings:
                for ray in self.king_steps[origin]:
                    for target, action, move in ray:
                        if not target & empty:
                            break
                        moves[action] = move
            else:
                for target, action, move in man_steps[origin]:
                    if target & empty:
                        moves[action] = move
        return moves

    def captures(self, pieces: Pieces, seat: int) -> list[Move]:
        """Every route of every capture, played to its end, before any priority among them."""
        white, black, kings = pieces
        board, enemy = self.board, pieces[1 - seat]
        empty = board.everywhere ^ white ^ black
        short, long = board.shifts
        # A first sieve, for speed: the kings, and men beside an enemy with a free square behind it.
        hunters = pieces[seat] & (
            kings
            | (empty << short & enemy) << short
            | (empty << long & enemy) << long
            | (empty >> short & enemy) >> short
            | (empty >> long & enemy) >> long
        )
        moves = []
        while hunters:
            origin = hunters & -hunters
            hunters ^= origin
            rays = board.rays if origin & kings else self.capture_rays[seat]
            flying = self.flying and origin & kings != 0
            for route, captured in self._chains(origin, enemy, empty | origin, rays, flying):
                moves.append(Move((board.square[origin], *route), captured))
        return moves

    def _chains(
        self, at: int, prey: int, empty: int, rays: dict[int, tuple[Ray, ...]], flying: bool
    ) -> list[tuple[Route, Route]]:
        """The ways to go on capturing from a bit: the landings and the victims of each.

        A captured piece stays on the board: it leaves `prey`, but does not join `empty`.
        """
        square = self.board.square
        chains: list[tuple[Route, Route]] = []
        for ray in rays[at]:
            ahead = iter(ray)
            for victim in ahead:
                if not (flying and victim & empty):
                    break
            else:
                continue
            if not victim & prey:
                continue
            onward, stops = [], []
            for landing in ahead:
                if not landing & empty:
                    break
                landed, taken = (square[landing],), (square[victim],)
                stops.append((landed, taken))
                for route, captured in self._chains(landing, prey ^ victim, empty, rays, flying):
                    onward.append((landed + route, taken + captured))
                if not flying:
                    break
            # A king that can go on from some of the squares behind a piece must land on one of those.
            chains += onward or stops
        return chains

    def after(self, pieces: Pieces, seat: int, move: Move) -> Pieces:
        """A man is crowned when it ends its move on the far row."""
        white, black, kings = pieces
        bit = self.board.bit
        origin, target = bit[move.route[0]], bit[move.route[-1]]
        taken = self.board.mask(move.captured) if move.captured else 0
        if origin & kings or target & self.board.far_rows[seat]:
            kings = kings & ~origin | target
        if seat == BLACK:
            return Pieces(white ^ taken, black ^ origin ^ target, kings & ~taken)
        return Pieces(white ^ origin ^ target, black ^ taken, kings & ~taken)

    def _steps(self, rays: dict[int, tuple[Ray, ...]], reach: int) -> Steps:
        def along(origin: int, targets: Iterable[int]) -> list[tuple[int, str, Move]]:
            moves = {bit: Move((self.board.square[origin], self.board.square[bit])) for bit in targets}
            return [(bit, str(move), move) for bit, move in moves.items()]

        return {origin: [along(origin, ray[:reach]) for ray in rays[origin] if ray] for origin in rays}


movement_of = cache(Movement)
