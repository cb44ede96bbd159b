"""Little Horses for learning agents. Squares count along the observing seat's own way."""

from collections.abc import Iterable

from truhla.core.dice import ONE_DIE
from truhla.core.encoding import Encoding, Features, Words, around, joined, one_of, scaled, some_of
from truhla.core.state import Json
from truhla.games.horses.rules import MISSES_ALLOWED, START, YARD, Horses, spell


class HorsesEncoding(Encoding[Horses]):
    def vocabulary(self) -> Iterable[str]:
        return ["roll", *map(spell, range(self.game.track + self.game.stable))]

    def outcomes(self) -> Iterable[str]:
        return dict(ONE_DIE)

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        game = self.game
        seats = around(range(game.players), seat)
        horses = view["horses"]
        way = [game.square(seat, position) for position in range(START, game.track + 1)]
        stable = range(game.track + 1, game.track + game.stable + 1)
        squares = [
            [game.square(each, at) for at in horses[each] if START <= at <= game.track] for each in seats
        ]
        return {
            "track": joined(some_of(taken, way) for taken in squares),
            "stables": joined(some_of(horses[each], stable) for each in seats),
            "yards": scaled([horses[each].count(YARD) for each in seats], game.pieces),
            "turn": self.whose(view["turn"], seat),
            "die": one_of(view["die"], range(1, 7)),
            "misses": one_of(view["misses"], range(MISSES_ALLOWED)),
        }


ENCODING = HorsesEncoding
