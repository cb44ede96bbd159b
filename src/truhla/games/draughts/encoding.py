"""Draughts for learning agents. A move is picked square by square: the piece, then each landing."""

import re
from collections.abc import Iterable

from truhla.core.encoding import Encoding, Features, Words, scaled, some_of
from truhla.core.state import Json
from truhla.games.draughts.rules import MOST_KING_PLIES, PLIES_AGAINST_A_LONE_KING, Draughts

SIGNS = ("wW", "bB")


class DraughtsEncoding(Encoding[Draughts]):
    @property
    def squares(self) -> range:
        return range(1, self.game.size**2 // 2 + 1)

    def vocabulary(self) -> Iterable[str]:
        return map(str, self.squares)

    def words(self, action: str) -> Words:
        return tuple(re.split("[-x]", action))

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        def pieces(owner: int, kings: bool) -> list[float]:
            found = (
                each["square"] for each in view["pieces"] if (each["seat"], each["king"]) == (owner, kings)
            )
            return some_of(found, self.squares)

        route = list(map(int, begun))
        routes = (each for each in view["routes"] if route and each["route"][: len(route)] == route)
        jumped: list[int] = next((each["captured"][: len(route) - 1] for each in routes), [])
        return {
            "own_men": pieces(seat, kings=False),
            "own_kings": pieces(seat, kings=True),
            "rival_men": pieces(1 - seat, kings=False),
            "rival_kings": pieces(1 - seat, kings=True),
            "lifted_from": some_of(route[:1], self.squares),
            "now_over": some_of(route[-1:], self.squares),
            "jumped": some_of(jumped, self.squares),
            "turn": self.whose(view["turn"], seat),
            "king_plies": scaled([len(view["earlier"])], MOST_KING_PLIES),
            "repeats": scaled([view["earlier"].count(view["position"])], 2),
            "plies_left": scaled([view["plies_left"] or 0], max(PLIES_AGAINST_A_LONE_KING.values())),
        }

    def text(self, view: Json) -> str:
        signs = {each["square"]: SIGNS[each["seat"]][each["king"]] for each in view["pieces"]}
        rows = [[" "] * self.game.size for _ in range(self.game.size)]
        for square in self.squares:
            row, column = self.game.board.place(square)
            rows[row][column] = signs.get(square, ".")
        return "\n".join([*(" ".join(row).rstrip() for row in rows), view["position"]])


ENCODING = DraughtsEncoding
