import truhla
from tests.support.reasons import hold_to, told
from truhla.core.cards import JOKERS


def of_rank(cards, card):
    return sum(each[0] == card[0] and each not in JOKERS for each in cards)


def hand(m, state=None):
    return (state or m.state).hands[m.seat]


def swapped(m, which):
    return told(m.after, "swap")[0][which]


def best_set(cards):
    return max(of_rank(cards, card) for card in cards)


def fitting(m):
    return [card for card in m.view["table"] if of_rank(hand(m), card) == best_set(hand(m))]


def has_signed(m, sign=None):
    """In this deal."""
    since = max(index for index, event in enumerate(m.events) if event["type"] == "deal")
    signs = [e["sign"] for e in m.events[since:] if e["type"] == "gesture" and e["seat"] == m.said.seat]
    return sign in signs if sign else signs


def keeps(m):
    return (m.said.seat - m.seat) % 2 and best_set(m.state.hands[m.said.seat]) >= m.said.count


CLAIMS = {
    "any_sign": lambda m: "sign" not in m.after.events((m.seat + 1) % 4)[0],
    "makes_four": lambda m: m.after.view(m.seat)["kent"],
    "collects": lambda m: of_rank(hand(m, m.after), swapped(m, "taken")) == m.said.count,
    "more_on_table": lambda m: of_rank(m.after.view(None)["table"], swapped(m, "taken")),
    "drops_joker": lambda m: swapped(m, "given") in JOKERS,
    "drops_contested": lambda m: of_rank(m.state.hands[m.said.seat], swapped(m, "given")),
    "drops_single": lambda m: not of_rank(hand(m, m.after), swapped(m, "given")),
    "decoy": lambda m: told(m.after, "gesture")[0]["sign"] != m.view["sign"],
    "sign": lambda m: best_set(hand(m)) == 4 and told(m.after, "gesture")[0]["sign"] == m.view["sign"],
    "keeps_four": lambda m: best_set(hand(m)) == 4,
    "waits_for_fourth": lambda m: best_set(hand(m)) == 3 and not fitting(m),
    "nothing_fits": lambda m: not fitting(m),
    "contested": lambda m: any(of_rank(m.state.hands[m.said.seat], card) for card in fitting(m)),
    "partner_signed": lambda m: m.said.seat == (m.seat + 2) % 4 and has_signed(m, m.view["sign"]),
    "both_have_four": lambda m: has_signed(m, m.view["sign"]) and best_set(hand(m)) == 4,
    "collects_and_signs": lambda m: keeps(m) and has_signed(m),
    "collector": keeps,
}


def collecting(state, seat, random):
    actions = [each for each in state.actions(seat) if each not in ("kent", "double", "stop")]
    before = best_set(state.hands[seat] or ["7C"])
    swaps = (each for each in actions if each.startswith("swap"))
    gains = [each for each in swaps if best_set(state.apply(seat, each).hands[seat]) > before]
    calm = [each for each in actions if before < 3 or not each.startswith("swap")]
    return random.choice(
        gains or (["done"] if "done" in actions and random.random() < 0.3 else calm or actions)
    )


def test_every_reason_is_true_of_its_move(full):
    hold_to(CLAIMS, [truhla.load("kent"), truhla.load("kent", deck=54)], full, collecting)
