"""Which card to try first. The numbers were tuned for the fewest nodes; they cannot change a value."""

from truhla.engines.bits import lowest_bit, popcount
from truhla.games.manille.engine.cards import above, following, playable, points, power, suit_of


def lead_appeal(card: int, hand: int, left: int, partner: int, right: int, trumps: int) -> int:
    """Leads that win the trick, and that leave the opponents few replies."""
    led = suit_of(card)
    replies = playable(left, led, card, False, trumps)
    appeal = -8 * (popcount(replies) + popcount(following(right, led)))
    if hand & trumps and led != trumps and popcount(hand & led) == 1:
        appeal += 6
    ours, partners = power(1 << card, led, trumps), power(partner, led, trumps)
    theirs = max(power(left, led, trumps), power(right, led, trumps))
    if max(ours, partners) < theirs:
        return appeal - 6 * points(card) - 4 * _least(partner & led) + (12 if theirs >= 16 else 0)
    if led == trumps and not (left | right) & trumps:
        appeal -= 28
    caught = _least(replies & led) + _least(right & led)
    return appeal + 40 + 2 * (points(card) + caught) + (0 if partner & led else 4)


def reply_appeal(card: int, hand: int, others: int, led: int, ours: int, theirs: int, trumps: int) -> int:
    """Points on a trick that we will take, and none on theirs. `ours` and `theirs` are each side's power."""
    own = power(1 << card, led, trumps)
    ruffs = own >= 16
    appeal = 0
    if own == 0:
        appeal = popcount(hand & suit_of(card)) * (-2 if hand & trumps else 2)
    if max(own, ours) < theirs:
        return appeal - 8 * points(card) - (20 if ruffs else 0)
    if not above(card) & others:
        appeal -= 22
    if ruffs:
        return appeal + 60 - points(card) - (20 if ours > theirs else 0)
    return appeal + 60 + 6 * points(card)


def _least(cards: int) -> int:
    return points(lowest_bit(cards)) if cards else 0
