"""Draughts, with one's own side at the bottom and a number on every dark square."""

from typing import ClassVar

from truhla.core.state import Json
from truhla.games.draughts.board import BLACK, SIDES
from truhla.games.draughts.rules import Draughts
from truhla.terminal.paints import CREAM, DARK_WOOD, FELT, INK, WOOD, count, paint
from truhla.terminal.screen import Screen

MEN, KINGS = "○●", "☆★"
STYLES = (f"bold {INK} on {CREAM}", f"bold {CREAM} on #000000")


class DraughtsScreen(Screen):
    game: Draughts
    usage = "Type a move as 32-28, and a capture as 28x19x10 or just 28x10."
    endings: ClassVar = {
        "no_moves": "the other side has no move",
        "repetition": "the same position for the third time",
        "king_moves": "25 moves each by kings alone",
        "lone_king": "the lone king held out",
        "agreement": "a draw by agreement",
    }

    def picture(self, view: Json, seat: int | None) -> list[str]:
        board = self.game.board
        pieces = {each["square"]: each for each in view["pieces"]}
        route = view["last"]["route"] if view["last"] else ()
        cells = {board.place(at): self.cell(at, pieces.get(at), at in route) for at in board.squares}
        order = range(board.size)[:: -1 if seat == BLACK else 1]
        light = paint(" " * 5, f"on {WOOD}")
        lines = ["".join(cells.get((row, column), light) for column in order) for row in order]
        for side, name in enumerate(SIDES):
            left = count(sum(each["seat"] == side for each in view["pieces"]), "piece")
            lines.append(f"{paint(f' {MEN[side]} ', STYLES[side])} {self.label(side)} {name}, {left}")
        return lines

    def cell(self, square: int, piece: Json | None, just_used: bool) -> str:
        content = f" {square:>2}"
        if piece:
            sign = (KINGS if piece["king"] else MEN)[piece["seat"]]
            content = paint(f"{sign}{square:>2}", STYLES[piece["seat"]])
        return paint(f" {content} ", f"{WOOD} on {FELT if just_used else DARK_WOOD}")

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "move", "seat": seat, "action": action, "captured": captured, "crowned": crowned}:
                taken = f" and took {count(len(captured), 'piece')}" if captured else ""
                return f"{self.who(seat)} played {action}{taken}.{' A new king!' if crowned else ''}"
        return super().sentence(event)


SCREEN = DraughtsScreen
