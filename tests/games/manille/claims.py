"""What each reason for a card says, checked with all four hands open."""

from tests.support.reasons import told

ORDER, POINTS = "789JQKAT", dict(zip("789JQKAT", (0, 0, 0, 1, 2, 3, 4, 5), strict=True))


def points(card):
    return POINTS[card[0]]


def rank(card):
    return ORDER.index(card[0])


def endings(state):
    """The trick in every way that the others can finish it."""
    if tricks := told(state, "trick"):
        return tricks
    [seat] = state.actors
    return [trick for card in state.actions(seat) for trick in endings(state.apply(seat, card))]


def ours(m, trick):
    return trick["seat"] % 2 == m.seat % 2


def sure(m, card):
    return all(ours(m, trick) for trick in endings(m.playing(card)))


def lost(m, card):
    return not any(ours(m, trick) for trick in endings(m.playing(card)))


def on_top(m):
    return (told(m.after, "trick") or [{"seat": m.after.view(None)["winning"]}])[0]["seat"]


def falls_only_to_trumps(m):
    taken = [each for each in endings(m.after) if not ours(m, each)]
    return all(each["cards"][(each["seat"] - each["leader"]) % 4][1] == m.state.trump for each in taken)


def holds(m, seat, suit):
    return [card for card in m.state.hands[seat] if card[1] == suit]


def out(m, suit):
    return [card for seat in m.game.others(m.seat) for card in holds(m, seat, suit)]


def higher(m, card):
    return [other for other in out(m, card[1]) if rank(other) > rank(card)]


def cheapest(m):
    return points(m.action) == min(map(points, m.actions))


def has_none(m, seat):
    return m.action[1] == m.said.suit != m.state.trump and not holds(m, seat, m.said.suit)


def gives(m):
    return points(m.action) == m.said.count


def partner(m):
    return (m.seat + 2) % 4


CLAIMS = {
    "alike": lambda m: len({(points(card), card[1], len(higher(m, card))) for card in m.actions}) == 1,
    "gives_partner": lambda m: sure(m, m.action) and on_top(m) == partner(m) and gives(m),
    "backs_partner": lambda m: on_top(m) == partner(m) and falls_only_to_trumps(m) and gives(m),
    "wins_cheaply": lambda m: (
        sure(m, m.action)
        and on_top(m) == m.seat
        and any(sure(m, card) and rank(card) >= rank(m.action) for card in m.others)
    ),
    "sure_trick": lambda m: all(
        ours(m, each) and each["points"] >= m.said.count for each in endings(m.after)
    ),
    "trumps_in": lambda m: (
        m.action[1] == m.state.trump
        and on_top(m) == m.seat
        and 1 + sum(map(points, (*m.state.trick, m.action))) == m.said.count
    ),
    "top_card": lambda m: on_top(m) == m.seat and falls_only_to_trumps(m),
    "lost_trick": lambda m: cheapest(m) and all(lost(m, card) for card in m.actions),
    "unsafe_trick": lambda m: cheapest(m),
    "takes_lead": lambda m: on_top(m) == m.seat,
    "hopes_for_partner": lambda m: len(m.state.trick) < 2 and gives(m),
    "partner_may_trump": lambda m: has_none(m, partner(m)),
    "draws_trumps": lambda m: m.action[1] == m.state.trump and len(out(m, m.state.trump)) == m.said.count,
    "drives_out": lambda m: (
        len(higher(m, m.action)) == 1 and any(higher(m, card) == higher(m, m.action) for card in m.others)
    ),
    "costs_a_trump": lambda m: has_none(m, m.said.seat) and not points(m.action),
    "cheap_lead": lambda m: not m.state.trick and cheapest(m),
    "long_suit": lambda m: (
        len(holds(m, m.seat, m.action[1]))
        == m.said.count
        == max(len(holds(m, m.seat, suit)) for suit in "CDHS")
    ),
    "clears_suit": lambda m: holds(m, m.seat, m.said.suit) == [m.action] and holds(m, m.seat, m.state.trump),
    "keeps_top": lambda m: any(not higher(m, card) for card in m.others),
    "keeps_trumps": lambda m: m.action[1] != m.state.trump and any(c[1] == m.state.trump for c in m.others),
    "misses_trick": lambda m: sure(m, m.better),
    "gives_points": lambda m: lost(m, m.action) and gives(m),
    "withholds": lambda m: sure(m, m.action) and points(m.better) - points(m.action) == m.said.count,
    "may_be_trumped": lambda m: has_none(m, m.said.seat),
    "risks_points": lambda m: len(m.state.trick) < 3 and gives(m),
    "wastes_top": lambda m: not higher(m, m.action) and on_top(m) != m.seat,
    "spends_trump": lambda m: m.action[1] == m.state.trump != m.better[1],
    "spends_higher": lambda m: m.action[1] == m.better[1] and rank(m.action) > rank(m.better),
}
