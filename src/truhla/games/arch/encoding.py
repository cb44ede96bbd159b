"""ARCH for learning agents. Every placing, step and jump that the board allows has its own number."""

from collections.abc import Iterable
from typing import Any

from truhla.core.encoding import Encoding, Features, Words, around, one_of, scaled, some_of
from truhla.core.state import Json
from truhla.games.arch.board import MIDDLES, NAMES, NEIGHBOURS, PITS
from truhla.games.arch.rules import DIE, MARBLES, TO_WIN, Arch


class ArchEncoding(Encoding[Arch]):
    def vocabulary(self) -> Iterable[str]:
        steps = [(pit, near) for pit in PITS for near in NEIGHBOURS[pit]]
        jumps = [(pit, near, far) for pit, near in steps for far in NEIGHBOURS[near] if far != pit]
        placings = [f"place {NAMES[pit]}" for pit in sorted(MIDDLES[self.game.middle])]
        return ["roll", *placings, *("-".join(NAMES[pit] for pit in path) for path in (*steps, *jumps))]

    def outcomes(self) -> Iterable[str]:
        return dict(DIE)

    def seen(self, state: Any, seat: int) -> Json:
        seen: Json = state.view_of_board()
        return seen

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        own, rival = around(view["marbles"], seat)
        return {
            "own": some_of(own, NAMES),
            "rival": some_of(rival, NAMES),
            "reserves": scaled(around(view["reserves"], seat), MARBLES),
            "home": scaled(around(view["home"], seat), TO_WIN),
            "tilt": scaled([max(0, view["tilt"]), max(0, -view["tilt"])], view["tip"]),
            "pips": one_of(view["pips"], (1, 2, 3)),
            "turn": self.whose(view["turn"], seat),
            "turns": scaled([view["turns"]], self.game.turns),
        }

    def text(self, view: Json) -> str:
        """The board lies on its side, with row 1 on the left. Seat 0 is x."""
        signs = {name: sign for own, sign in zip(view["marbles"], "xo", strict=True) for name in own}
        pits = [signs.get(NAMES[pit], ":" if self.game.is_dark(pit) else ".") for pit in PITS]
        lines = [" ".join([letter, *pits[column::4]]) for column, letter in enumerate("abcd")]
        facts = {name: view[name] for name in ("reserves", "tilt", "turn", "pips")}
        return "\n".join([*lines, super().text(facts)])


ENCODING = ArchEncoding
