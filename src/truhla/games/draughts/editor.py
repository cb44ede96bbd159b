"""Draughts positions, for those who paste, set up and copy them."""

import re
from collections import Counter
from collections.abc import Iterator

from truhla.core.errors import OptionError
from truhla.core.state import Json
from truhla.games.draughts import fen
from truhla.games.draughts.board import BLACK, SIDES, WHITE, Pieces
from truhla.games.draughts.rules import Draughts, DraughtsState


def recognises(text: str) -> bool:
    return bool(re.match(r"\W*(?:FEN\W*)?[WB]\s*:\s*[WB]", text, re.IGNORECASE))


def choice_for(text: str) -> tuple[str | None, Json]:
    return "czech" if fen.is_algebraic(text) else None, {}


def setup_of(state: DraughtsState) -> Json:
    return {"pieces": state.view(None)["pieces"], "turn": state.turn}


def position_of(state: DraughtsState) -> str:
    return state.fen


def names(game: Draughts, setup: Json) -> dict[str, str]:
    pieces, mask = _read(game, setup), game.board.mask
    white, black = (mask(square for square, owner, _ in pieces if owner == seat) for seat in (WHITE, BLACK))
    kings = mask(square for square, _, king in pieces if king)
    return {"fen": fen.write(game.board, Pieces(white, black, kings), setup["turn"])}


def faults(game: Draughts, setup: Json) -> Iterator[OptionError]:
    board, pieces = game.board, _read(game, setup)
    for square, count in Counter(square for square, _, _ in pieces).items():
        if count > 1:
            yield fen.shared(square)
    for square, seat, king in pieces:
        if not king and board.bit[square] & board.far_rows[seat]:
            yield fen.uncrowned(square, seat)
    for seat in (WHITE, BLACK):
        count, most = sum(owner == seat for _, owner, _ in pieces), board.start[seat].bit_count()
        if not count:
            yield OptionError(f"{SIDES[seat]} has no piece", code="position_bare", game=game.id, seat=seat)
        if count > most:
            message = f"{SIDES[seat]} has more than the {most} pieces that a side begins with"
            yield OptionError(message, code="position_crowded", game=game.id, seat=seat, most=most)


def oddities(state: DraughtsState, text: str) -> Iterator[OptionError]:
    """A FEN may have more pieces than a game can."""
    return faults(state.game, setup_of(state))


def _read(game: Draughts, setup: Json) -> list[tuple[int, int, bool]]:
    pieces, turn, squares = setup.get("pieces"), setup.get("turn"), game.board.squares
    if not (
        _is_in(turn, range(2))
        and isinstance(pieces, list)
        and len(pieces) <= 2 * len(squares)
        and all(isinstance(each, dict) for each in pieces)
        and all(_is_in(each.get("square"), squares) and _is_in(each.get("seat"), range(2)) for each in pieces)
    ):
        raise OptionError("a setup has the pieces and the turn of a view", code="bad_setup")
    return [(each["square"], each["seat"], bool(each.get("king"))) for each in pieces]


def _is_in(value: object, numbers: range) -> bool:
    return type(value) is int and value in numbers
