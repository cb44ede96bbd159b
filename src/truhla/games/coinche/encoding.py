"""Coinche for learning agents: Manille's encoding, with the bidding."""

from collections.abc import Iterable

from truhla.core.encoding import Features, Words, one_of, zeros
from truhla.core.state import Json
from truhla.games.coinche.rules import BIDS
from truhla.games.manille.encoding import ManilleEncoding


class CoincheEncoding(ManilleEncoding):
    def vocabulary(self) -> Iterable[str]:
        return [*super().vocabulary(), *BIDS]

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        features = super().features(view, seat, begun)
        del features["shown"]
        said = zeros(4 * len(BIDS))
        for bid in view["bids"]:
            said[(bid["seat"] - seat) % 4 * len(BIDS) + BIDS.index(bid["bid"])] = 1.0
        return {
            **features,
            "bids": said,
            "question": one_of(view["question"], ("contract", "double", "redouble")),
        }

    def recalled(self, view: Json, seat: int) -> Features | None:
        return None


ENCODING = CoincheEncoding
