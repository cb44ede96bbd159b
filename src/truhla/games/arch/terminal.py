"""ARCH, lying across the screen, over a gauge of its tilt."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.state import Json
from truhla.games.arch.rules import TO_WIN
from truhla.terminal.paints import CREAM, DARK_WOOD, GREEN, INK, RED, WOOD, count, paint, piece
from truhla.terminal.screen import Screen

ROWS = range(1, 17)
HALF_GAUGE = 31


class ArchScreen(Screen):
    usage = "Type a pit to place a marble (b8), roll to throw, b8-b9 to step and b8-b9-c9 to jump."
    endings: ClassVar = {
        "five_home": "five marbles in the goal",
        "tipped": "the board tipped over",
        "turns": "the last turn is played",
        "agreement": "a draw by agreement",
    }

    def picture(self, view: Json, seat: int | None) -> list[str]:
        dark = {*view["middle"], *view["goals"][0], *view["goals"][1]}
        marbles = {pit: piece(owner, " ") for owner, own in enumerate(view["marbles"]) for pit in own}
        styles = {row: f"{CREAM} on {DARK_WOOD}" if row in dark else f"{INK} on {WOOD}" for row in ROWS}
        lines = ["  " + "".join(f"{row:^4}" for row in ROWS)]
        for column in "abcd":
            pits = (paint(f" {marbles.get(f'{column}{row}', '· ')} ", styles[row]) for row in ROWS)
            lines.append(f"{column} {''.join(pits)}")
        return [*lines, *gauge(view["tilt"], view["tip"]), self.side(view, 0), self.side(view, 1)]

    def side(self, view: Json, seat: int) -> str:
        first, last = view["goals"][seat]
        left = f"   {count(view['pips'], 'move')} left" if view["pips"] and view["turn"] == seat else ""
        goal = f"{view['home'][seat]} of {TO_WIN} in rows {first}-{last}"
        return f"{piece(seat, ' ')} {self.label(seat)} {goal}   reserve {view['reserves'][seat]}{left}"

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        tipping = [action for action in actions if abs(view["tilts"].get(action, 0)) > view["tip"]]
        safe = super().menu(view, [action for action in actions if action not in tipping])
        return safe + (paint(f"\nThese would tip the board: {', '.join(tipping)}", RED) if tipping else "")

    def in_full(self, typed: str, actions: Sequence[str]) -> str:
        return typed if "-" in typed else super().in_full(typed, actions)

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "place", "seat": seat, "pit": pit}:
                return f"{self.who(seat)} placed a marble on {pit}."
            case {"type": "roll", "seat": seat, "die": die}:
                return f"{self.who(seat)} threw {die}."
            case {"type": "move", "seat": seat, "path": path, "captured": captured}:
                taken = f" and captured the marble on {captured}" if captured else ""
                return f"{self.who(seat)} moved {'-'.join(path)}{taken}."
            case {"type": "stuck", "seat": seat}:
                return f"{self.who(seat)} had nothing to move."
            case {"type": "tip"}:
                return "The edge touched the table!"
        return super().sentence(event)


def gauge(tilt: int, tip: int) -> tuple[str, str]:
    reach = min(HALF_GAUGE, round(HALF_GAUGE * abs(tilt) / tip))
    bar, rest = paint("=" * reach, RED if abs(tilt) > 0.7 * tip else GREEN), "·" * (HALF_GAUGE - reach)
    level = "·" * HALF_GAUGE
    drawn = f"{level}||{bar}{rest}" if tilt > 0 else f"{rest}{bar}||{level}"
    return f"  {drawn}", f"  {f'tilt {abs(tilt)} of {tip}':^64}"


SCREEN = ArchScreen
