"""Little Horses on the cross-shaped board. A horse shows its position, which is what `move` takes."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.state import Json
from truhla.games.horses.rules import START, YARD, Horses
from truhla.terminal.paints import CREAM, DARK_WOOD, PAINTS, WOOD, paint, piece
from truhla.terminal.screen import Screen

OBSTACLES = {
    "need_six": "it takes a six to come out",
    "too_far": "that is too far",
    "own_horse": "the square holds the same colour",
    "no_passing": "a horse is in the way",
}


class HorsesScreen(Screen):
    game: Horses
    usage = "Type the number on a horse to move it (12, or move 12), and enter to bring one out."
    endings: ClassVar = {"all_home": "all horses are in the stable"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        game, cells = self.game, {}
        size = game.track // 4 + 1
        drawn = range(START, game.track + min(game.stable, size // 2 - 1) + 1)
        for corner in range(4):
            for position in drawn:
                if position == START or position > game.track:
                    cells[self.cell(corner, position)] = paint(" ( )", f"bold {PAINTS[corner]} on {CREAM}")
                else:
                    cells.setdefault(self.cell(corner, position), paint("  · ", f"{DARK_WOOD} on {CREAM}"))
        for corner, horses in zip(view["corners"], view["horses"], strict=True):
            cells |= {self.cell(corner, at): piece(corner, f"{at:>2} ") for at in horses if at in drawn}
        blank = paint("    ", f"on {WOOD}")
        board = ["".join(cells.get((row, column), blank) for column in range(size)) for row in range(size)]
        return board + [self.team(view, each) for each in range(game.players)]

    def cell(self, corner: int, position: int) -> tuple[int, int]:
        """The row and column of a position: found on the first quarter of the cross, then turned."""
        track = self.game.track
        last, arm = track // 4, track // 8 - 1
        if position > track:
            quarters, row, column = 0, arm + 1, position - track
        else:
            quarters, along = divmod(position - START, last)
            bend = (arm, along) if along <= arm else (2 * arm - along, arm)
            row, column = (0, arm + 1) if along == last - 1 else bend
        for _ in range(corner + quarters):
            row, column = column, last - row
        return row, column

    def team(self, view: Json, seat: int) -> str:
        horses = view["horses"][seat]
        racing = " ".join(str(at) for at in horses if START <= at <= self.game.track) or "-"
        home = " ".join(str(at) for at in horses if at > self.game.track) or "-"
        colour = piece(view["corners"][seat], " ")
        return f"{colour} {self.label(seat)} yard {horses.count(YARD)}   track {racing}   stable {home}"

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        targets = view["targets"]
        return ", ".join(f"{each} (to {targets[each]})" if each in targets else each for each in actions)

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "roll", "seat": seat, "die": die}:
                return f"{self.who(seat)} threw {die}."
            case {"type": "stuck", "why": why}:
                return paint(f"No move: {OBSTACLES[why]}.", "dim")
            case {"type": "move", "seat": seat, "origin": origin, "target": target}:
                deed = "brought a horse out" if origin == YARD else f"moved from {origin} to {target}"
                return f"{self.who(seat)} {deed}."
            case {"type": "hit", "seat": seat}:
                return f"{self.who(seat)} had a horse sent back to the yard!"
        return super().sentence(event)


SCREEN = HorsesScreen
