from functools import cache

import pytest

import truhla
from tests.support.reasons import hold_to, told


def pieces(state, seat):
    return {each["square"]: each["king"] for each in state.view(None)["pieces"] if each["seat"] == seat}


def move(after):
    return told(after, "move")[0]


def plays(state):
    return [state.apply(state.turn, action) for action in state.actions(state.turn)]


def must_capture(state):
    return any("x" in action for action in state.actions(state.turn))


@cache
def settled(state, offers=2):
    """What the side to move comes out ahead by, through captures and up to two moves that compel one."""
    if must_capture(state):
        return max(net(after, offers) for after in plays(state))
    return max(
        [0, *(net(after, offers - 1) for after in (plays(state) if offers else ()) if must_capture(after))]
    )


def afresh(state, seat):
    """The same pieces with this seat to move, and no draw in the counting."""
    return state.game.position("WB"[seat] + state.view(None)["position"][1:])


def net(after, offers=2):
    return len(move(after)["captured"]) - (0 if after.result else settled(afresh(after, after.turn), offers))


def threat(state, seat, action):
    mover = afresh(state, seat)
    return action in mover.actions(seat) and settled(mover) > 0


def place(m, square):
    """Rows from the seat's own side, and columns from the nearer edge."""
    (row, column), last = m.game.board.place(square), m.game.board.size - 1
    return row if m.seat else last - row, min(column, last - column)


def origin(m, after=None):
    return place(m, move(after or m.after)["route"][0])


def target(m):
    return place(m, move(m.after)["route"][-1])


def supports(m):
    row, column = m.game.board.place(move(m.after)["route"][-1])
    ahead = {(row + (1 if m.seat else -1), column + side) for side in (-1, 1)}
    return ahead & set(map(m.game.board.place, pieces(m.after, m.seat)))


def may_crown(state):
    return any(move(after)["crowned"] for after in plays(state))


def exchange(m):
    return net(m.after) == m.said.count - m.said.lost > 0


CLAIMS = {
    "crowns": lambda m: move(m.after)["crowned"],
    "takes": lambda m: exchange(m) and not m.said.lost,
    "gains": exchange,
    "sacrifices": lambda m: exchange(m) and must_capture(m.after),
    "least_loss": lambda m: all(net(m.playing(other)) < net(m.after) < 0 for other in m.others),
    "only_safe": lambda m: all(net(m.playing(other)) < 0 <= net(m.after) for other in m.others),
    "parries": lambda m: threat(m.state, m.rival, m.said.action) and net(m.after) >= 0,
    "trades": lambda m: net(m.after) == 0 and (must_capture(m.state) or must_capture(m.after)),
    "threatens": lambda m: threat(m.after, m.seat, m.said.action),
    "avoids_loss": lambda m: (
        net(m.after) >= 0 and sum(net(m.playing(other)) < 0 for other in m.others) == m.said.count
    ),
    "long_diagonal": lambda m: sum(m.game.board.place(move(m.after)["route"][-1])) == m.view["size"] - 1,
    "nears_crown": lambda m: target(m)[0] + m.said.count == m.view["size"] - 1,
    "backs_up": supports,
    "centre": lambda m: target(m)[1] > origin(m)[1],
    "closes_ranks": supports,
    "edge": lambda m: target(m)[1] == 0,
    "keeps_back_row": lambda m: origin(m)[0] > 0 and any(origin(m, m.playing(o))[0] == 0 for o in m.others),
    "loses": lambda m: (
        m.said.action in m.after.actions(m.rival) and net(m.after) == m.said.taken - m.said.count < 0
    ),
    "misses_gain": lambda m: net(m.instead) - net(m.after) == m.said.count,
    "misses_crown": lambda m: move(m.instead)["crowned"] and not move(m.after)["crowned"],
    "allows_crown": lambda m: may_crown(m.after) and not may_crown(m.instead),
    "opens_back_row": lambda m: origin(m)[0] == 0,
}


@pytest.mark.full
def test_every_reason_is_true_of_its_move(full):
    games = [truhla.load("draughts", rules="czech"), truhla.load("draughts", size=8)]
    hold_to(CLAIMS, games, full, longest=70)
