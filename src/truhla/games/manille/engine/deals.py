"""Many deals at once: making them, holding them against the play so far, and playing them out by habit.

A deal is a row of four hands, by seat.
"""

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import lowest_bit, popcount
from truhla.engines.jit import keep_apart, kernel
from truhla.games.manille.engine.habits import allowed, habitual
from truhla.games.manille.engine.play import Hands, Trick, after_card, at_stake

keep_apart(habitual)

Numbers = NDArray[np.int64]
Floats = NDArray[np.float64]
EXCHANGES = 16
#: In place of a first card: the one that habit chooses.
BY_HABIT = -1


@kernel
def reshuffled(deal: Numbers, may_hold: Numbers, seat: int, count: int, seed: int) -> Numbers:
    """More deals like this one, by exchanging cards among the other seats as far as they may hold them."""
    deals = np.empty((count, 4), np.int64)
    hands = deal.copy()
    for row in range(count):
        for _ in range(EXCHANGES):
            seed = _next(seed)
            first = _pick(seed, 3)
            one, other = (seat + 1 + first) & 3, (seat + 1 + (first + 1) % 3) & 3
            given, taken = _any_of(hands[one], seed << 12), _any_of(hands[other], seed << 24)
            if may_hold[other] >> given & 1 and may_hold[one] >> taken & 1:
                hands[one] ^= 1 << given | 1 << taken
                hands[other] ^= 1 << given | 1 << taken
        for each in range(4):
            deals[row, each] = hands[each]
    return deals


@kernel
def likelihoods(deals: Numbers, seats: Numbers, cards: Numbers, trumps: int, regularities: Floats) -> Floats:
    """By whole deal, seat and regularity: the chance that the seat plays the cards that it did.

    A regularity is how often a player follows habit rather than play any card.
    """
    found = np.ones((len(deals), 4, len(regularities)))
    for row in range(len(deals)):
        hands, trick = _from(deals[row], seats[0]), Trick(0, 0, 0, 0)
        for step, card in enumerate(cards):
            by_habit = habitual(hands, trick, trumps) == card
            by_chance = 1 / popcount(allowed(hands, trick, trumps))
            for kind, regularity in enumerate(regularities):
                found[row, seats[step], kind] *= regularity * by_habit + (1 - regularity) * by_chance
            hands, trick, _, _ = after_card(hands, trick, card, trumps)
    return found


@kernel
def played_out(
    deals: Numbers,
    turn: int,
    table: Trick,
    trumps: int,
    firsts: Numbers,
    lapses: tuple[float, float],
    seed: int,
) -> Numbers:
    """For each deal and each first card, the points that the side to play takes from now on.

    `lapses` is how often that side, and how often the other, plays any card instead of the habitual one.
    """
    points = np.zeros((len(deals), len(firsts)), np.int64)
    for row in range(len(deals)):
        for column, card in enumerate(firsts):
            hands, trick, side = _from(deals[row], turn), table, 0
            luck = _next(seed + row)  # the same for every first card
            while hands[0]:
                luck = _next(luck)
                if card == BY_HABIT and _pick(luck, 1000) < 1000 * lapses[side]:
                    card = _any_of(allowed(hands, trick, trumps), luck << 12)
                elif card == BY_HABIT:
                    card = habitual(hands, trick, trumps)
                before = at_stake(hands, trick)
                hands, trick, _, same_side = after_card(hands, trick, card, trumps)
                side, card = side if same_side else 1 - side, BY_HABIT
                if side == 0:
                    points[row, column] += before - at_stake(hands, trick)
    return points


def _from(deal: Numbers, seat: int) -> Hands:
    return deal[seat], deal[seat + 1 & 3], deal[seat + 2 & 3], deal[seat + 3 & 3]


def _next(seed: int) -> int:
    return (seed ^ seed >> 31 & 0xFFFFFFFF) * 0x5851F42D4C957F2D + 0x14057B7EF767814F


def _pick(luck: int, count: int) -> int:
    """A number below `count`, from the top twelve bits."""
    return (luck >> 52 & 0xFFF) * count >> 12


def _any_of(cards: int, luck: int) -> int:
    """Of no cards, one that nobody may hold."""
    for _ in range(_pick(luck, popcount(cards))):
        cards &= cards - 1
    return lowest_bit(cards | 1 << 32)
