"""The Game of the Goose for learning agents, who have nothing to learn but the odds."""

from collections.abc import Iterable

from truhla.core.dice import TWO_DICE
from truhla.core.encoding import Encoding, Features, Words, around, joined, one_of, scaled, some_of
from truhla.core.state import Json
from truhla.games.goose.boards import GOAL
from truhla.games.goose.rules import Goose


class GooseEncoding(Encoding[Goose]):
    def vocabulary(self) -> Iterable[str]:
        return ["roll"]

    def outcomes(self) -> Iterable[str]:
        return dict(TWO_DICE)

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        seats = around(range(self.game.players), seat)
        throws = dict(zip(view["contenders"], view["throws"], strict=False))
        longest_wait = max(picture.turns for picture in self.game.layout.pictures.values())
        return {
            "squares": joined(one_of(view["squares"][each], range(GOAL + 1)) for each in seats),
            "waits": scaled(around(view["waits"], seat), longest_wait),
            "contenders": some_of(view["contenders"], seats),
            "throws": scaled([throws.get(each, 0) for each in seats], 12),
            "turn": self.whose(view["turn"], seat),
        }

    def text(self, view: Json) -> str:
        return super().text({name: value for name, value in view.items() if name != "board"})


ENCODING = GooseEncoding
