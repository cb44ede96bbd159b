import truhla
from tests.support.reasons import hold_to, told


def path(after):
    return (told(after, "move") or [{"path": [each["pit"] for each in told(after, "place")]}])[0]["path"]


def row(m, pit):
    """From the seat's own end."""
    return 17 - int(pit[1:]) if m.seat else int(pit[1:])


def gain(m, after):
    return row(m, path(after)[-1]) - row(m, path(after)[0])


def ahead(m, pit):
    return pit[0] + str(int(pit[1:]) + (-1 if m.seat else 1))


def marbles(state, seat):
    return state.view(None)["marbles"][seat]


def is_taken(state, pit):
    return pit in marbles(state, 0) + marbles(state, 1)


def tips(after):
    return after.result is not None and after.result.reason == "tipped"


def can_capture(state, seat):
    """With one step, were the seat to move."""
    mover = state.but(result=None, turn=seat, pips=1, rolling=False)
    plays = (mover.apply(seat, action) for action in mover.actions(seat))
    return any(after.marbles[1 - seat] != state.marbles[1 - seat] and not tips(after) for after in plays)


def takes(m, after):
    return len(marbles(after, m.rival)) < len(marbles(m.state, m.rival))


def leaning(m, state):
    return state.view(None)["tilt"] * (-1 if m.seat else 1)


CLAIMS = {
    "captures": lambda m: takes(m, m.after),
    "goal": lambda m: m.after.view(None)["home"][m.seat] == m.said.count == m.view["home"][m.seat] + 1,
    "protects": lambda m: can_capture(m.state, m.rival) and not can_capture(m.after, m.rival),
    "threatens": lambda m: can_capture(m.after, m.seat),
    "prepares_capture": lambda m: can_capture(m.after, m.seat) and m.after.turn == m.seat,
    "leaps": lambda m: gain(m, m.after) == 2,
    "makes_room": lambda m: (row(m, path(m.after)[0]), gain(m, m.after)) == (15, 1),
    "advances": lambda m: (
        gain(m, m.after) > 0 and row(m, path(m.after)[-1]) + m.said.count == 15 and not tips(m.after)
    ),
    "counterweight": lambda m: leaning(m, m.state) == m.said.tilt and gain(m, m.after) < 0,
    "finds_a_way": lambda m: (
        is_taken(m.state, ahead(m, path(m.after)[0])) and not is_taken(m.after, ahead(m, path(m.after)[-1]))
    ),
    "blocks": lambda m: ahead(m, path(m.after)[-1]) in marbles(m.after, m.rival),
    "weighs_back": lambda m: gain(m, m.after) < 0,
    "keeps_level": lambda m: not tips(m.after) and sum(map(tips, map(m.playing, m.others))) == m.said.count,
    "runner": lambda m: all(row(m, each[6:]) <= row(m, m.action[6:]) for each in m.others if each != "roll"),
    "needs_five": lambda m: len(marbles(m.state, m.seat)) == m.said.count < 5,
    "ballast": lambda m: leaning(m, m.after) < leaning(m, m.state),
    "throw_to_capture": lambda m: can_capture(m.state, m.seat),
    "throw_to_escape": lambda m: can_capture(m.state, m.rival),
    "enough_marbles": lambda m: len(marbles(m.state, m.seat)) == m.said.count >= 5,
    "tips": lambda m: tips(m.after) and m.after.result.winners == (m.rival,),
    "exposes": lambda m: can_capture(m.after, m.rival),
    "misses_capture": lambda m: takes(m, m.instead) and not takes(m, m.after),
    "no_progress": lambda m: gain(m, m.after) <= 0 < gain(m, m.instead),
}


def pressing_on(state, seat, random):
    tilts = {each: tilt for each, tilt in state.view(None)["tilts"].items() if abs(tilt) <= state.game.tip}
    if not tilts or (not state.pips and random.random() < 0.7):
        return (
            random.choice(state.actions(seat)) if state.turns < 8 or state.pips else state.actions(seat)[-1]
        )
    if random.random() < 0.4:
        return random.choice(sorted(tilts))
    return (min if seat else max)(random.sample(sorted(tilts), min(4, len(tilts))), key=tilts.get)


def test_every_reason_is_true_of_its_move(full):
    hold_to(CLAIMS, [truhla.load("arch"), truhla.load("arch", tip=20)], full, pressing_on)
