"""What a network is slow to work out from the checkers alone: shots, blockades and the race.

A set of places is an integer with one bit for each. Checkers move towards bit 0, so `places >> die` is where
they land. The order and the scale of the features are part of the shipped weights' meaning.
"""

from functools import cache
from typing import Any

from truhla.engines.bits import highest_bit, lowest_bit, popcount
from truhla.games.backgammon.engine.planes import (
    BAR,
    IN_PLAY,
    ON_BAR,
    POINTS,
    RIVAL_BAR,
    THROWS,
    Planes,
    closed,
    count,
    made,
    occupied,
    turned,
)

#: One side's features. Those from PIPS_TO_PASS to FRONT_ANCHOR are 0 in a pure race.
(
    PIPS,
    PIPS_TO_HOME,
    REARMOST,
    PIPS_TO_PASS,  # until contact is broken
    MOBILITY,  # the pips to get home, each by the chance that its checker can run
    HITS,
    DOUBLE_HITS,
    PIPS_HIT,  # that the rival stands to lose
    STUCK,  # the chance of a roll that cannot be played in full
    ESCAPE,  # the chance that the rearmost checker passes the blockade
    WORST_ESCAPE,  # the same from the worst point, should a checker be sent back
    WORST_ESCAPE_AHEAD,  # and from the worst that the rearmost has yet to pass
    SHUT_OUT,  # the chance that a checker on the bar would stay there
    BACK_ANCHOR,
    FRONT_ANCHOR,  # the most advanced one, from the rival's bar point on
    IS_RACE,
    EACH_SIDE,
) = range(17)
FEATURES = 2 * EACH_SIDE
#: How many points ahead of a checker can block it.
REACH = 12
_FROM_RIVALS_BAR_POINT = -1 << 18


def describe(board: Planes, enter_on_one: bool, out: Any) -> None:
    """Fill the first FEATURES places of `out` with numbers of about 0 to 1."""
    for side in range(2):
        _describe_side(board, enter_on_one, out, side * EACH_SIDE)
        board = turned(board)


def escape_chance(ahead: int) -> float:
    """By the closed points ahead of a checker (the nearest is the highest of REACH bits), the chance of a
    roll that carries it past the first of them."""
    return _escaping_throws(ahead) / 36


@cache
def _escaping_throws(ahead: int) -> int:
    is_open = [not ahead >> REACH - distance & 1 for distance in range(REACH + 1)]
    nearest = is_open.index(False) if ahead else 0
    return sum(
        ways
        for high, low, ways in THROWS
        if (is_open[high] or is_open[low]) and is_open[high + low] and high + low > nearest
    )


def _describe_side(board: Planes, enter_on_one: bool, out: Any, at: int) -> None:
    own, walls = occupied(board) & IN_PLAY, closed(board)
    rearmost, rival_rearmost = highest_bit(own | 1), lowest_bit(occupied(board) >> RIVAL_BAR)
    pips, pips_to_home, pips_to_pass, mobility = _distances(board, rival_rearmost)
    out[at + PIPS] = pips / 60 - 2
    out[at + PIPS_TO_HOME] = pips_to_home / 60
    out[at + REARMOST] = rearmost / 24
    if rearmost < rival_rearmost:
        for feature in range(PIPS_TO_PASS, IS_RACE):
            out[at + feature] = 0
        out[at + IS_RACE] = 1
        return
    anchors = made(board) & POINTS
    out[at + PIPS_TO_PASS] = pips_to_pass / 100
    out[at + MOBILITY] = mobility / 100
    out[at + HITS], out[at + DOUBLE_HITS], out[at + PIPS_HIT], out[at + STUCK] = _shots(board, enter_on_one)
    out[at + ESCAPE] = _escapes(walls, rearmost)
    out[at + WORST_ESCAPE] = _worst_escapes(walls, BAR - 1)
    out[at + WORST_ESCAPE_AHEAD] = _worst_escapes(walls, min(rearmost, BAR - 1))
    out[at + SHUT_OUT] = walls >> BAR - 1 if enter_on_one else popcount(walls >> BAR - 6) ** 2 / 36
    out[at + BACK_ANCHOR] = highest_bit(anchors | 1) / 24
    out[at + FRONT_ANCHOR] = (BAR - lowest_bit(anchors & _FROM_RIVALS_BAR_POINT | ON_BAR)) / 6
    out[at + IS_RACE] = 0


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


def _escapes(walls: int, place: int) -> float:
    ahead = (walls << REACH >> place) & ((1 << REACH) - 1)
    return escape_chance(ahead)


def _worst_escapes(walls: int, farthest: int) -> float:
    """How well the blockade would hold a checker on the worst point from 15 to `farthest`."""
    worst = 1.0
    for place in range(15, BAR):
        worst = min(worst, _escapes(walls, place) if place <= farthest else 1.0)
    return worst


def _shots(board: Planes, enter_on_one: bool) -> tuple[float, float, float, float]:
    """HITS, DOUBLE_HITS, PIPS_HIT and STUCK, summed over the 36 throws. All checkers move at once."""
    free, own = POINTS & ~closed(board), occupied(board) & POINTS
    blots = (occupied(board) >> RIVAL_BAR) & free
    on_bar = count(board, BAR)
    first_movers = ON_BAR if on_bar else own
    highest_first_die = 1 if on_bar and enter_on_one else 6
    hits = double_hits = pips = stuck = 0
    for high in range(1, 7):
        by_high = (first_movers >> high) & free if high <= highest_first_die else 0
        # Two different dice, in either order. The second moves the same checker or another.
        for low in range(1, high):
            by_low = (first_movers >> low) & free if low <= highest_first_die else 0
            then_low = ((own | by_high) >> low) & free if by_high and on_bar < 2 else 0
            then_high = ((own | by_low) >> high) & free if by_low and on_bar < 2 else 0
            with_high, with_low = (by_high | then_high) & blots, (by_low | then_low) & blots
            hit = with_high | with_low
            hits += 2 * (hit != 0)
            double_hits += 2 * ((with_high != 0) & (with_low != 0) & _are_several(hit))
            pips += 2 * highest_bit(hit | 1)
            stuck += 2 * ((then_low | then_high) == 0)
        # The double: the steps that are left after the first, or after all have entered.
        reached = by_high
        for _ in range(4 - max(on_bar, 1) if by_high else 0):
            reached |= ((own | reached) >> high) & free
        hit = reached & blots
        hits += hit != 0
        double_hits += _are_several(hit)
        pips += highest_bit(hit | 1)
        stuck += by_high == 0
    return hits / 24, double_hits / 12, pips / 288, stuck / 36


def _are_several(places: int) -> bool:
    return places & (places - 1) != 0
