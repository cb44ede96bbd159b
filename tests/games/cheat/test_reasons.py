import truhla
from tests.support.reasons import hold_to, told


def held(m, suit=None, state=None):
    return sum(card[1] == (suit or m.said.suit) for card in (state or m.state).hands[m.seat])


def call(m):
    """The verdict and the pile's taker, if somebody calls this play a lie."""
    called = m.after.apply(m.after.actors[0], "cheat")
    return told(called, "call")[0]["right"], called


def pile(m):
    return m.after.view(None)["pile"]


def is_next(m):
    return m.game.left_of(m.view["turn"]) == m.seat and m.view["suit"] == m.said.suit


def stake(m):
    """The cards that a call now makes somebody take."""
    return sum(m.playing("cheat").view(None)["sizes"]) - sum(m.view["sizes"])


def is_longest(m):
    return held(m) == m.said.count == max(held(m, suit) for suit in "CDHS")


CLAIMS = {
    "goes_out": lambda m: not m.after.hands[m.seat] and not call(m)[0],
    "slips": lambda m: len(m.state.hands[m.seat]) - len(m.after.hands[m.seat]) == 2,
    "longest_suit": lambda m: is_longest(m) and not call(m)[0],
    "saves_suit": lambda m: m.after.suit == m.said.suit and held(m, state=m.after) == m.said.count,
    "truth": lambda m: not call(m)[0] and pile(m) == m.said.count,
    "must_lie": lambda m: not held(m) and call(m)[0],
    "cheap_lie": lambda m: call(m)[0] and pile(m) == m.said.count and held(m, state=m.after),
    "spare_card": lambda m: held(m, state=m.after),
    "can_follow": lambda m: is_next(m) and held(m),
    "call_gives_lead": lambda m: (
        len(m.state.hands[m.said.seat]) == 1 and m.said.seat == m.game.left_of(m.seat)
    ),
    "big_pile": lambda m: stake(m) == m.said.count,
    "little_to_gain": lambda m: stake(m) == m.said.count and m.said.seat == m.state.turn,
    "two_cards": lambda m: told(m.after, "call")[0]["right"],
    "last_card": lambda m: not m.state.hands[m.said.seat],
    "holds_most": lambda m: held(m) == m.said.count > 13 / 2,
    "cannot_follow": lambda m: is_next(m) and not held(m) and not pile(m),
    "cheap_call": lambda m: stake(m) == m.said.count,
    "runs_out": lambda m: m.view["settled"] + held(m) == m.said.count,
}


def seldom_calling(state, seat, random):
    actions = state.actions(seat)
    return "pass" if "pass" in actions and random.random() < 0.85 else random.choice(actions)


def test_every_reason_is_true_of_its_move(full):
    hold_to(CLAIMS, [truhla.load("cheat", 3), truhla.load("cheat", 5)], full, seldom_calling)
