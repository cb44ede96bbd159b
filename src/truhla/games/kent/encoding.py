"""Kent for learning agents. A swap is two words: the card given, and the card taken."""

from collections.abc import Iterable, Sequence

from truhla.core.encoding import WAIT, Encoding, Features, Words, around, each_of, one_of, scaled, some_of
from truhla.core.state import Json, put
from truhla.games.kent.rules import CALLS, GESTURES, MOST_SWEEPS, SEATS, SIGNALS, SIGNS, Kent

STILL = (None,) * len(SEATS)


class KentEncoding(Encoding[Kent]):
    def vocabulary(self) -> Iterable[str]:
        return [*self.game.pack, *SIGNALS, *GESTURES, "done", WAIT, *CALLS]

    def outcomes(self) -> Iterable[str]:
        return self.game.pack

    def words(self, action: str) -> Words:
        return tuple(action.split()[1:]) if action.startswith("swap ") else (action,)

    def may_wait(self, actions: Sequence[str]) -> bool:
        """For a seat that is done."""
        return "stop" in actions and "done" not in actions

    def note(self, notes: Json, event: Json) -> Json:
        """Each seat's last gesture of the deal: it leaves no trace on the table."""
        if event["type"] == "gesture":
            return {"gestures": list(put(tuple(notes.get("gestures", STILL)), event["seat"], event["sign"]))}
        return {} if event["type"] in ("call", "redeal") else notes

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        pack = self.game.pack
        return {
            "hand": some_of(view["hand"], pack),
            "table": some_of(view["table"], pack),
            "giving": some_of(begun, pack),
            "sign": one_of(view["sign"], SIGNS),
            "gestures": each_of(around(view.get("gestures", STILL), seat), SIGNS),
            "done": self.which(view["done"], seat),
            "stock": scaled([view["stock"]], len(pack)),
            "sweeps": scaled([view["sweeps"]], MOST_SWEEPS),
            "totals": scaled(around(view["totals"], seat % 2), self.game.target),
        }


ENCODING = KentEncoding
