"""War: each pile, and what it has on the table."""

from typing import ClassVar

from truhla.core.state import Json
from truhla.terminal.paints import card, cards, count
from truhla.terminal.screen import Screen


class WarScreen(Screen):
    usage = "Press Enter to flip. A war can be long: auto plays the rest for you."
    endings: ClassVar = {
        "all_cards": "nobody else has cards",
        "all_spent": "nobody has cards",
        "repetition": "the same piles came round again",
        "tricks": "the last trick is played",
    }

    def picture(self, view: Json, seat: int | None) -> list[str]:
        return [
            f"{self.label(each)}{count(size, 'card'):>9}   "
            + cards(laid["card"] for laid in view["table"] if laid["seat"] == each)
            for each, size in enumerate(view["sizes"])
        ]

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "lay", "seat": seat, "card": name}:
                return f"{self.who(seat)} {'flipped' if name else 'laid'} {card(name)}."
            case {"type": "war", "tied": tied}:
                return f"{self.all_of(tied)} tied: war!"
            case {"type": "carry"}:
                return "Nobody could fight on, so the cards stayed for the next trick."
            case {"type": "take", "seat": seat, "count": taken}:
                return f"{self.who(seat)} took {count(taken, 'card')}."
        return super().sentence(event)


SCREEN = WarScreen
