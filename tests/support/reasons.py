"""Holding each kind of reason to what the referee then does. A game's tests give one claim for each code."""

from collections import Counter
from functools import cached_property
from itertools import count
from random import Random
from types import SimpleNamespace

from truhla import CHANCE, Observation
from truhla.bots.reasons import explain, reasoner_of

COMMON = {
    "wins": lambda m: m.seat in m.after.result.winners,
    "misses_win": lambda m: m.seat in m.instead.result.winners,
    "draw_ahead": lambda m: m.state.leaders() == (m.seat,) and not m.after.result,
    "draw_behind": lambda m: m.seat not in m.state.leaders() and m.after.result.winners == (),
    "draw_level": lambda m: len(set(m.state.standings())) == 1,
}


class Moment:
    """A seat plays `action`, and could have played `better`. `said` holds the details of the reason."""

    def __init__(self, state, seat, events, action, better):
        self.state, self.seat, self.events, self.action, self.better = state, seat, events, action, better
        self.game, self.view, self.rival = state.game, state.view(seat), 1 - seat
        self.actions, self.said = state.actions(seat), SimpleNamespace()
        self.others = [other for other in self.actions if other != action]

    def playing(self, action):
        return self.state.apply(self.seat, action)

    @cached_property
    def after(self):
        return self.playing(self.action)

    @cached_property
    def instead(self):
        return self.playing(self.better)


def told(state, kind):
    return [event for event in state.events(None) if event["type"] == kind]


def choices(game, random, choose, longest):
    """The real state at each choice of one game, with all that its seat has been shown."""
    state, seen = game.start(), [[] for _ in range(game.players)]
    for _ in range(longest):
        if state.result:
            return
        seat = random.choice(state.actors)
        if seat == CHANCE:
            action = random.choices(*zip(*state.chances(), strict=True))[0]
        else:
            if len(state.actions(seat)) > 1:
                yield state, seat, seen[seat]
            offers = [each for each in state.courtesies(seat) if each.startswith("offer")]
            action = offers[0] if offers and random.random() < 0.03 else choose(state, seat, random)
        state = state.apply(seat, action)
        for each, events in enumerate(seen):
            events += state.events(each)


def at_random(state, seat, random):
    going_on = [each for each in state.actions(seat) if each not in ("accept", "drop")]
    return random.choice(going_on)


def hold_to(claims, games, full, choose=at_random, longest=600, most_games=300):
    """Plays the games in turn until every code of the catalogue has been said, and found true, enough."""
    claims, kind, random, checked = COMMON | claims, reasoner_of(games[0]), Random(1), Counter()
    codes = {code for code in kind.texts[0].written_in("en") if "." not in code}
    assert codes <= claims.keys()
    least, most = (3, 100) if full else (1, 8)
    for number in count():
        if number >= (30 if full else 2) and all(checked[code] >= least for code in codes):
            return
        assert number < most_games * least, f"seldom said: {[c for c in codes if checked[c] < least]}"
        for state, seat, events in choices(games[number % len(games)], random, choose, longest):
            action, better = random.sample(state.actions(seat), 2)
            reasoner = kind(Observation.of(state, seat, events))
            moment = Moment(state, seat, events, action, better)
            for reason in (*reasoner.merits(action), *reasoner.faults(action, better)):
                if reason.code in claims and checked[reason.code] < most:
                    moment.said = SimpleNamespace(**reason.details)
                    assert claims[reason.code](moment), (reason, action, better, moment.view)
                    assert "{" not in explain(state.game, reason)["message"]
                    checked[reason.code] += 1
