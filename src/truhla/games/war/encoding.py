"""War for learning agents."""

from collections.abc import Iterable

from truhla.core.cards import PACK_32
from truhla.core.encoding import Encoding, Features, Words, around, joined, one_of, scaled, some_of
from truhla.core.state import Json
from truhla.games.war.rules import War


class WarEncoding(Encoding[War]):
    def vocabulary(self) -> Iterable[str]:
        return ["flip"]

    def outcomes(self) -> Iterable[str]:
        return PACK_32

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        seats = around(range(self.game.players), seat)
        on_top = {laid["seat"]: laid["card"] for laid in view["table"]}
        return {
            "sizes": scaled(around(view["sizes"], seat), len(PACK_32)),
            "showing": joined(one_of(on_top.get(each), PACK_32) for each in seats),
            "table": scaled([len(view["table"])], len(PACK_32)),
            "contenders": some_of(view["contenders"], seats),
            "turn": self.whose(view["turn"], seat),
            "at_war": [float(view["at_war"])],
            "tricks": [view["tricks"] / self.game.tricks if self.game.tricks else 0.0],
        }


ENCODING = WarEncoding
