"""Coinche: Manille's screen, with the bidding."""

from collections.abc import Sequence

from truhla.core.cards import SUIT_NAMES
from truhla.core.state import Json
from truhla.games.manille.terminal import ManilleScreen

BIDS = {
    **{f"trump {suit}": f"chose {name}" for suit, name in SUIT_NAMES.items()},
    "notrump": "chose no trumps",
    "pass": "passed",
    "double": "doubled",
    "redouble": "redoubled",
}


class CoincheScreen(ManilleScreen):
    usage = f"Bid with trump h (c, d, s), notrump, pass or double. {ManilleScreen.usage}"

    def trumps(self, view: Json) -> str:
        if all(bid["bid"] == "pass" for bid in view["bids"]):
            return "not chosen yet"
        chooser, *doubles = [bid for bid in view["bids"] if bid["bid"] != "pass"]
        stakes = f", {BIDS[doubles[-1]['bid']]} by {self.whom(doubles[-1]['seat'])}" if doubles else ""
        return f"{super().trumps(view)}, chosen by {self.whom(chooser['seat'])}{stakes}"

    def in_full(self, typed: str, actions: Sequence[str]) -> str:
        """A card typed during the bidding is no trump suit."""
        return f"trump {typed}" if f"trump {typed.upper()}" in actions else typed

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "bid", "seat": seat, "bid": bid}:
                return f"{self.who(seat)} {BIDS[bid]}."
            case {"type": "contract"}:
                return ""
        return super().sentence(event)


SCREEN = CoincheScreen
