"""The Game of the Goose, as a path that winds down the screen."""

from typing import ClassVar

from truhla.core.state import Json
from truhla.terminal.paints import CREAM, INK, WOOD, YELLOW, count, paint, piece
from truhla.terminal.screen import Screen

ACROSS, WIDTH = 8, 9
LEGS = {
    "hop": "On to {}.",
    "leap": "A flying start, to {}!",
    "goose": "A goose! On to {}.",
    "bounce": "Too far: back to {}.",
    "occupied": "That square is taken, so back to {}.",
    "death": "Death: back to {}.",
}


class GooseScreen(Screen):
    usage = "Press Enter to throw."
    endings: ClassVar = {"goal": "first to 63", "all_stuck": "nobody can throw"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        board = view["board"]
        lines: list[str] = []
        words = {0: "start", board["goal"]: "finish", **dict.fromkeys(board["geese"], "goose")}
        words |= {picture["square"]: picture["kind"] for picture in board["pictures"]}
        for row, first in enumerate(range(0, board["goal"], ACROSS)):
            squares = range(first, first + ACROSS)[:: -1 if row % 2 else 1]
            cells = [self.cell(square, words.get(square, ""), view["squares"]) for square in squares]
            lines += map("".join, zip(*cells, strict=True))
        places = (f"{piece(each, ' ')} {self.who(each)} on {at}" for each, at in enumerate(view["squares"]))
        return [*lines, "   ".join(places)]

    def cell(self, square: int, word: str, squares: list[int]) -> tuple[str, str]:
        style = f"{INK} on {YELLOW if word == 'goose' else WOOD if square % 2 else CREAM}"
        pieces = [piece(seat) for seat, at in enumerate(squares) if at == square]
        top = f" {square:<3}{''.join(pieces)}{' ' * (WIDTH - 4 - len(pieces))}"
        return paint(top, style), paint(f" {word}".ljust(WIDTH), style)

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "roll", "seat": seat, "dice": [high, low], "opening": opening}:
                return f"{self.who(seat)} threw {high} and {low}{' for the start' if opening else ''}."
            case {"type": "tie", "seats": seats}:
                return f"{self.all_of(seats)} tied."
            case {"type": "begin", "seat": seat}:
                return f"{self.who(seat)} won the start."
            case {"type": "move", "how": how, "target": target}:
                return LEGS.get(how, f"The {how} leads to {{}}.").format(target)
            case {"type": "stuck"}:
                return "No six, so still in the well."
            case {"type": "caught", "why": why, "turns": turns}:
                return f"Held in the {why}" + (f" for {count(turns, 'turn')}." if turns else ".")
            case {"type": "miss", "seat": seat, "why": why}:
                return f"{self.who(seat)} missed a turn in the {why}."
        return super().sentence(event)


SCREEN = GooseScreen
