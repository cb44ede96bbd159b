"""The engine in the game's own terms, with the shipped weights. Pits are numbered from a1, along the rows."""

from collections.abc import Iterable, Sequence
from ctypes import c_int64
from functools import cache

import numpy as np

from truhla.engines.network import Weights
from truhla.games.arch.engine.evaluation import SHIPPED, TIPPED
from truhla.games.arch.engine.moves import MIRROR, NOWHERE, Position, Rules, position_of
from truhla.games.arch.engine.search import follow, glance, search, workspace

#: The pits of an action: one for a placing, two for a step, three for a jump, and none for a throw.
Route = tuple[int, ...]
#: Puts an action that was not searched behind an equal one that was.
_DOUBT = 1e-6


class Search:
    """A search for the seat to move, which follows `widths[n]` actions at each choice n turns from now."""

    def __init__(
        self, rules: Rules, marbles: Sequence[Iterable[int]], seat: int, pips: int, widths: tuple[int, ...]
    ) -> None:
        self.mirror = MIRROR * seat
        # Kernels take their 64 bits as signed numbers.
        self.position = Position(*[c_int64(each).value for each in position_of(marbles, seat, pips)])
        self.turns = len(widths)
        self.memory, inputs = workspace(widths)
        self.context = (_weights(), self.memory, inputs, rules)

    def value(self) -> float:
        """The mover's expected score."""
        return search(*self.context, self.position, self.turns)

    def throw_value(self) -> float:
        return (
            sum(search(*self.context, self.position._replace(pips=pips), self.turns) for pips in (1, 2, 3))
            / 3
        )

    def values(self, followed: int) -> dict[Route, float]:
        """The score after each action. Only the best few are searched; no other is valued above them."""
        ranked = sorted(((look, move) for move, look in self.glanced().items()), reverse=True)
        values = {
            move: follow(*self.context, self.position, move, self.turns) for _, move in ranked[:followed]
        }
        if ranked[followed:]:
            drift = max(values.values()) - ranked[0][0]
            values |= {
                move: look if look == TIPPED else max(look + drift - _DOUBT, 0.0)
                for look, move in ranked[followed:]
            }
        found = {self.route(move): value for move, value in values.items()}
        if self.position.own and not self.position.pips:
            found[()] = self.throw_value()
        return found

    def glanced(self) -> dict[int, float]:
        """Each move, and how it looks without search."""
        count = glance(*self.context, self.position)
        moves, looks = self.memory["moves"][0, :count].tolist(), self.memory["values"][0, :count].tolist()
        return dict(zip(moves, looks, strict=True))

    def route(self, move: int) -> Route:
        return tuple([pit ^ self.mirror for pit in move.to_bytes(3) if pit != NOWHERE])


@cache
def _weights() -> Weights:
    weights: Weights = np.load(SHIPPED)
    return weights
