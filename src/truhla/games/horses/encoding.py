"""Little Horses for learning agents. Squares count along the observing seat's own way."""

from collections.abc import Iterable

from truhla.core.dice import ONE_DIE
from truhla.core.encoding import Encoding, Features, Words, around, one_of, zeros
from truhla.core.state import Json
from truhla.games.horses.rules import MISSES_ALLOWED, START, YARD, Horses, spell


class HorsesEncoding(Encoding[Horses]):
    def vocabulary(self) -> Iterable[str]:
        return ["roll", *map(spell, range(self.game.track + self.game.stable))]

    def outcomes(self) -> Iterable[str]:
        return dict(ONE_DIE)

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        game = self.game
        herds = around(view["horses"], seat)
        track, stables = zeros(game.players * game.track), zeros(game.players * game.stable)
        corners = around(view["corners"], seat)
        for place, horses in enumerate(herds):
            ahead = (corners[place] - corners[0]) * game.track // 4 - START
            for at in horses:
                if at > game.track:
                    stables[place * game.stable + at - game.track - 1] = 1.0
                elif at != YARD:
                    track[place * game.track + (at + ahead) % game.track] = 1.0
        return {
            "track": track,
            "stables": stables,
            "yards": [horses.count(YARD) / game.pieces for horses in herds],
            "turn": self.whose(view["turn"], seat),
            "die": one_of(view["die"], range(1, 7)),
            "misses": one_of(view["misses"], range(MISSES_ALLOWED)),
        }


ENCODING = HorsesEncoding
