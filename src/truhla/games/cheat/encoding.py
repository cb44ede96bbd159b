"""Cheat for learning agents. A play is its top card, then a slipped card or "alone", then a lead's suit."""

from collections.abc import Iterable
from functools import cache

from truhla.core.cards import PACK_52, SUITS
from truhla.core.encoding import (
    Branches,
    Encoding,
    Features,
    Words,
    around,
    each_of,
    joined,
    one_of,
    plainly,
    scaled,
    some_of,
)
from truhla.core.state import Json
from truhla.games.cheat.rules import Cheat

ALONE = "alone"


class CheatEncoding(Encoding[Cheat]):
    def vocabulary(self) -> Iterable[str]:
        return [*PACK_52, ALONE, *SUITS, "pass", "cheat", "extra"]

    def outcomes(self) -> Iterable[str]:
        return PACK_52

    def words(self, action: str) -> Words:
        verb, *rest = action.split()
        if verb != "play":
            return (rest[0] if rest else verb,)
        top, _, slipped = rest[0].partition("+")
        return (top, slipped or ALONE, *rest[1:]) if self.game.slip else (top, *rest[1:])

    def shortcut(self, view: Json, begun: Words) -> Branches | None:
        """A big hand has thousands of plays."""
        if view["phase"] != "play":
            return None
        cards = 1 + self.game.slip
        if len(begun) == cards:
            following = [*SUITS]
        else:
            following = [ALONE if (card,) == begun else card for card in view["hand"]]
        if len(begun) + 1 < cards + (not view["pile"]):
            return {word: [] for word in following}
        return {word: _spelled((*begun, word), cards) for word in following}

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        top, slipped = (*(begun or view["laid"] or ()), None, None)[:2]
        return {
            "hand": some_of(view["hand"], PACK_52),
            "play": joined([each_of((top, slipped), PACK_52), [slipped == ALONE]]),
            "suit": one_of(view["suit"], SUITS),
            "sizes": scaled(around(view["sizes"], seat), len(PACK_52)),
            "pile": scaled([view["settled"]], len(PACK_52)),
            "cards_laid": one_of(view["pile"] - view["settled"], (1, 2)),
            "phase": one_of(view["phase"], ("play", "answer", "give")),
            "turn": self.whose(view["turn"], seat),
            "waiting": self.which(view["waiting"], seat),
            "givers": self.which(view["givers"], seat),
            "plays": scaled([view["plays"]], self.game.plays),
        }

    def glimpse(self, view: Json) -> str:
        """No event tells how many cards a play had, but the size of the hand does."""
        return f"sizes {plainly(view['sizes'])}" if len(view["waiting"]) == self.game.players - 1 else ""


@cache
def _spelled(words: Words, cards: int) -> str:
    return " ".join(["play", "+".join(words[:cards]).removesuffix(f"+{ALONE}"), *words[cards:]])


ENCODING = CheatEncoding
