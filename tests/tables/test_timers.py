"""Countdowns, deadlines and the bots' pace."""

import pytest

from tests.support.tables import Rig
from truhla.tables import agenda, moves, timers
from truhla.tables import table as table_module


def kent_dealt(**settings):
    rig = Rig("kent", **settings)
    rig.act(0)
    rig.act(1)
    return rig


def test_the_table_passes_for_whoever_has_not_called_in_time():
    rig = Rig("cheat")
    rig.act(0)
    rig.wait(6)
    rig.act(2, "pass")
    assert rig.look()["timer"] == {"kind": "deadline", "left": 1, "total": 7}
    since = rig.table.version
    rig.wait(0.9)
    assert rig.table.version == since
    rig.wait(0.2)
    shot = rig.look(since=since)
    events = [(event["type"], event["seat"]) for event in shot["events"]]
    assert events[:4] == [("timeout", 1), ("pass", 1), ("timeout", 3), ("pass", 3)]
    assert (shot["actors"], shot["timer"]) == ((1,), None)


@pytest.mark.parametrize(("countdown", "seconds"), [("quick", 4), ("relaxed", 15)])
def test_bots_leave_a_person_all_the_time_to_call(countdown, seconds):
    rig = Rig("cheat", bots=(0, 1, 3), countdown=countdown)
    rig.act(0)
    rig.wait(seconds - 0.1)
    assert (rig.table.actors, agenda.bot_turns(rig.table)) == ((1, 2, 3), {})
    rig.wait(0.2)
    assert agenda.bot_turns(rig.table) == {1: "easy", 3: "easy"}


def test_once_the_people_have_answered_the_bots_soon_do():
    rig = Rig("cheat", bots=(1, 3))
    rig.act(0)
    rig.wait(3)
    rig.act(2, "pass")
    assert list(agenda.bot_turns(rig.table)) == [1, 3]
    assert agenda.reaction_due(rig.table, rig.now, 2.0, agenda.NATURAL_PACE) == rig.now + 0.5


def test_an_answer_is_stale_only_once_the_question_has_changed():
    rig = Rig("cheat")
    rig.act(0)
    asked = rig.table.version
    for seat in (1, 2, 3):
        rig.act(seat, "pass", asked)
    rig.act(1)
    assert rig.refused(2, "cheat", asked) == "stale"


def test_without_a_countdown_there_is_no_deadline_and_no_wait():
    rig = Rig("cheat", countdown="none")
    rig.act(0)
    assert (rig.look()["timer"], agenda.due(rig.table, attended=True)) == (None, None)
    kent_dealt(countdown="none").act(0, "swap")


def test_a_race_waits_for_the_countdown_after_the_deal_and_after_each_sweep():
    rig = kent_dealt()
    for _ in range(2):
        assert rig.look()["timer"] == {"kind": "countdown", "left": 4, "total": 4}
        assert rig.refused(0, "swap") == "countdown"
        rig.act(0, "gesture")
        rig.wait(4)
        for seat in range(4):
            rig.act(seat, "done")


def test_the_gentle_pace_rests_one_seat_and_not_the_others():
    rig = kent_dealt(gentle=True, countdown="none")
    rig.act(0, "swap")
    assert rig.refused(0, "swap") == "rest"
    rig.act(1, "swap")
    rig.wait(timers.GENTLE_REST)
    rig.act(0, "swap")


def test_a_countdown_starts_afresh_when_the_table_is_rebuilt():
    rig = Rig("cheat")
    rig.act(0)
    rig.wait(6)
    rig.restart(after=3600)
    assert rig.look()["timer"] == {"kind": "deadline", "left": 7, "total": 7}


def test_bots_wait_longer_after_a_deal_than_after_a_card():
    rig = Rig("manille")
    after_deal = agenda.turn_due(rig.table, 0, "easy", 1.0) - rig.now
    rig.act(0)
    assert after_deal > agenda.turn_due(rig.table, 1, "easy", 1.0) - rig.now == 1.0
    rig.set(pace="none")
    assert agenda.turn_due(rig.table, 1, "expert", 1.0) == rig.now


def test_the_throws_are_the_same_whether_a_person_or_a_bot_sits_there():
    people, with_bot = Rig("goose"), Rig("goose", bots=(1,))
    assert people.finish().play.steps == with_bot.finish().play.steps


def test_a_log_that_has_reached_its_limit_can_still_be_ended(monkeypatch):
    rig = Rig("draughts")
    monkeypatch.setattr(table_module, "MOST_ENTRIES", rig.table.version)
    assert rig.refused(0) == "too_long"
    rig.run(moves.end)
    assert rig.table.status == "over"
