"""The worth of a quiet position to the side to move: its material, plus a learned weight for each feature.

The main features are patterns: how the men stand in each of 16 overlapping windows of 4x4 squares. A window
has 8 dark squares, so 3^8 patterns. Each feature has a weight for the opening and one for the ending.
Where the result may matter, the network adds its word.
"""

import math

import numpy as np

from truhla.engines.bits import lowest_bit, popcount
from truhla.games.draughts.engine.bits import DIAGONALS, TWO_ROWS, Position, area, flight, step
from truhla.games.draughts.engine.network import log_odds
from truhla.games.draughts.engine.table import key_of
from truhla.games.draughts.engine.workspace import FEATURES, MAN, Workspace

#: Weights are stored in this fraction of a point, and a man is 100 points.
GRAIN = 8
PHASES = 64
#: A lead of this many points multiplies the odds by e.
ODDS_SCALE = 70.0

PATTERNS = 3**8
MOST_MEN, MOST_KINGS, MOST_TILT, MOST_ROOM = 7, 3, 7, 31

# Where each family of features begins. Those after ARMIES have a half for each side.
ARMIES = 16 * PATTERNS
TILTS = ARMIES + ((MOST_MEN + 1) * (MOST_KINGS + 1)) ** 2
KING_SQUARES = TILTS + 2 * (2 * MOST_TILT + 1)
KING_ROOM = KING_SQUARES + 2 * 64
LEADS = KING_ROOM + 2 * (MOST_ROOM + 1)
MOST_LEAD = 5
assert LEADS + 2 * MOST_LEAD < FEATURES

LEFT_WING = area(range(10), range(4))
RIGHT_WING = area(range(10), range(6, 10))


def _half_windows(two_rows: int) -> int:
    """For the men in two rows, the base-3 number of each of the four half windows there, 16 bits apiece."""
    return sum(
        (two_rows >> (window + offset) & 1) * 3**digit << 16 * window
        for window in range(4)
        for digit, offset in enumerate((0, 1, 5, 6))
    )


HALF_WINDOWS = np.array([_half_windows(two_rows) for two_rows in range(1024)], np.int64)


def _band(own_men: int, enemy_men: int, band: int) -> int:
    shift = band * TWO_ROWS
    return int(HALF_WINDOWS[own_men >> shift & 1023] + 2 * HALF_WINDOWS[enemy_men >> shift & 1023])


def _army(pieces: int, kings: int) -> int:
    men = min(popcount(pieces & ~kings), MOST_MEN)
    return men * (MOST_KINGS + 1) + min(popcount(pieces & kings), MOST_KINGS)


def _tilt(men: int) -> int:
    return MOST_TILT + max(-MOST_TILT, min(MOST_TILT, popcount(men & LEFT_WING) - popcount(men & RIGHT_WING)))


def _room(space: Workspace, kings: int, hunters: int, empty: int) -> int:
    """How many squares the kings reach where no piece could jump them at once."""
    reached = exposed = 0
    for diagonal in DIAGONALS:
        reached |= flight(kings, diagonal, empty) if space.flying else step(kings, diagonal) & empty
        exposed |= step(hunters, diagonal) & step(empty | kings, -diagonal)
    return min(popcount(reached & ~exposed), MOST_ROOM)


def list_features(space: Workspace, position: Position) -> int:
    """Write the position's features to `space.active`, and return how many there are."""
    own, enemy, kings = position
    own_men, enemy_men, active = own & ~kings, enemy & ~kings, space.active
    upper = _band(own_men, enemy_men, 0)
    for row in range(4):
        lower = _band(own_men, enemy_men, row + 1)
        windows, upper = upper + 3**4 * lower, lower
        for column in range(4):
            active[4 * row + column] = (4 * row + column) * PATTERNS + (windows >> 16 * column & 0xFFFF)
    active[16] = ARMIES + _army(own, kings) * (MOST_MEN + 1) * (MOST_KINGS + 1) + _army(enemy, kings)
    active[17] = TILTS + 2 * _tilt(own_men)
    active[18] = TILTS + 2 * _tilt(enemy_men) + 1
    active[19] = LEADS + MOST_LEAD + max(-MOST_LEAD, min(MOST_LEAD, popcount(own) - popcount(enemy)))
    count = 20
    for side in range(2 if kings else 0):
        side_kings, hunters = (enemy & kings, own) if side else (own & kings, enemy)
        if side_kings:
            active[count] = (
                KING_ROOM + 2 * _room(space, side_kings, hunters, space.board ^ own ^ enemy) + side
            )
            count += 1
        while side_kings:
            active[count] = KING_SQUARES + 2 * lowest_bit(side_kings) + side
            side_kings &= side_kings - 1
            count += 1
    return count


def material(space: Workspace, position: Position) -> int:
    own, enemy, kings = position
    crowns = popcount(own & kings) - popcount(enemy & kings)
    return int(MAN * (popcount(own) - popcount(enemy)) + (space.king_value - MAN) * crowns)


def phase(space: Workspace, position: Position) -> int:
    """From PHASES with all pieces on the board, down to 0 with none."""
    return min(PHASES, int(PHASES * popcount(position[0] | position[1]) // space.full_strength))


def _verdict(space: Workspace, position: Position, ply: int) -> int:
    """The network's points. Nearly half are asked for again, so they are kept, in the low bits of the key."""
    key = key_of(position)
    slot = key & len(space.verdicts) - 1
    if (space.verdicts[slot] ^ key) >> 16:
        space.verdicts[slot] = key & ~0xFFFF | int(ODDS_SCALE * log_odds(space, position, ply & 1)) + 0x8000
    return int(space.verdicts[slot] & 0xFFFF) - 0x8000


def evaluate(space: Workspace, position: Position, alpha: int, beta: int, ply: int) -> int:
    opening = ending = 0
    for index in range(list_features(space, position)):
        feature = space.active[index]
        opening += space.weights[feature, 0]
        ending += space.weights[feature, 1]
    early = phase(space, position)
    score = material(space, position) + (opening * early + ending * (PHASES - early)) // (PHASES * GRAIN)
    if alpha - space.doubt < score < beta + space.doubt:
        score += _verdict(space, position, ply)
    return score


def expected(score: float) -> float:
    """The share of the points that a score promises."""
    return 1 / (1 + math.exp(-score / ODDS_SCALE))
