"""Understanding a typed move, or naming the rule that forbids it."""

import re
from collections.abc import Sequence

from truhla.core.errors import AmbiguousAction, IllegalAction
from truhla.games.draughts.board import SIDES, WHITE, Board, Pieces
from truhla.games.draughts.moves import Movement
from truhla.games.draughts.steps import Move, Route

_NUMBER, _NAME = r"[1-9][0-9]?", r"[a-h][1-8]"
_SPELLINGS = {
    size: re.compile(rf"(?:{square})(?:-(?:{square})|(?: ?x ?(?:{square}))+)")
    for size, square in ((10, _NUMBER), (8, f"{_NUMBER}|{_NAME}"))
}

RULES = {
    "no_piece": "{side} has no piece on {square}",
    "must_capture": "{side} must capture ({moves})",
    "king_must_capture": "{side} must capture with a king ({moves})",
    "most_pieces": "{side} must take the most pieces ({moves})",
    "finish_capture": "A capture is played to its end ({moves})",
    "land_to_go_on": "A king must land where it can go on capturing ({moves})",
    "capture_forward": "Men capture forward only",
    "no_such_capture": "The piece on {square} cannot capture that way",
    "square_taken": "A piece cannot move onto another",
    "man_step": "A man steps one square diagonally forward",
    "king_step": "A king steps one square diagonally",
    "king_flight": "A king moves along a free diagonal",
    "blocked": "The piece on {square} has no move",
}


def between(routes: Sequence[Move], start: int, end: int) -> list[Move]:
    return [move for move in routes if move.route[0] == start and move.route[-1] == end]


def fitting(routes: Sequence[Move], squares: Route) -> list[Move]:
    """The moves that the squares can mean: a whole route, or else a start and an end. One route for each."""
    routes = between(routes, squares[0], squares[-1])
    meant = [move for move in routes if move.route == squares] or (routes if len(squares) == 2 else [])
    effects = {move.effect for move in meant}
    return sorted({move.effect: move for move in reversed(routes) if move.effect in effects}.values())


def understood(movement: Movement, pieces: Pieces, seat: int, text: str) -> Move | None:
    """The legal move that tidied text spells. None if the text is not written like a move."""
    if not _SPELLINGS[movement.board.size].fullmatch(text):
        return None
    found = [movement.board.find(word.strip()) for word in re.split("[-x]", text)]
    squares = tuple(square for square in found if square)
    if len(squares) < len(found):
        raise IllegalAction("no_such_square", f"{text} names a square that is not in play")
    routes, capturing = movement.routes(pieces, seat), "x" in text
    moves = [move for move in fitting(routes, squares) if bool(move.captured) == capturing]
    if len(moves) > 1:
        named = " or ".join(map(str, moves))
        raise AmbiguousAction("ambiguous", f"{text} is ambiguous: it may be {named}", moves=named)
    if not moves:
        raise refusal(movement, pieces, seat, squares, capturing)
    return moves[0]


def refusal(movement: Movement, pieces: Pieces, seat: int, squares: Route, capturing: bool) -> IllegalAction:
    code = _broken_rule(movement, pieces, seat, squares, capturing)
    moves = list(movement.legal(pieces, seat).values())
    if code in ("finish_capture", "land_to_go_on"):
        moves = [move for move in moves if move.route[0] == squares[0]]
    named = ", ".join(map(str, moves[:4])) + ("…" if len(moves) > 4 else "")
    message = RULES[code].format(side=SIDES[seat], square=squares[0], moves=named)
    return IllegalAction(code, message, square=squares[0], moves=named)


def in_names(board: Board, text: str) -> str:
    """A message with names such as c3 in place of the numbers of squares."""
    return re.sub(r"[0-9]+", lambda number: board.name(int(number[0])), text)


def held(movement: Movement, pieces: Pieces, seat: int) -> dict[int, str]:
    """For each of the seat's pieces that may not move, the rule that holds it."""
    captures = movement.captures(pieces, seat)
    free = {move.route[0] for move in movement.legal(pieces, seat).values()}
    outranked = {move.route[0] for move in captures}
    priority = "most_pieces" if movement.most else "king_must_capture"
    return {
        square: priority if square in outranked else "must_capture" if captures else "blocked"
        for square in movement.board.listed(pieces[seat])
        if square not in free
    }


def _broken_rule(movement: Movement, pieces: Pieces, seat: int, squares: Route, capturing: bool) -> str:
    board = movement.board
    origin, target = squares[0], squares[-1]
    if not board.bit[origin] & pieces[seat]:
        return "no_piece"
    king = board.bit[origin] & pieces.kings
    captures = movement.captures(pieces, seat)
    if not capturing:
        if captures:
            return "must_capture"
        if board.bit[target] & (pieces.white | pieces.black):
            return "square_taken"
        return "man_step" if not king else "king_flight" if movement.flying else "king_step"
    own = [move for move in captures if move.route[0] == origin]
    allowed = [move for move in movement.routes(pieces, seat) if move.captured and move.route[0] == origin]
    if any(move.route[: len(squares)] == squares for move in allowed):
        return "finish_capture"
    if fitting(own, squares) or (own and not allowed):
        return "most_pieces" if movement.most else "king_must_capture"
    if king and movement.flying and any(_lands_astray(movement, pieces, move, squares) for move in allowed):
        return "land_to_go_on"
    if not king and not movement.backward and (squares[1] > origin) == (seat == WHITE):
        return "capture_forward"
    return "no_such_capture"


def _lands_astray(movement: Movement, pieces: Pieces, move: Move, squares: Route) -> bool:
    """Whether the squares follow a king's capture, but stop on another free square behind a victim."""
    jumps, bit = len(squares) - 1, movement.board.bit
    if len(move.captured) <= jumps or move.route[:jumps] != squares[:-1]:
        return False
    victim, landing = bit[move.captured[jumps - 1]], bit[squares[-1]]
    ray = next(ray for ray in movement.board.rays[victim] if bit[move.route[jumps]] in ray)
    others = (pieces.white | pieces.black) ^ bit[squares[0]]
    return landing in ray and not sum(ray[: ray.index(landing) + 1]) & others
