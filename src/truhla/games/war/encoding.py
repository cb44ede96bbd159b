"""War for learning agents."""

from collections.abc import Iterable

from truhla.core.cards import PACK_32
from truhla.core.encoding import Encoding, Features, Words, around, each_of, scaled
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
            "showing": each_of([*map(on_top.get, seats)], PACK_32),
            "table": scaled([len(view["table"])], len(PACK_32)),
            "contenders": self.which(view["contenders"], seat),
            "turn": self.whose(view["turn"], seat),
            "at_war": [float(view["at_war"])],
            "tricks": [view["tricks"] / self.game.tricks if self.game.tricks else 0.0],
        }


ENCODING = WarEncoding
