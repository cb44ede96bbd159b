"""What a network is slow to work out from the checkers alone: shots, blockades and the race."""

import numpy as np

from truhla.engines.jit import highest_bit, inlined, kernel, lowest_bit, popcount
from truhla.games.backgammon.engine.board import (
    BAR,
    IN_PLAY,
    ON_BAR,
    POINTS,
    RIVAL_BAR,
    ROLL_CHANCES,
    ROLLS,
    Floats,
    Planes,
    closed,
    count,
    made,
    occupied,
    turned,
)

_EACH_SIDE = 16
FEATURES = 2 * _EACH_SIDE
_REACH = 12


def _escape_chances() -> Floats:
    """By the closed points among the twelve ahead of a checker (the nearest is the highest bit), the chance
    of a roll that carries it past the first of them."""
    walls = np.arange(1 << _REACH)
    is_open = [walls >> _REACH - distance & 1 == 0 for distance in range(_REACH + 1)]
    nearest = np.where(walls > 0, np.argmin(is_open, axis=0), 0)
    chances = np.zeros(len(walls), np.float32)
    for (high, low), chance in zip(ROLLS, ROLL_CHANCES, strict=True):
        chances += chance * ((is_open[high] | is_open[low]) & is_open[high + low] & (high + low > nearest))
    return chances


_ESCAPES = _escape_chances()


@kernel(_nrt=False, fastmath=True)
def describe(board: Planes, enter_on_one: bool, out: Floats) -> None:
    """Fill the first FEATURES places of `out` with numbers of about 0 to 1."""
    for side in range(2):
        _describe_side(board, enter_on_one, out, side * _EACH_SIDE)
        board = turned(board)


@inlined
def _describe_side(board: Planes, enter_on_one: bool, out: Floats, at: int) -> None:
    own, walls = occupied(board) & IN_PLAY, closed(board)
    rearmost, rival_rearmost = highest_bit(own | 1), lowest_bit(occupied(board) >> RIVAL_BAR)
    pips, pips_to_home, pips_to_pass, mobility = _distances(board, rival_rearmost)
    out[at] = pips / 60 - 2
    out[at + 1] = pips_to_home / 60
    out[at + 2] = rearmost / 24
    if rearmost < rival_rearmost:
        for feature in range(3, _EACH_SIDE - 1):
            out[at + feature] = 0
        out[at + _EACH_SIDE - 1] = 1  # a pure race
        return
    anchors = made(board) & POINTS
    entry = 1 - (walls >> BAR - 1) if enter_on_one else 1 - popcount(walls >> BAR - 6) ** 2 / 36
    out[at + 3] = pips_to_pass / 100
    out[at + 4] = mobility / 100
    out[at + 5], out[at + 6], out[at + 7], out[at + 8] = _shots(board, enter_on_one)
    out[at + 9] = _escapes(walls, rearmost)
    out[at + 10] = _worst_escapes(walls, BAR - 1)
    out[at + 11] = _worst_escapes(walls, min(rearmost, BAR - 1))
    out[at + 12] = 1 - entry
    out[at + 13] = highest_bit(anchors | 1) / 24
    out[at + 14] = (BAR - lowest_bit(anchors >> 18 << 18 | ON_BAR)) / 6
    out[at + 15] = 0


@inlined
def _distances(board: Planes, rival_rearmost: int) -> tuple[int, int, int, float]:
    """The pips to bear off, to get home and to break contact, and those that can be moved freely."""
    own, walls = occupied(board) & IN_PLAY, closed(board)
    pips = to_home = to_pass = 0
    free = 0.0
    while own:
        place = lowest_bit(own)
        own &= own - 1
        checkers = count(board, place)
        pips += checkers * place
        to_home += checkers * max(place - 6, 0)
        to_pass += checkers * max(place + 1 - rival_rearmost, 0)
        free += checkers * max(place - 6, 0) * _escapes(walls, place)
    return pips, to_home, to_pass, free


@inlined
def _escapes(walls: int, place: int) -> float:
    chance: float = _ESCAPES[walls << _REACH >> place & (1 << _REACH) - 1]
    return chance


@inlined
def _worst_escapes(walls: int, farthest: int) -> float:
    """How well the blockade would hold a checker on the worst point from 15 to `farthest`."""
    worst = 1.0
    for place in range(15, BAR):
        worst = min(worst, _escapes(walls, place) if place <= farthest else 1.0)
    return worst


@inlined
def _shots(board: Planes, enter_on_one: bool) -> tuple[float, float, float, float]:
    """The chances to hit and to hit twice, the pips that the rival stands to lose, and the chance of a
    roll that cannot be played in full."""
    free, own = POINTS & ~closed(board), occupied(board) & POINTS
    blots = occupied(board) >> RIVAL_BAR & free
    waiting = count(board, BAR)
    first_movers = ON_BAR if waiting else own
    usable = 1 if waiting and enter_on_one else 6
    hits = double_hits = pips = blocked = 0
    for high in range(1, 7):
        by_high = first_movers >> high & free if high <= usable else 0
        for low in range(1, high):
            by_low = first_movers >> low & free if low <= usable else 0
            then_low = (own | by_high) >> low & free if by_high and waiting < 2 else 0
            then_high = (own | by_low) >> high & free if by_low and waiting < 2 else 0
            with_high, with_low = (by_high | then_high) & blots, (by_low | then_low) & blots
            hit = with_high | with_low
            hits += 2 * (hit != 0)
            double_hits += 2 * ((with_high != 0) & (with_low != 0) & (hit & hit - 1 != 0))
            pips += 2 * highest_bit(hit | 1)
            blocked += 2 * (then_low | then_high == 0)
        reached = by_high
        for _ in range(4 - max(waiting, 1) if by_high else 0):
            reached |= (own | reached) >> high & free
        hit = reached & blots
        hits += hit != 0
        double_hits += hit & hit - 1 != 0
        pips += highest_bit(hit | 1)
        blocked += by_high == 0
    return hits / 24, double_hits / 12, pips / 288, blocked / 36
