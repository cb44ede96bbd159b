"""Time in which the server did not run, or could not store, counts against nobody."""

import signal
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from truhla.live.uptime import BEAT, Uptime


def test_the_tables_time_stands_in_a_stall_and_while_the_store_is_stuck():
    world = SimpleNamespace(time=50.0, stuck=False)
    uptime = Uptime(lambda: world.stuck, lambda: world.time)

    def after(*gaps):
        for gap in gaps:
            world.time += gap
            now = uptime.now()
        return now

    assert after(*[BEAT] * 8) == 2
    assert after(30) == 2
    world.stuck = True
    assert after(*[BEAT] * 8) == 2
    world.stuck = False
    assert after(*[BEAT] * 4) == 3


@pytest.mark.full
def test_a_stopped_process_and_a_locked_database_cost_nobody_the_game(own_server):
    calling = own_server.table("cheat", settings={"countdown": "relaxed"})
    clocked = own_server.table("draughts", settings={"clock": {"minutes": 0.25}})
    calling.act(0, calling.look(0)["actions"][0])
    own_server.process.send_signal(signal.SIGSTOP)
    time.sleep(30)
    own_server.process.send_signal(signal.SIGCONT)
    with closing(sqlite3.connect(own_server.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert clocked.refusal("POST", "/actions", {"action": "32-28"}, 0) == (503, "store_failed")
        time.sleep(16)
    assert calling.look()["actors"] == [1]
    assert clocked.look()["clocks"]["left"][0] > 5
    # With no move to show that the store works again, time still goes on.
    assert clocked.until(lambda shot: shot["result"])["result"]["reason"] == "time"
