"""Positions in the FEN of the PDN standard: the side to move, then each side's squares, K for a king."""

import re

from truhla.core.errors import OptionError, quoted
from truhla.games.draughts.board import BLACK, SIDES, WHITE, Board, Pieces

LONGEST = 1000

_IN_A_TAG = re.compile(r'\[FEN"(.*)"\]|"(.*)"')
_MOVE_COUNTER = re.compile(r"[HF]\d+")
_SHAPE = "a FEN looks like W:W31-50:B1-20 or B:W32,K46:B27,41"


def write(board: Board, pieces: Pieces, turn: int) -> str:
    def side(seat: int) -> str:
        squares = board.listed(pieces[seat])
        return ",".join(f"K{at}" if board.bit[at] & pieces.kings else str(at) for at in squares)

    return f"{'WB'[turn]}:W{side(WHITE)}:B{side(BLACK)}"


def read(board: Board, text: str) -> tuple[Pieces, int]:
    """The pieces and the side to move. Ranges, names of squares and a whole pasted tag are understood."""
    if not isinstance(text, str) or len(text) > LONGEST:
        raise OptionError(
            f"a FEN is a text of up to {LONGEST} characters", code="position_shape", game="draughts"
        )
    plain = "".join(text.lstrip("\ufeff").upper().split())
    if tag := _IN_A_TAG.fullmatch(plain):
        plain = tag[1] or tag[2] or ""
    turn, *fields = plain.rstrip(".:").split(":")
    fields = sorted((field for field in fields if not _MOVE_COUNTER.fullmatch(field)), reverse=True)
    if turn not in ("W", "B") or [field[:1] for field in fields] != ["W", "B"]:
        raise OptionError(
            f"{quoted(text)} is not a position: {_SHAPE}", code="position_shape", game="draughts"
        )
    sides, kings = [0, 0], 0
    for seat, field in enumerate(fields):
        for item in filter(None, field[1:].split(",")):
            for square in _squares(board, item.removeprefix("K")):
                bit = board.bit[square]
                if bit & (sides[WHITE] | sides[BLACK]):
                    raise shared(square)
                if item.startswith("K"):
                    kings |= bit
                elif bit & board.far_rows[seat]:
                    raise uncrowned(square, seat)
                sides[seat] |= bit
    if not any(sides):
        raise OptionError("the position has no pieces", code="position_empty", game="draughts")
    return Pieces(sides[WHITE], sides[BLACK], kings), "WB".index(turn)


def is_algebraic(text: str) -> bool:
    """Whether it names its squares as on a chess board, which only the Czech game does."""
    return bool(re.search(r"(?:,|:\s*[WB])\s*K?[A-H][1-8](?![0-9])", text.upper()))


def shared(square: int) -> OptionError:
    message = f"the position has two pieces on {square}"
    return OptionError(message, code="position_shared", game="draughts", square=square)


def uncrowned(square: int, seat: int) -> OptionError:
    message = f"{SIDES[seat]}'s man on {square} would be a king: write K{square}"
    return OptionError(message, code="position_king", game="draughts", square=square)


def _squares(board: Board, item: str) -> range:
    low, dash, high = item.partition("-")
    first, last = board.find(low), board.find(high.removeprefix("K") if dash else low)
    if first is None or last is None or first > last:
        raise OptionError(
            f"{quoted(item)} in the position is not a square, or a range of squares, "
            f"from 1 to {board.squares[-1]}",
            code="position_square",
            game="draughts",
            item=quoted(item),
            most=board.squares[-1],
        )
    return range(first, last + 1)
