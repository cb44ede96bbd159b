"""Coinche for learning agents: Manille's encoding, with the bidding."""

from collections.abc import Iterable

from truhla.core.encoding import Features, Words, around, joined, one_of, some_of
from truhla.core.state import Json
from truhla.games.coinche.rules import BIDS
from truhla.games.manille.encoding import ManilleEncoding


class CoincheEncoding(ManilleEncoding):
    def vocabulary(self) -> Iterable[str]:
        return [*super().vocabulary(), *BIDS]

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        features = super().features(view, seat, begun)
        del features["shown"]
        said = [[bid["bid"] for bid in view["bids"] if bid["seat"] == each] for each in range(4)]
        return {
            **features,
            "bids": joined(some_of(bids, BIDS) for bids in around(said, seat)),
            "question": one_of(view["question"], ("contract", "double", "redouble")),
        }


ENCODING = CoincheEncoding
