import truhla
from tests.games.manille import claims
from tests.games.manille.claims import higher, holds, points
from tests.support.reasons import hold_to

SUITS = "CDHS"


def trump(m):
    return m.action[-1] if m.action.startswith("trump ") else m.state.trump


def length(m, suit):
    return len(holds(m, m.seat, suit))


def worth(m, suit):
    return sum(map(points, holds(m, m.seat, suit)))


def tops(m, suits):
    return sum(not higher(m, card) for card in m.state.hands[m.seat] if card[1] in suits)


def is_most(measure):
    return lambda m: measure(m, trump(m)) == m.said.count == max(measure(m, suit) for suit in SUITS)


CLAIMS = claims.CLAIMS | {
    "longest_suit": is_most(length),
    "top_trumps": lambda m: tops(m, trump(m)) == m.said.count,
    "richest_suit": is_most(worth),
    "many_trumps": lambda m: length(m, trump(m)) == m.said.count > 2,
    "many_tops": lambda m: tops(m, SUITS) == m.said.count,
    "no_long_suit": lambda m: all(length(m, suit) < 4 for suit in SUITS),
    "few_trumps": lambda m: length(m, m.state.trump) == m.said.count <= 2,
    "few_tops": lambda m: tops(m, SUITS) <= 1,
    "shorter_suit": lambda m: length(m, trump(m)) == m.said.count < length(m, m.better[-1]),
}


def test_every_reason_is_true_of_its_bid_or_card(full):
    hold_to(CLAIMS, [truhla.load("coinche"), truhla.load("coinche", rules="traditional")], full)
