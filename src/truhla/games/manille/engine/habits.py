"""The card that a player of ordinary habits chooses, who sees one hand and remembers what has gone."""

from truhla.engines.bits import highest_bit, lowest_bit, popcount
from truhla.games.manille.engine.cards import above, beating, playable, points, suit_of
from truhla.games.manille.engine.play import PARTNER, Hands, Trick

#: Puts a kind of card before all of the kinds below it.
PREFERRED = 1 << 12


def allowed(hands: Hands, trick: Trick, trumps: int) -> int:
    if not trick.cards:
        return hands[0]
    return playable(hands[0], trick.led, trick.best, trick.winner == PARTNER, trumps)


def habitual(hands: Hands, trick: Trick, trumps: int) -> int:
    """Cash your winners, load your partner's tricks, and give the opponents as little as you can."""
    hand, unseen = hands[0], hands[1] | hands[2] | hands[3]
    cards = allowed(hands, trick, trumps)
    if cards & (cards - 1) == 0:
        return lowest_bit(cards)
    if (
        not trick.cards
        and popcount(hand & trumps) >= 3
        and unseen & trumps
        and hand & trumps > unseen & trumps
    ):
        return highest_bit(hand & trumps)
    last = popcount(trick.cards) == 3
    ours = trick.winner == PARTNER and (last or _holds(trick.best, trick.led, unseen))
    best, most = 0, -PREFERRED
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        rank, is_trump, is_master = card & 7, trumps >> card & 1, not above(card) & unseen
        richness = PREFERRED + 16 * (1 - is_trump) + 8 * (not is_master) + rank
        appeal = -((points(card) + 3 * is_trump) << 7 | popcount(hand & suit_of(card)) << 3 | rank)
        if not trick.cards:
            out = popcount(unseen & suit_of(card))
            if is_master and not is_trump and (out >= 3 or not unseen & trumps):
                appeal = PREFERRED + 8 * out + rank
        elif ours:
            appeal = richness
        elif beating(trick.best, trumps) >> card & 1 and (last or _holds(card, trick.led, unseen)):
            appeal = PREFERRED - rank if is_trump else richness
        if appeal > most:
            best, most = card, appeal
    return best


def _holds(card: int, led: int, unseen: int) -> bool:
    return not above(card) & unseen or not led >> card & 1
