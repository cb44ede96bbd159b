import truhla
from tests.support.reasons import hold_to, told
from truhla import CHANCE


def hits(state, seat, die):
    """The horses, as (owner, position), that the seat could send home with this throw."""
    thrown = state.but(result=None, turn=seat, die=None, rolling=True).apply(CHANCE, str(die))
    plays = [thrown.apply(seat, action) for action in thrown.actions(seat) if thrown.die]
    return {
        (owner, at)
        for after in plays
        for owner in state.game.others(seat)
        for at in set(state.horses[owner]) - set(after.horses[owner])
    }


def exposed(state, seat):
    found = (hits(state, rival, die) for rival in state.game.others(seat) for die in range(1, 7))
    return {at for each in found for owner, at in each if owner == seat}


def way(after):
    [move] = told(after, "move")
    return move["origin"], move["target"]


def sent_home(m, after):
    return set(m.state.horses[m.said.seat]) - set(after.horses[m.said.seat])


def leader(m):
    return max(at for at in m.state.horses[m.seat] if at <= m.game.track)


CLAIMS = {
    "hits": lambda m: sent_home(m, m.after) == {m.said.count},
    "stable": lambda m: way(m.after)[0] <= m.game.track < way(m.after)[1],
    "escapes": lambda m: (
        (m.seat, way(m.after)[0]) in hits(m.state, m.said.seat, m.said.die)
        and way(m.after)[1] not in exposed(m.after, m.seat)
    ),
    "enters": lambda m: m.view["die"] == 6 and way(m.after) == (0, 1),
    "makes_room": lambda m: m.game.track < way(m.after)[0] < way(m.after)[1],
    "only_safe": lambda m: (
        not exposed(m.after, m.seat) and all(exposed(m.playing(other), m.seat) for other in m.others)
    ),
    "frees_start": lambda m: 1 in m.state.horses[m.seat] and 1 not in m.after.horses[m.seat],
    "chases": lambda m: m.said.seat in dict(hits(m.after, m.seat, m.said.die)),
    "out_of_reach": lambda m: (
        way(m.after)[1] not in exposed(m.after, m.seat)
        and any(way(after)[1] in exposed(after, m.seat) for after in map(m.playing, m.others))
    ),
    "leader": lambda m: way(m.after) == (leader(m), m.game.track + 1 - m.said.count),
    "leader_waits": lambda m: way(m.after)[0] < leader(m) and leader(m) not in exposed(m.after, m.seat),
    "misses_hit": lambda m: sent_home(m, m.instead) and not sent_home(m, m.after),
    "stays_in_reach": lambda m: (m.seat, way(m.instead)[0]) in hits(m.after, m.said.seat, m.said.die),
    "lands_in_reach": lambda m: (m.seat, way(m.after)[1]) in hits(m.after, m.said.seat, m.said.die),
    "misses_entry": lambda m: way(m.instead) == (0, 1) != way(m.after),
}


def test_every_reason_is_true_of_its_move(full):
    hold_to(CLAIMS, [truhla.load("horses", 4, "czech"), truhla.load("horses", 3)], full, longest=2000)
