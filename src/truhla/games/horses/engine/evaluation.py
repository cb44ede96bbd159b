"""Each seat's winning chances: a network rates every seat, and the ratings are shared out by softmax."""

from itertools import accumulate
from math import exp
from pathlib import Path
from typing import Any

from truhla.engines.bits import highest_bit, lowest_bit, popcount
from truhla.engines.sparse import feed, forward
from truhla.games.horses.engine.moves import (
    Position,
    Rules,
    movable,
    on_track,
    rivals,
    seen_from,
    start_of,
    winner,
)

#: Where each group of one seat's features begins. The sizes are the ranges of what is added to them.
(
    TO_GO,
    FROM_START,
    OWN_AHEAD,
    RIVAL_AHEAD,
    THREAT,
    THREATENED_PROGRESS,
    CHASED_PROGRESS,
    AMBUSH,
    STABLE,
    YARD,
    PLAYABLE,
    WAIT,
    PROGRESS,
    OF_A_SEAT,
) = accumulate([0, 56, 8, 7, 13, 26, 26, 8, 14, 80, 5, 7, 6, 1])
#: A seat's own features come first, then the mean of its rivals', and then the table's.
TABLE = 2 * OF_A_SEAT
FEATURES = TABLE + 24
#: By the option `jumping`.
SHIPPED = {False: Path(__file__).with_name("blocking.npy"), True: Path(__file__).with_name("jumping.npy")}


def evaluate(weights: Any, inputs: Any, rules: Rules, position: Position, chances: Any) -> None:
    """Fill in `chances` by seat. `inputs` has a record for each seat, which is left ready for `nudge`."""
    won = winner(rules, position.ways)
    if won >= 0:
        for seat in range(rules.players):
            chances[seat] = seat == won
        return
    for seat in range(rules.players):
        _describe(inputs[seat], rules, position, seat)
    counts = (inputs[0].count, inputs[1].count, inputs[2].count, inputs[3].count)
    table = TABLE + ((rules.players - 2) * 4 + rules.pieces - 1) * 2 + (rules.track == 40)
    total, share = 0.0, 1 / (rules.players - 1)
    for seat in range(rules.players):
        own = inputs[seat]
        for other in range(rules.players):
            theirs = inputs[other]
            for at in range(counts[other] if other != seat else 0):
                feed(own, OF_A_SEAT + theirs.features[at], share * theirs.amounts[at])
        feed(own, table, 1.0)
        chances[seat] = exp(forward(weights, own))
        total += chances[seat]
    for seat in range(rules.players):
        chances[seat] /= total


def _describe(inputs: Any, rules: Rules, position: Position, seat: int) -> None:
    own, others = position.ways[seat], rivals(rules, position.ways, seat)
    moving = seat == position.turn
    inputs.count = 0
    horses = on_track(rules, own)
    progress = float(popcount(own ^ horses))
    while horses:
        at = lowest_bit(horses)
        horses &= horses - 1
        progress += at / rules.track
        feed(inputs, TO_GO + rules.track - at, 1.0)
        if at < 8:
            feed(inputs, FROM_START + at, 1.0)
        _describe_blocking(inputs, own >> at, others >> at)
        for other in range(rules.players):
            if other != seat:
                _describe_danger(inputs, rules, position, seat, at, other)
    playable = 0
    for die in range(1, 7):
        playable += movable(rules, own, others, die) != 0
    feed(inputs, PLAYABLE + playable, 1.0)
    feed(inputs, STABLE + (own >> rules.track + 1) + (64 if rules.stable == 4 else 0), 1.0)
    feed(inputs, YARD + rules.pieces - popcount(own), 1.0)
    feed(inputs, WAIT + (position.misses if moving else 2 + (seat - position.turn) % rules.players), 1.0)
    feed(inputs, PROGRESS, progress - rules.pieces / 2)


def _describe_blocking(inputs: Any, own: int, others: int) -> None:
    """The nearest horses ahead of one that stands on bit 0."""
    own_gap, rival_gap = lowest_bit(own & ~1), lowest_bit(others)
    if own_gap <= 6:
        feed(inputs, OWN_AHEAD + own_gap, 1.0)
    if rival_gap < min(own_gap, 13):
        feed(inputs, RIVAL_AHEAD + rival_gap, 1.0)


def _describe_danger(inputs: Any, rules: Rules, position: Position, seat: int, at: int, other: int) -> None:
    """What one rival can do to one horse, and how much of its way the horse would lose."""
    theirs, stake = position.ways[other], at / rules.track
    target = lowest_bit(seen_from(rules, 1 << at, seat, other))
    chasers = theirs & ((1 << target) - 1)
    exposed = 0 if seat == position.turn else 13
    if not rules.jumping:
        shield = seen_from(rules, position.ways[seat], seat, other) & ((1 << target) - 1)
        chasers &= -1 << highest_bit(shield) + 1
    while chasers:
        nearest = highest_bit(chasers)
        chasers ^= 1 << nearest
        gap = target - nearest
        if gap <= 12:
            feed(inputs, THREAT + exposed + gap, 1.0)
            feed(inputs, THREATENED_PROGRESS + exposed + gap, stake)
        else:
            feed(inputs, CHASED_PROGRESS + (gap >> 3), stake)
        if not rules.jumping:
            feed(inputs, CHASED_PROGRESS, popcount(chasers) / 2)
            break
    if popcount(theirs) < rules.pieces:
        # A horse may come out of their yard: onto this one, just behind it, or behind it once it passes.
        past_start = at - 1 - start_of(rules, other, seat)
        if -6 <= past_start <= 7:
            feed(inputs, AMBUSH + 6 + past_start, 0.5 + stake)
