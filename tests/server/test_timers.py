"""Time, without waiting for it: these tables live in memory, on a clock that the test moves."""

import json
from functools import partial

import pytest

import truhla
from truhla.core import fairness
from truhla.server.errors import Refusal
from truhla.server.tables import moves, seating, timers
from truhla.server.tables import table as table_module
from truhla.server.tables.opening import opening
from truhla.server.tables.settings import Settings
from truhla.server.tables.table import Seat, Table


class Rig:
    def __init__(self, monkeypatch):
        self.now = 1000.0
        for module in (moves, timers, table_module):
            monkeypatch.setattr(module, "monotonic", lambda: self.now)
        monkeypatch.setattr(fairness, "new_seed", lambda: "ab" * 32)

    def open(self, game, bots=(), **settings):
        game = truhla.load(game)
        people = [Seat(token=str(seat), ready=True) for seat in range(game.players)]
        seats = [Seat(level="easy") if number in bots else seat for number, seat in enumerate(people)]
        self.table = Table("id", opening(game, None, seats, Settings(**settings), "host"))
        self.run(moves.start)
        return self.table

    def run(self, command):
        if change := self.table.decide(command):
            self.table.apply(*change)
        return change

    def act(self, seat, begins="", version=None):
        action = next(action for action in self.table.play.state.actions(seat) if action.startswith(begins))
        self.run(partial(moves.act, str(seat), action, version, None))

    def refused(self, *arguments):
        with pytest.raises(Refusal) as caught:
            self.act(*arguments)
        return caught.value.code

    def deal_kent(self, **settings):
        table = self.open("kent", **settings)
        self.act(0)
        self.act(1)
        return table


@pytest.fixture
def rig(monkeypatch):
    return Rig(monkeypatch)


def test_the_table_passes_for_whoever_has_not_called_in_time(rig):
    table = rig.open("cheat")
    rig.act(0)
    rig.now += 6
    rig.act(2, "pass")
    assert timers.timer(table) == {"kind": "deadline", "left": 1, "total": 7}
    assert not rig.run(moves.keep_time)
    rig.now += 1
    since = table.version
    while rig.run(moves.keep_time):
        pass
    events = [(event["type"], event["seat"]) for event in json.loads(table.play.events(None, since))]
    assert events[:4] == [("timeout", 1), ("pass", 1), ("timeout", 3), ("pass", 3)]
    assert (table.actors, timers.timer(table)) == ((1,), None)


def test_an_answer_is_stale_only_once_the_question_has_changed(rig):
    table = rig.open("cheat")
    rig.act(0)
    asked = table.version
    for seat in (1, 2, 3):
        rig.act(seat, "pass", asked)
    rig.act(1)
    assert rig.refused(2, "cheat", asked) == "stale"


def test_without_a_countdown_there_is_no_deadline_and_no_wait(rig):
    table = rig.open("cheat", countdown="none")
    rig.act(0)
    rig.now += 3600
    assert (timers.timer(table), rig.run(moves.keep_time)) == (None, None)
    rig.deal_kent(countdown="none")
    rig.act(0, "swap")


def test_a_race_waits_for_the_countdown_after_the_deal_and_after_each_sweep(rig):
    table = rig.deal_kent()
    for _ in range(2):
        assert timers.timer(table) == {"kind": "countdown", "left": 4, "total": 4}
        assert rig.refused(0, "swap") == "countdown"
        rig.act(0, "gesture")
        rig.now += 4
        for seat in range(4):
            rig.act(seat, "done")


def test_the_gentle_pace_rests_one_seat_and_not_the_others(rig):
    rig.deal_kent(gentle=True, countdown="none")
    rig.act(0, "swap")
    assert rig.refused(0, "swap") == "rest"
    rig.act(1, "swap")
    rig.now += timers.GENTLE_REST
    rig.act(0, "swap")


def test_a_clock_runs_for_the_seat_to_move_adds_its_increment_and_stops_in_a_pause(rig):
    table = rig.open("draughts", clock={"minutes": 1, "increment": 2})
    rig.now += 10
    rig.act(0)
    rig.now += 5
    assert timers.clocks(table) == {"left": [52, 55], "running": 1}
    rig.run(partial(seating.change_settings, {"paused": True}))
    rig.now += 86400
    assert timers.clocks(table) == {"left": [52, 55], "running": None}
    rig.run(partial(seating.change_settings, {"paused": False}))
    rig.now += 55
    assert rig.refused(1) == "out_of_time"
    rig.run(moves.keep_time)
    assert (table.result.winners, table.result.reason) == ((0,), "time")


def test_offering_a_draw_earns_no_time(rig):
    table = rig.open("draughts", clock={"minutes": 1, "increment": 30})
    rig.run(partial(moves.act, "0", "offer draw", None, None))
    rig.act(1, "decline")
    assert table.clocks == [60, 60]


def test_bots_wait_longer_after_a_deal_than_after_a_card(rig):
    table = rig.open("manille")
    after_deal = timers.bot_pause(table, 0, 1.0)
    rig.act(0)
    assert after_deal > timers.bot_pause(table, 1, 1.0) == 1.0
    rig.run(partial(seating.change_settings, {"pace": "none"}))
    assert timers.bot_pause(table, 1, 1.0) == 0


def test_the_throws_are_the_same_whether_a_person_or_a_bot_sits_there(rig):
    games = []
    for bots in ((), (1,)):
        table = rig.open("goose", bots)
        while not table.result:
            seat = table.actors[0]
            by_bot = partial(moves.act_as_bot, seat, "roll", table.version)
            rig.run(by_bot if seat in bots else partial(moves.act, str(seat), "roll", None, None))
        games.append(table.play.steps)
    assert games[0] == games[1]


def test_a_log_that_has_reached_its_limit_can_still_be_ended(rig, monkeypatch):
    table = rig.open("draughts")
    monkeypatch.setattr(table_module, "MOST_ENTRIES", table.version)
    assert rig.refused(0) == "too_long"
    rig.run(moves.end)
    assert table.status == "over"
