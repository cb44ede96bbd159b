"""Draughts for learning agents. A move is picked square by square: the piece, then each landing."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from truhla.core.encoding import Encoding, Features, Words, scaled, some_of, zeros
from truhla.core.state import Json
from truhla.games.draughts.rules import MOST_KING_PLIES, PLIES_AGAINST_A_LONE_KING, Draughts

SIGNS = ("wW", "bB")


class DraughtsEncoding(Encoding[Draughts]):
    @cached_property
    def squares(self) -> range:
        return self.game.board.squares

    def vocabulary(self) -> Iterable[str]:
        return map(str, self.squares)

    def words(self, action: str) -> Words:
        return tuple(re.split("[-x]", action))

    def seen(self, state: Any, seat: int) -> Json:
        """The positions stand for themselves, since they are only counted and compared."""
        capturing = any(move.captured for move in state.moves.values())
        return {
            "pieces": state.view_of_pieces(),
            "routes": [move.shown("") for move in state.routes] if capturing else [],
            "turn": state.turn,
            "position": (state.pieces, 0),
            "earlier": [(each, ago % 2) for ago, each in enumerate(state.earlier, -len(state.earlier))],
            "plies_left": state.plies_left,
        }

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        own_men, own_kings, rival_men, rival_kings = planes = [zeros(len(self.squares)) for _ in range(4)]
        for piece in view["pieces"]:
            planes[2 * (piece["seat"] != seat) + piece["king"]][piece["square"] - 1] = 1.0
        route = list(map(int, begun))
        routes = (each for each in view["routes"] if route and each["route"][: len(route)] == route)
        jumped: list[int] = next((each["captured"][: len(route) - 1] for each in routes), [])
        return {
            "own_men": own_men,
            "own_kings": own_kings,
            "rival_men": rival_men,
            "rival_kings": rival_kings,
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
