"""The notation field of `GameType`: from which corner a file counts its squares."""

import re
from dataclasses import replace
from typing import TypeVar

from truhla.games.draughts.board import FILES, board_of
from truhla.games.draughts.pdn.syntax import MOVE, SQUARE, Aside, Draft

#: The corners are 0 to 3: bottom left, bottom right, top left and top right.
_STATED = re.compile(r"\d+,[WB],(8|10),\1,([AN])([0-3])(?:,([01]))?")
_USUAL = {"A": 0, "N": 2}

Line = TypeVar("Line", Draft, Aside)


def as_stated(draft: Draft) -> Draft | None:
    """The game in the usual names of its squares, if its tag states others."""
    stated = _STATED.fullmatch(draft.tag("GameType").replace(" ", "").upper())
    if not stated:
        return None
    size, kind, mirrored = int(stated[1]), stated[2], stated[4] == "1"
    corner = int(stated[3]) ^ mirrored
    if corner == _USUAL[kind]:
        return None
    names = _usual_names(size, kind, corner)
    usual = _renamed(draft, names)
    usual.tags = dict(draft.tags)
    if position := draft.tag("FEN"):
        listed = re.sub(r"(K?)(\d\d?)-K?(\d\d?)", _spelled_out, position.upper())
        squares = re.sub(r"(?<=[WBK,])[A-J]?\d+", lambda square: _name(square[0], names), listed)
        usual.set_tag(draft.spellings["fen"], squares)
    return usual


def _usual_names(size: int, kind: str, corner: int) -> dict[str, str]:
    board, names = board_of(size), {}
    for square in board.squares:
        row, column = board.place(square)
        rank, file = row if corner & 2 else size - 1 - row, size - 1 - column if corner & 1 else column
        if kind == "A":
            names[f"{FILES[file]}{rank + 1}"] = board.name(square)
        else:
            names[str(rank * size // 2 + file // 2 + 1)] = str(square)
    return names


def _renamed(line: Line, names: dict[str, str]) -> Line:
    def in_move(found: re.Match[str]) -> str:
        is_comment = found[0].startswith("{")
        return found[0] if is_comment else re.sub(SQUARE, lambda square: _name(square[0], names), found[0])

    return replace(
        line,
        moves=[move._replace(squares=tuple(_name(at, names) for at in move.squares)) for move in line.moves],
        notes=[
            note | {"variation": re.sub(rf"\{{[^}}]*}}|{MOVE}", in_move, note["variation"])}
            if "variation" in note
            else note
            for note in line.notes
        ],
        asides=[_renamed(aside, names) for aside in line.asides],
    )


def _name(written: str, names: dict[str, str]) -> str:
    return names.get(written.lower().lstrip("0"), written)


def _spelled_out(squares: re.Match[str]) -> str:
    return ",".join(f"{squares[1]}{square}" for square in range(int(squares[2]), int(squares[3]) + 1))
