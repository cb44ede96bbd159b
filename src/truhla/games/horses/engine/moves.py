"""The rules again, for speed. A seat's horses are one integer: bit P is set for a horse on position P.

Bit 0, the yard, is never set: the horses that are missing stand there.
"""

from collections.abc import Sequence
from typing import NamedTuple

from truhla.engines.bits import lowest_bit, popcount

MISSES_ALLOWED = 3
Ways = tuple[int, int, int, int]


class Rules(NamedTuple):
    players: int
    pieces: int
    track: int
    stable: int
    jumping: bool


class Position(NamedTuple):
    """The moment before a throw."""

    ways: Ways
    turn: int
    misses: int


def position_of(horses: Sequence[Sequence[int]], turn: int, misses: int) -> Position:
    a, b, c, d, *_ = *(sum([1 << at for at in own if at]) for own in horses), 0, 0
    return Position((a, b, c, d), turn, misses)


def on_track(rules: Rules, way: int) -> int:
    return way & ((2 << rules.track) - 2)


def start_of(rules: Rules, other: int, seat: int) -> int:
    """How many squares after this seat's start the other's lies."""
    corners = (other - seat) * (2 if rules.players == 2 else 1)
    return (corners & 3) * (rules.track >> 2)


def seen_from(rules: Rules, way: int, other: int, seat: int) -> int:
    """The other seat's horses on the track, as positions on this seat's way."""
    shift, track = start_of(rules, other, seat), on_track(rules, way)
    return on_track(rules, track << shift | track >> (rules.track - shift))


def rivals(rules: Rules, ways: Ways, seat: int) -> int:
    found = 0
    for other in range(rules.players):
        if other != seat:
            found |= seen_from(rules, ways[other], other, seat)
    return found


def movable(rules: Rules, own: int, others: int, die: int) -> int:
    """The positions from which the throw can be played; bit 0 enters a horse."""
    origins = own & ~(own >> die) & ((2 << (rules.track + rules.stable - die)) - 1)
    if not rules.jumping:
        for passed in range(1, die):
            origins &= ~((own | others) >> passed)
    return origins | 1 if die == 6 and popcount(own) < rules.pieces and not own & 2 else origins


def after_move(rules: Rules, position: Position, origin: int, die: int) -> Position:
    seat, (a, b, c, d) = position.turn, position.ways
    target = origin + die if origin else 1
    ways = (
        _changed(rules, a, 0, seat, origin, target),
        _changed(rules, b, 1, seat, origin, target),
        _changed(rules, c, 2, seat, origin, target),
        _changed(rules, d, 3, seat, origin, target),
    )
    return Position(ways, seat, position.misses) if die == 6 else Position(ways, _next(rules, seat), 0)


def after_miss(rules: Rules, position: Position, die: int) -> Position:
    ways, seat, misses = position
    if die == 6:
        return position
    if misses + 1 < MISSES_ALLOWED and not on_track(rules, ways[seat]):
        return Position(ways, seat, misses + 1)
    return Position(ways, _next(rules, seat), 0)


def winner(rules: Rules, ways: Ways) -> int:
    """The seat with all its horses in the stable, or -1."""
    for seat in range(rules.players):
        if popcount(ways[seat]) == rules.pieces and lowest_bit(ways[seat]) > rules.track:
            return seat
    return -1


def _changed(rules: Rules, way: int, owner: int, mover: int, origin: int, target: int) -> int:
    if owner == mover:
        return way & ~(1 << origin) | 1 << target
    return way & ~seen_from(rules, 1 << target, mover, owner)


def _next(rules: Rules, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0
