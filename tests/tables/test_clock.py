import json

from tests.support.tables import Rig
from truhla.tables import agenda, moves, snapshots


def clocked(minutes=1, increment=0, game="draughts"):
    return Rig(game, clock={"minutes": minutes, "increment": increment})


def take_back(rig, seat):
    rig.run(moves.ask_takeback, str(seat))
    rig.run(moves.answer_takeback, str(1 - seat), True)


def test_a_clock_runs_for_the_seat_to_move_adds_its_increment_and_stops_in_a_pause():
    rig = clocked(increment=2)
    rig.wait(10)
    rig.act(0)
    rig.wait(5)
    assert rig.look()["clocks"] == {"left": [52, 55], "running": 1}
    rig.set(paused=True)
    rig.wait(86400)
    assert rig.look()["clocks"] == {"left": [52, 55], "running": None}
    rig.set(paused=False)
    rig.now += 55
    assert rig.refused(1) == "out_of_time"


def test_a_loss_on_time_is_no_resignation():
    rig = clocked()
    rig.wait(59.9)
    assert not rig.table.result
    rig.wait(0.2)
    record = snapshots.table_record(rig.table)
    assert record["result"] == {"winners": [1], "scores": [0, 1], "reason": "time"}
    assert (record["steps"], rig.look()["events"], rig.look()["clocks"]["left"]) == ([], [], [0, 60])


def test_an_offer_stops_both_clocks_earns_nothing_and_lapses():
    rig = clocked(increment=30)
    rig.wait(2)
    rig.act(0, "offer draw")
    rig.wait(14)
    shot = rig.look()
    assert shot["clocks"] == {"left": [58, 60], "running": None}
    assert shot["timer"] == {"kind": "deadline", "left": 1, "total": 15}
    rig.wait(4)
    assert rig.table.play.steps == ["0 offer draw", "1 decline"]
    assert rig.look()["clocks"] == {"left": [55, 60], "running": 0}


def test_without_a_clock_an_offer_stands():
    rig = Rig("draughts")
    rig.act(0, "offer draw")
    assert agenda.due(rig.table, attended=True) is None


def test_a_take_back_removes_the_increments_of_the_moves_that_it_undoes():
    rig = clocked(increment=30)
    rig.act(0)
    for _ in range(3):
        rig.act(1)
        rig.wait(1)
        rig.act(0)
        take_back(rig, 1)
    assert rig.look()["clocks"] == {"left": [87, 60], "running": 1}
    assert rig.restart().clock.left == [87, 60]


def test_the_first_releases_entries_keep_their_meaning():
    rig = clocked(increment=30)
    rig.log[-1] = json.dumps({"type": "start", "steps": []})
    old = [
        {"type": "act", "seat": 0, "steps": ["0 32-28"], "spent": 1},
        {"type": "takeback", "seat": 0, "spent": 2},
        {"type": "act", "seat": 0, "steps": ["0 offer draw"], "spent": 3},
        {"type": "act", "seat": 1, "steps": ["1 decline"], "spent": 4},
        {"type": "flag", "seat": 0, "steps": ["0 resign"], "spent": 5},
    ]
    rig.log += map(json.dumps, old)
    table = rig.restart()
    assert (table.clock.left, table.result.reason, table.play.steps[-1]) == ([81, 54], "time", "0 resign")


def test_a_crash_gives_back_at_most_a_tick_and_the_time_down_is_free():
    rig = clocked()
    rig.wait(14)
    rig.restart(after=3600)
    assert rig.look()["clocks"] == {"left": [50, 60], "running": 0}


def test_a_clock_that_everybody_has_left_runs_on_and_writes_little():
    rig = clocked(minutes=60)
    written = len(rig.log)
    rig.wait(3601, attended=False)
    assert (rig.table.result.reason, len(rig.log) - written) == ("time", 12)
