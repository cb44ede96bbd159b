"""Patience: four rows of eight, each card beside the number of its place."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.cards import SUITS
from truhla.core.state import Json
from truhla.terminal.paints import SUIT_SIGNS, card, count, paint
from truhla.terminal.screen import Screen

ROW = 8


class PatienceScreen(Screen):
    usage = "Type a place's number to turn its card up (turn 5), or to send it home (swap 5 17)."
    endings: ClassVar = {"solved": "every card is in its place", "unsolved": "it did not come out"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        lines = ["  " + "".join(f"{name[0].replace('T', '10'):>5}   " for name in view["layout"][:ROW])]
        for row, suit in enumerate(SUITS):
            cells = [self.cell(view, place) for place in range(ROW * row + 1, ROW * (row + 1) + 1)]
            seven = card(f"7{suit}") if f"7{suit}" in view["sevens"] else ""
            lines += [f"{SUIT_SIGNS[suit]} {' '.join(cells)} {seven}", ""]
        hand = f"   In hand: {card(view['hand'])}" if view["hand"] else ""
        return [*lines, count(view["moves"], "move") + hand]

    def cell(self, view: Json, place: int) -> str:
        name = view["cards"][place - 1]
        number = " +" if name == view["layout"][place - 1] else f"{place:>2}"
        return f"{paint(number, 'dim')} {card(name) if name or place in view['down'] else ' ' * 4}"

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        turns = [action for action in actions if action.startswith("turn")]
        if len(turns) <= len(SUITS):
            return super().menu(view, actions)
        return ", ".join(
            [*(action for action in actions if action not in turns), "turn any card by its number"]
        )

    def in_full(self, typed: str, actions: Sequence[str]) -> str:
        """A place alone is enough: its card is either turned or sent home."""
        places = typed.split()
        if not all(place.isdecimal() for place in places):
            return typed
        fitting = (action for action in actions if action.split()[1:2] == places)
        return next(fitting, f"{'turn' if len(places) == 1 else 'swap'} {typed}")

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "turn", "place": place, "card": name}:
                return f"{card(name)} turned up on {place}."
            case {"type": "swap" | "place", "card": name, "target": target}:
                return f"{card(name)} went home to {target}."
            case {"type": "seven", "card": name}:
                return f"{card(name)} ended the chain."
            case {"type": "lift"}:
                return ""
        return super().sentence(event)


SCREEN = PatienceScreen
