"""The Game of the Goose for learning agents, who have nothing to learn but the odds."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from truhla.core.dice import TWO_DICE
from truhla.core.encoding import Encoding, Features, Words, around, each_of, scaled
from truhla.core.state import Json
from truhla.games.goose.boards import GOAL
from truhla.games.goose.rules import Goose


class GooseEncoding(Encoding[Goose]):
    def vocabulary(self) -> Iterable[str]:
        return ["roll"]

    def outcomes(self) -> Iterable[str]:
        return dict(TWO_DICE)

    @cached_property
    def longest_wait(self) -> int:
        return max(picture.turns for picture in self.game.layout.pictures.values())

    def seen(self, state: Any, seat: int) -> Json:
        seen: Json = state.view_of_pieces()
        return seen

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        throws = [0.0] * self.game.players
        for at, total in enumerate(view["throws"]):
            throws[view["contenders"][at] - seat] = total / 12
        return {
            "squares": each_of(around(view["squares"], seat), range(GOAL + 1)),
            "waits": scaled(around(view["waits"], seat), self.longest_wait),
            "contenders": self.which(view["contenders"], seat),
            "throws": throws,
            "turn": self.whose(view["turn"], seat),
        }

    def text(self, view: Json) -> str:
        return super().text({name: value for name, value in view.items() if name != "board"})


ENCODING = GooseEncoding
