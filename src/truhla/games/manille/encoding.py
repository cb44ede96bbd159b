"""Manille for learning agents."""

from collections.abc import Iterable
from typing import Any

from truhla.core.cards import PACK_32, SUITS
from truhla.core.encoding import Encoding, Features, Words, around, each_of, one_of, scaled, some_of
from truhla.core.state import Json
from truhla.games.manille.rules import HALF, Manille


class ManilleEncoding(Encoding[Manille]):
    def vocabulary(self) -> Iterable[str]:
        return PACK_32

    def outcomes(self) -> Iterable[str]:
        return PACK_32

    def seen(self, state: Any, seat: int) -> Json:
        seen: Json = state.view_of_play(seat)
        return seen

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        game = self.game
        from_leader = [*view["trick"], None, None, None, None][:4]
        return {
            "hand": some_of(view["hand"], PACK_32),
            "trick": each_of(around(from_leader, (seat - view["leader"]) % 4), PACK_32),
            "gone": some_of(view["gone"], PACK_32),
            "shown": one_of(view["shown"], PACK_32),
            "trump": one_of(view["trump"], SUITS),
            "dealer": self.whose(view["dealer"], seat),
            "leader": self.whose(view["leader"], seat),
            "taken": scaled(around(view["taken"], seat % 2), 2 * HALF),
            "totals": scaled(around(view["totals"], seat % 2), 2 * HALF * game.deals or game.target),
            "deals": [view["deals_played"] / game.deals if game.deals else 0.0],
        }

    def recalled(self, view: Json, seat: int) -> Features | None:
        """Who played each card follows from their order."""
        played = [*view["gone"], *view["trick"]]
        order = each_of([*played, *[None] * (len(PACK_32) - len(played))], PACK_32)
        return {"order": order} if self.game.deals == 1 else None


ENCODING = ManilleEncoding
