import truhla
from tests.support.reasons import hold_to, told
from truhla import CHANCE

OFF, BAR = 0, 25


def own(m, state=None):
    return (state or m.state).sides[m.seat]


def closed(side, low=1, high=24):
    return {point for point in range(low, high + 1) if side[point] > 1}


def pips(state, seat):
    return state.view(None)["pips"][seat]


def shots(state, seat):
    """Of 36 rolls, those with which the seat has a legal play that hits."""
    rolling, total = state.but(turn=seat, phase="roll").apply(seat, "roll"), 0
    for dice, weight in rolling.chances():
        thrown = rolling.apply(CHANCE, dice)
        plays = thrown.actions(seat) if thrown.phase == "play" else ()
        total += weight * any(hits(thrown.apply(seat, play)) for play in plays)
    return total


def risk(m, after):
    return 0 if after.result or after.phase != "roll" else shots(after, m.rival)


def hits(after):
    return any(each["hit"] for each in told(after, "move"))


def borne(after):
    return sum(each["target"] == OFF for each in told(after, "move"))


def race(m, state=None):
    figures = pips(state or m.state, m.seat), pips(state or m.state, m.rival)
    assert figures == (m.said.own, m.said.rival)
    return figures[1] - figures[0]


def last(side):
    return max(point for point in range(BAR + 1) if side[point])


def in_contact(state):
    return sum(map(last, state.sides)) > BAR


def starts(m, low, high):
    return any((own(m)[point], own(m, m.after)[point]) == (0, 1) for point in range(low, high + 1))


def decides(m, seat):
    return m.state.score[seat] + m.state.cube >= m.game.match > 0


def is_shut_out(m, seat):
    return m.state.sides[seat][BAR] and len(closed(m.state.sides[1 - seat], 1, 6)) == m.said.count


def comes_home(m):
    return sum(each["origin"] > 6 >= each["target"] for each in told(m.after, "move"))


def makes(m):
    return m.said.point in closed(own(m, m.after)) - closed(own(m))


CLAIMS = {
    "wins": lambda m: own(m)[OFF] + borne(m.after) == 15,
    "misses_win": lambda m: own(m)[OFF] + borne(m.instead) == 15 > own(m)[OFF] + borne(m.after),
    "hits": lambda m: pips(m.after, m.rival) - pips(m.state, m.rival) == m.said.count and hits(m.after),
    "prime": lambda m: any(
        len(closed(own(m, m.after), low, low + m.said.count - 1)) == m.said.count for low in range(1, 22)
    ),
    "anchor": lambda m: makes(m) and m.said.point > 18,
    "makes_point": makes,
    "races": lambda m: race(m, m.after) > 0 and not in_contact(m.after),
    "only_safe": lambda m: not risk(m, m.after) and all(risk(m, m.playing(other)) for other in m.others),
    "safe": lambda m: not risk(m, m.after),
    "fewest_shots": lambda m: risk(m, m.after) == m.said.count < min(risk(m, m.playing(o)) for o in m.others),
    "runs": lambda m: any(each["origin"] > 18 >= each["target"] for each in told(m.after, "move")),
    "splits": lambda m: own(m)[24] > own(m, m.after)[24] == 1,
    "builder": lambda m: starts(m, 7, 11),
    "slots": lambda m: starts(m, 1, 6),
    "unstacks": lambda m: own(m, m.after)[m.said.point] < own(m)[m.said.point] > 4,
    "keeps_points": lambda m: closed(own(m)) <= closed(own(m, m.after)),
    "bears_off": lambda m: borne(m.after) == m.said.count == max(map(borne, map(m.playing, m.actions))),
    "brings_home": lambda m: comes_home(m) == m.said.count,
    "heads_home": lambda m: not in_contact(m.state) and last(own(m, m.after)) < last(own(m)),
    "cube_enough": lambda m: decides(m, m.seat),
    "behind": lambda m: race(m) <= 0,
    "small_lead": lambda m: 0 < race(m) < m.said.own / 10,
    "not_past": lambda m: sum(own(m)[19:]) == m.said.count,
    "nothing_to_lose": lambda m: decides(m, m.rival),
    "shut_out": lambda m: is_shut_out(m, m.rival),
    "race_lead": lambda m: race(m) > m.said.own / 13,
    "threat": lambda m: shots(m.state, m.seat) == m.said.count,
    "drop_loses": lambda m: m.playing("drop").result.winners == (m.rival,),
    "close_race": lambda m: -race(m) < m.said.rival / 8,
    "anchor_held": lambda m: closed(own(m), 19) and in_contact(m.state),
    "may_hit": lambda m: in_contact(m.state),
    "stuck": lambda m: is_shut_out(m, m.seat),
    "far_behind": lambda m: -race(m) > m.said.rival / 9,
    "sure_points": lambda m: m.after.score[m.seat] - m.state.score[m.seat] == m.said.count,
    "gammon_open": lambda m: m.game.gammons and not m.state.sides[m.rival][OFF],
    "misses_hit": lambda m: hits(m.instead) and not hits(m.after),
    "leaves_shots": lambda m: (risk(m, m.after), risk(m, m.instead)) == (m.said.count, m.said.fewer),
    "breaks_point": lambda m: m.said.point in closed(own(m)) - closed(own(m, m.after)),
    "fewer_off": lambda m: borne(m.after) < borne(m.instead),
    "buries": lambda m: any(each["target"] in (1, 2) for each in told(m.after, "move")),
}


def making_points(state, seat, random):
    actions = [each for each in state.actions(seat) if each not in ("accept", "drop")]
    if state.phase != "play":
        return "roll" if "roll" in actions and random.random() < 0.9 else random.choice(actions)
    tried = random.sample(actions, min(5, len(actions)))
    return max(tried, key=lambda play: len(closed(state.apply(seat, play).sides[seat], 3, 9)))


def test_every_reason_is_true_of_its_move(full):
    games = [truhla.load("backgammon", rules="standard", match=match) for match in (0, 3)]
    hold_to(CLAIMS, [*games, truhla.load("backgammon")], full, making_points)
