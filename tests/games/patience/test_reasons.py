import truhla
from tests.support.reasons import hold_to


def at_home(state):
    view = state.view(0)
    return {card for card, owner in zip(view["cards"], view["layout"], strict=True) if card == owner}


def placed(m):
    return at_home(m.after) - at_home(m.state)


def owner(m):
    return m.view["layout"][int(m.action.split()[1]) - 1]


def only_turns(m):
    return all(action.startswith("turn") for action in m.actions)


CLAIMS = {
    "any_reserve": lambda m: all(int(action.split()[1]) in m.view["down"] for action in m.actions),
    "opens_row": lambda m: "A" + m.said.suit in placed(m),
    "both_home": lambda m: len(placed(m)) == 2,
    "free_turn": lambda m: (
        placed(m) and (len(m.after.down), m.after.moves) == (len(m.state.down) - 1, m.state.moves + 1)
    ),
    "goes_home": placed,
    "row_waits": lambda m: (
        only_turns(m) and owner(m)[1] == m.said.suit and "A" + m.said.suit not in m.view["cards"]
    ),
    "unclaimed": lambda m: only_turns(m) and owner(m) not in m.view["cards"],
    "nothing_moves": only_turns,
}


def test_every_reason_is_true_of_its_move(full):
    hold_to(CLAIMS, [truhla.load("patience"), truhla.load("patience", rules="chain")], full)
