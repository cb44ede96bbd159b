"""Patience for learning agents. A swap is named by its first place, since the card decides the second."""

from collections.abc import Iterable

from truhla.core.cards import PACK_32
from truhla.core.encoding import Encoding, Features, Words, each_of, one_of, scaled, some_of
from truhla.core.state import Json, Result
from truhla.games.patience.rules import LAYOUT, PAR, PLACES, RESERVES, Patience

SEVENS = tuple(LAYOUT[place - 1] for place in RESERVES)


class PatienceEncoding(Encoding[Patience]):
    def vocabulary(self) -> Iterable[str]:
        if self.game.mode == "chain":
            return [*(f"turn {place}" for place in RESERVES), "place"]
        return [f"{verb} {place}" for verb in ("turn", "swap") for place in PLACES]

    def outcomes(self) -> Iterable[str]:
        return PACK_32

    def words(self, action: str) -> Words:
        return (" ".join(action.split()[:2]),)

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        return {
            "cards": each_of(view["cards"], LAYOUT),
            "down": some_of(view["down"], PLACES),
            "hand": one_of(view["hand"], LAYOUT),
            "sevens": some_of(view["sevens"], SEVENS),
            "moves": scaled([view["moves"]], PAR),
        }

    def rewards(self, result: Result) -> list[float]:
        """The game that cannot be lost is played for its score."""
        return super().rewards(result) if self.game.mode == "chain" else [result.scores[0] / PAR]

    def text(self, view: Json) -> str:
        cells = [card or ("##" if at in view["down"] else "..") for at, card in enumerate(view["cards"], 1)]
        rows = [" ".join(cells[end - RESERVES[0] : end]) for end in RESERVES]
        return "\n".join([*rows, super().text({name: view[name] for name in ("hand", "sevens", "moves")})])


ENCODING = PatienceEncoding
