"""A null-window search of a deal with all hands open.

Hands are given from the seat to play, clockwise. A value is the points that this seat's side takes
from now on, the cards on the table included.
"""

from typing import Any

import numpy as np

from truhla.engines.bits import highest_bit, lowest_bit, popcount
from truhla.engines.jit import kernel
from truhla.games.manille.engine.bounds import sure_for_leader, sure_in_trumps
from truhla.games.manille.engine.cards import above, playable, points, power, suit_of
from truhla.games.manille.engine.ordering import lead_appeal, reply_appeal
from truhla.games.manille.engine.play import LEFT, PARTNER, RIGHT, Hands, Trick, after_card, at_stake

TABLE_BITS = 16
#: A record reaches a kernel as one pointer. `appeal` and `killer` are indexed by the cards still held.
MEMORY = np.dtype(
    [
        ("table", np.int64, (1 << TABLE_BITS,)),
        ("appeal", np.int32, (33, 32)),
        ("killer", np.int64, (33,)),
        ("slots", np.int64),
    ]
)


@kernel(allocates=False)
def search(memory: Any, hands: Hands, trick: Trick, trumps: int, need: int) -> int:
    """A lower bound of the value that reaches `need`, or else an upper bound that falls short of it."""
    hand, left, partner, right = hands
    held = hand | left | partner | right
    ply = popcount(held)
    low, high, key, slot, first = 0, at_stake(hands, trick), 0, 0, -1
    if trick.cards:
        cards = _rate_replies(memory, hands, trick, trumps)
    else:
        if ply <= 4:
            return high if _takes_last_trick(hands, trumps) else 0
        high -= sure_in_trumps(left, right, hand | partner, trumps)
        if high >= need:
            low = sure_for_leader(hand, left, partner, right, trumps)
        if low < need <= high:
            # In one deal, any card of the leader's names the leader.
            key = held | lowest_bit(hand) << 32
            slot = (key * 0x2545F4914F6CDD1D >> 40) & (memory.slots - 1)
            entry = memory.table[slot]
            if entry >> 24 == key:
                low, high, first = max(low, entry & 255), min(high, entry >> 8 & 255), entry >> 16 & 255
        if not low < need <= high:
            return low if low >= need else high
        cards = _rate_leads(memory, hands, trumps, first)

    value = 0
    while cards:
        card = _most_appealing(memory, ply, cards)
        next_hands, next_trick, won, ours = after_card(hands, trick, card, trumps)
        rest = at_stake(next_hands, next_trick)
        found = search(memory, next_hands, next_trick, trumps, need - won if ours else rest - need + 1)
        found = won + found if ours else rest - found
        value = max(value, found)
        if found >= need:
            first = card
            break
        # A card of touching rank does better by no more than the difference in their points.
        cards ^= 1 << card
        touching = cards & _touching(card, held ^ hand | trick.cards & 1 << trick.best)
        while touching:
            other = lowest_bit(touching)
            touching &= touching - 1
            bound = found + abs(points(other) - points(card))
            if bound < need:
                cards, value = cards ^ 1 << other, max(value, bound)

    if key:
        if value >= need:
            low, memory.killer[ply] = value, first
        else:
            high = value
        memory.table[slot] = key << 24 | (first & 255) << 16 | high << 8 | low
    return value


@kernel(allocates=False)
def exact(memory: Any, hands: Hands, trick: Trick, trumps: int, guess: int) -> int:
    """The value, closed in on by null windows from a guess."""
    low, high, stride = 0, at_stake(hands, trick), 0
    while low < high:
        need = min(max(guess, low + 1), high)
        found = search(memory, hands, trick, trumps, need)
        if found >= need:
            low, guess = found, found + 1 + stride
        else:
            high, guess = found, found - stride
        stride = 1 - stride
    return low


def forget(memory: Any, hands: Hands) -> None:
    """Clear as much of the table as a deal of this size can use."""
    memory.slots = 1 << min(2 * popcount(hands[0]) + 1, TABLE_BITS)
    for slot in range(memory.slots):
        memory.table[slot] = 0
    for ply in range(33):
        memory.killer[ply] = -1


def _takes_last_trick(hands: Hands, trumps: int) -> bool:
    led = suit_of(lowest_bit(hands[0]))
    ours = max(power(hands[0], led, trumps), power(hands[PARTNER], led, trumps))
    return ours > max(power(hands[LEFT], led, trumps), power(hands[RIGHT], led, trumps))


def _rate_leads(memory: Any, hands: Hands, trumps: int, first: int) -> int:
    hand, left, partner, right = hands
    ply, cards = 4 * popcount(hand), hand
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        proven = 1000 if card == first else 10 if card == memory.killer[ply] else 0
        memory.appeal[ply, card] = proven + lead_appeal(card, hand, left, partner, right, trumps)
    return hand


def _rate_replies(memory: Any, hands: Hands, trick: Trick, trumps: int) -> int:
    hand, left, partner, right = hands
    allowed = playable(hand, trick.led, trick.best, trick.winner == PARTNER, trumps)
    if allowed & (allowed - 1) == 0:
        return allowed
    best, played = power(1 << trick.best, trick.led, trumps), popcount(trick.cards)
    ours, theirs = (best, 0) if trick.winner == PARTNER else (0, best)
    if played < 3:
        theirs = max(theirs, power(left, trick.led, trumps))
    if played == 1:
        ours = power(partner, trick.led, trumps)
    others = left | partner | right | trick.cards
    ply, cards = popcount(hand | left | partner | right), allowed
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        memory.appeal[ply, card] = reply_appeal(card, hand, others, trick.led, ours, theirs, trumps)
    return allowed


def _most_appealing(memory: Any, ply: int, cards: int) -> int:
    best = lowest_bit(cards)
    cards &= cards - 1
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        if memory.appeal[ply, card] > memory.appeal[ply, best]:
            best = card
    return best


def _touching(card: int, others: int) -> int:
    """The ranks around a card that none of the other cards separates from it."""
    ceiling = lowest_bit(others & above(card) | 1 << 32)
    floor = highest_bit(others & ((1 << card) - 1))
    return suit_of(card) & ((1 << ceiling) - 1) & (-1 << (floor + 1))
