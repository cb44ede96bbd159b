"""Jack of Spades: the fans round the table, and one's own cards."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import ClassVar

from truhla.core.state import Json
from truhla.terminal.paints import by_rank, card, cards
from truhla.terminal.screen import Screen


class JackScreen(Screen):
    usage = "Press Enter to draw a card."
    endings: ClassVar = {"last_jack": "only the jack of spades is left"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        lines = []
        for each, size in enumerate(view["sizes"]):
            hand = cards(by_rank(view["hand"])) if each == seat else self.held(view, each)
            offered = ", held out" if each == view["offerer"] and view["drawer"] is not None else ""
            lines.append(f"{self.label(each)} {hand + offered if size else 'safe'}")
        return lines

    def narrate(self, events: Sequence[Json]) -> str:
        """After the deal there are many pairs, so each seat's go on one line."""
        lines = []
        for (kind, seat), run in groupby(events, itemgetter("type", "seat")):
            if kind == "pair":
                lines.append(f"{self.who(seat)} laid away {', '.join(cards(each['cards']) for each in run)}.")
            else:
                lines.append(super().narrate(list(run)))
        return "\n".join(filter(None, lines))

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "draw", "seat": seat, "source": source}:
                drawn = card(event["card"]) if "card" in event else "a card"
                return f"{self.who(seat)} drew {drawn} from {self.whom(source)}."
            case {"type": "out", "seat": seat}:
                return f"{self.who(seat)} ran out of cards: safe!"
            case {"type": "lose", "seat": seat, "card": name}:
                return f"{self.who(seat)} ended up with {card(name)}."
        return super().sentence(event)


SCREEN = JackScreen
