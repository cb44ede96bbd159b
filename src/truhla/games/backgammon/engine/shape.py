"""The networks' inputs, layers and outputs."""

from pathlib import Path
from typing import Any

from truhla.engines.bits import highest_bit, lowest_bit
from truhla.games.backgammon.engine.features import FEATURES
from truhla.games.backgammon.engine.planes import (
    BAR,
    CHECKERS,
    OFF,
    RIVAL_BAR,
    RIVAL_OFF,
    Planes,
    count,
    occupied,
    turned,
)

#: The outputs, for the side that has just played. A win includes gammons, and a gammon backgammons.
WIN, WIN_GAMMON, WIN_BACKGAMMON, LOSE_GAMMON, LOSE_BACKGAMMON = range(5)
OUTPUTS = 5
#: The bits of a board, in the order of their inputs, which come after the features.
PLACES = (*range(BAR + 1), *range(RIVAL_BAR, RIVAL_OFF + 1))
INPUTS = FEATURES + 4 * len(PLACES)
#: The widths of each network's layers. A file of weights holds these networks in this order.
CONTACT, RACE = (INPUTS, 384, 128, OUTPUTS), (INPUTS, 128, 64, OUTPUTS)
SHIPPED = Path(__file__).with_name("weights")


def units(checkers: int) -> tuple[float, ...]:
    """A place has an input for each of its first three checkers, and one for all the others."""
    return checkers >= 1, checkers >= 2, checkers >= 3, max(checkers - 3, 0) / 2


def has_contact(board: Planes) -> bool:
    """Whether any two checkers have yet to pass each other."""
    return highest_bit(occupied(board) & (2 << BAR) - 1) > lowest_bit(occupied(board) >> RIVAL_BAR)


def correct_gammons(board: Planes, chances: Any) -> None:
    """Put what is certain about gammons in place of the network's guess."""
    _correct_side(board, chances[WIN], chances, WIN_GAMMON)
    _correct_side(turned(board), 1 - chances[WIN], chances, LOSE_GAMMON)


def _correct_side(board: Planes, win: float, chances: Any, gammon: int) -> None:
    backgammon, rival_rearmost = gammon + 1, lowest_bit(occupied(board) >> RIVAL_BAR)
    if count(board, OFF) == CHECKERS:
        chances[gammon] = chances[backgammon] = 1
    chances[gammon] = 0 if count(board, RIVAL_OFF) else min(chances[gammon], win)
    possible = rival_rearmost <= 6 or has_contact(board)
    chances[backgammon] = min(chances[backgammon], chances[gammon]) if possible else 0
