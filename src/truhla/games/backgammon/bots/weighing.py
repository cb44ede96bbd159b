"""Equities as players quote them: with the cube, for a stake of 1, and with the chances behind them."""

from collections.abc import Sequence
from heapq import nlargest
from typing import Any, NamedTuple

from truhla.bots.analysis import Pulse
from truhla.games.backgammon.board import Board
from truhla.games.backgammon.bots.analysis import ends_of, plays_worth_weighing, stakes_of
from truhla.games.backgammon.engine.cube import Ends, Stakes
from truhla.games.backgammon.engine.shape import LOSE_GAMMON, WIN, WIN_GAMMON
from truhla.games.backgammon.rules import BackgammonState


class Weighed(NamedTuple):
    equity: float
    #: The network's five outputs, for the same side.
    outputs: Sequence[float]
    plies: int


class Sieve(NamedTuple):
    """Which plays get another ply: the best few, and more while they are within an equity of the best."""

    least: int
    most: int
    window: float


class Cube(NamedTuple):
    """For the side on roll."""

    no_double: float
    #: None where it may not double.
    take: float | None
    outputs: Sequence[float]

    @property
    def double(self) -> float:
        return self.no_double if self.take is None else min(self.take, 1.0)

    @property
    def best(self) -> float:
        return max(self.no_double, self.double)


def normalised(value: float, stakes: Stakes) -> float:
    """On the scale on which a single win is 1 and a single loss -1. In a match, that is known as EMG."""
    return 1 + (float(value) - stakes.cash) / stakes.point


def opposite(outputs: Sequence[float]) -> list[float]:
    return [1 - outputs[WIN], *outputs[LOSE_GAMMON:], *outputs[WIN_GAMMON:LOSE_GAMMON]]


def mean_outputs(ends: Ends, plies: int) -> Any:
    """For each board, the outputs over all its lines, for the side that has just played it."""
    if not plies:
        return ends.chances
    from truhla.games.backgammon.engine.board import ROLL_CHANCES  # loads NumPy

    outputs = ends.chances
    for _ in range(plies):
        outputs = ROLL_CHANCES @ outputs
    return [opposite(row) for row in outputs] if plies % 2 else outputs


def weigh_cube(state: BackgammonState, plies: int, compiled: bool = True) -> Cube:
    stakes = stakes_of(state)
    ends = ends_of(state, [state.board.turned()], stakes.turned(), plies, compiled)
    take = None if state.why_not_double() else normalised(ends.rolling(stakes.doubled())[0], stakes)
    return Cube(normalised(ends.rolling(stakes)[0], stakes), take, opposite(mean_outputs(ends, plies)[0]))


def weigh_plays(
    state: BackgammonState,
    sieves: Sequence[Sieve],
    including: Board | None = None,
    compiled: bool = True,
    pulse: Pulse = lambda: None,
) -> dict[Board, Weighed]:
    """The plays, with a ply for each sieve that they pass: the deepest first, and of those the best."""
    stakes, found = stakes_of(state), dict[Board, Weighed]()

    def weigh(boards: list[Board], plies: int) -> None:
        pulse()
        ends = ends_of(state, boards, stakes, plies, compiled)
        for board, value, outputs in zip(
            boards, ends.after_play(stakes), mean_outputs(ends, plies), strict=True
        ):
            found[board] = Weighed(normalised(value, stakes), outputs, plies)

    kept = [including] if including else []
    boards = [*dict.fromkeys([*plays_worth_weighing(state, compiled), *kept])]
    weigh(boards, 0)
    for plies, (least, most, window) in enumerate(sieves, 1):
        best = nlargest(most, boards, key=lambda board: found[board].equity)
        close = [board for board in best[least:] if found[board].equity >= found[best[0]].equity - window]
        boards = [*dict.fromkeys([*best[:least], *close, *kept])]
        if len(boards) == 1 and kept and least == 1:
            break  # the play in question has no rival left
        for batch in [boards] if plies < 3 else [[board] for board in boards]:
            weigh(batch, plies)
    return dict(sorted(found.items(), key=lambda item: (-item[1].plies, -item[1].equity)))
