"""Jack of Spades for learning agents."""

from collections.abc import Iterable
from functools import cached_property

from truhla.core.cards import Cards
from truhla.core.encoding import Encoding, Features, Words, around, scaled, some_of
from truhla.core.state import Json
from truhla.games.jack.rules import Jack


class JackEncoding(Encoding[Jack]):
    @cached_property
    def pack(self) -> Cards:
        return self.game.start().stock

    def vocabulary(self) -> Iterable[str]:
        return ["draw"]

    def outcomes(self) -> Iterable[str]:
        return self.pack

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        return {
            "hand": some_of(view["hand"], self.pack),
            "laid": some_of(view["laid"], self.pack),
            "sizes": scaled(around(view["sizes"], seat), len(self.pack)),
            "offerer": self.whose(view["offerer"], seat),
            "drawer": self.whose(view["drawer"], seat),
        }


ENCODING = JackEncoding
