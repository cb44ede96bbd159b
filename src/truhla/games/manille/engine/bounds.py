"""Points that a side is sure of at the start of a trick, found without search."""

from truhla.engines.bits import lowest_bit, popcount
from truhla.games.manille.engine.cards import SUIT, points, top_run, worth


def sure_in_trumps(one: int, other: int, opponents: int, trumps: int) -> int:
    """A side's trumps above all of the opponents' end in its own tricks, whoever leads."""
    tops = top_run((one | other) & trumps, opponents & trumps)
    return worth(tops) + max(popcount(tops & one), popcount(tops & other))


def sure_for_leader(hand: int, left: int, partner: int, right: int, trumps: int) -> int:
    """What the leader's side takes by drawing trumps and then cashing the leader's winners."""
    others = left | partner | right
    drawn = top_run(hand & trumps, others & trumps)
    rounds = popcount(drawn)
    sure = sure_in_trumps(hand, partner, left | right, trumps)
    sure += _lowest_worth(left & trumps, rounds) + _lowest_worth(right & trumps, rounds)
    # Once the partner has only trumps left, they would take the lead away.
    spare = popcount(partner & ~trumps) if popcount(partner & trumps) > rounds else 8
    left_ruffs, right_ruffs = popcount(left & trumps) > rounds, popcount(right & trumps) > rounds
    for shift in range(0, 32, 8):
        suit = (SUIT << shift) & ~trumps
        winners = top_run(hand & suit, others & suit)
        if not winners:
            continue
        count = min(popcount(winners), spare)
        if left_ruffs:
            count = min(count, popcount(left & suit))
        if right_ruffs:
            count = min(count, popcount(right & suit))
        spare -= count
        sure += count + worth(winners) - _lowest_worth(winners, popcount(winners) - count)
        # An opponent who can ruff has had to follow every round.
        if left_ruffs:
            sure += _lowest_worth(left & suit, count)
        if right_ruffs:
            sure += _lowest_worth(right & suit, count)
    return sure


def _lowest_worth(cards: int, count: int) -> int:
    total = 0
    while cards and count > 0:
        total += points(lowest_bit(cards))
        cards &= cards - 1
        count -= 1
    return total
