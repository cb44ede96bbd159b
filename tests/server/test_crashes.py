import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import psutil
from websockets.exceptions import ConnectionClosed

from tests.support.server import Server, Table, eventually


class Witness:
    """Plays both seats of a game of Horses, and notes every step that the server acknowledges."""

    def __init__(self, server, seed):
        self.table = server.table("horses")
        self.random = Random(seed)
        self.steps = []

    def check(self):
        """One action that was never acknowledged may be there too, with its throw."""
        stored = self.table.record()["steps"]
        assert stored[: len(self.steps)] == self.steps
        assert len(stored) <= len(self.steps) + 2
        self.steps = stored
        if len(stored) > 300:
            self.table, self.steps = self.table.server.table("horses"), []
        self.sockets = [self.table.socket(seat) for seat in (0, 1)]

    def play(self):
        shots = [socket.first for socket in self.sockets]
        with self.sockets[0], self.sockets[1], suppress(ConnectionClosed):
            while shots[0]["actors"]:
                seat = shots[0]["actors"][0]
                action = self.random.choice(shots[seat]["actions"])
                shot = shots[seat] = self.sockets[seat].act(action)
                throws = [f"* {event['die']}" for event in shot["events"] if event["type"] == "roll"]
                self.steps += [f"{seat} {action}", *throws]
                shots[1 - seat] = self.sockets[1 - seat].until(
                    lambda s, due=shot: s["version"] == due["version"]
                )


def test_no_acknowledged_step_is_lost_to_sigkill(own_server, full, random):
    witnesses = [Witness(own_server, seed) for seed in range(10)]
    for _ in range(100 if full else 4):
        for witness in witnesses:
            witness.check()
        with ThreadPoolExecutor(len(witnesses)) as pool:
            before = sum(len(witness.steps) for witness in witnesses)
            playing = [pool.submit(witness.play) for witness in witnesses]
            eventually(lambda before=before: sum(len(witness.steps) for witness in witnesses) > before)
            time.sleep(random.uniform(0, 0.08))
            own_server.kill()
        for game in playing:
            game.result()
        own_server.start()
    for witness in witnesses:
        assert witness.table.record()["steps"][: len(witness.steps)] == witness.steps
    assert not own_server.log


def test_all_that_was_arranged_at_a_table_survives_a_restart(own_server):
    table = own_server.table("draughts", settings={"clock": {"minutes": 5, "increment": 3}})
    first = table.act(0, "32-28", key="tap")
    table.act(1, "17-22")
    table.ok("POST", "/takeback", who=1)
    table.ok("POST", "/takeback/answer", {"accept": True}, 0)
    table.ok("POST", "/takeback", who=0)
    table.ok("POST", "/seats/1/claims", {"key": "phone"})
    table.ok("PATCH", "/seats/1", {"name": "Žofie"}, "host")
    table.set(paused=True, locked=True, pace="relaxed")
    before, owner = [table.look(who, since=0) for who in (0, 1, "host")], own_server.owner
    own_server.port = 0
    own_server.restart()
    assert [table.look(who, since=0) for who in (0, 1, "host")] == before
    assert own_server.owner == owner
    table.set(paused=False)
    assert table.act(0, "32-28", key="tap")["view"] == first["view"]


def test_bots_and_clocks_resume_after_a_kill_and_the_owners_list_is_true(tmp_path):
    with Server(tmp_path, pace=60) as server:
        flagging = server.table("draughts", settings={"clock": {"minutes": 10}})
        bots = server.table("draughts", ["bot:random", "human"])
        finished = server.table("draughts")
        finished.act(0, "resign")
        server.kill()
        with closing(sqlite3.connect(server.db, isolation_level=None)) as db:
            nearly_out = (
                "INSERT INTO entries SELECT table_id, max(version) + 1, ? FROM entries WHERE table_id = ?"
            )
            db.execute(nearly_out, ('{"type": "tick", "spent": 599.9}', flagging.id))
        server.flags += ["--pace", "0"]
        server.start()
        newest = server.request("GET", "/api/owner/tables", token=server.owner).json()["tables"][0]
        assert (newest["status"], [each["name"] for each in newest["winners"]]) == ("over", ["Player 1"])
        bots.until(lambda shot: shot["actors"] == [1])
        assert flagging.until(lambda shot: shot["result"])["result"]["reason"] == "time"


def test_a_locked_database_refuses_the_action_until_it_is_free(own_server):
    table = own_server.table("draughts")
    with closing(sqlite3.connect(own_server.db)) as other, table.socket(1) as socket:
        other.execute("BEGIN IMMEDIATE")
        answer = table.request("POST", "/actions", {"action": "32-28"}, 0)
        assert (answer.status_code, table.record()["steps"]) == (503, [])
        assert "database is locked" in answer.json()["error"]["message"]
        other.rollback()
        table.act(0, "31-27")
        assert [event["action"] for event in socket.receive()["events"]] == ["31-27"]


def test_a_full_disk_refuses_the_action_until_there_is_room(own_server):
    table = own_server.table("draughts")
    bots = own_server.table("draughts", ["bot:random"] * 2, settings={"paused": True})
    process = psutil.Process(own_server.process.pid)
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    bots.set(paused=False)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
    assert table.refusal("POST", "/actions", {"action": "32-28"}, 0) == (503, "store_failed")
    assert own_server.request("POST", "/api/tables", {"game": "war"}).status_code == 503
    assert table.record()["steps"] == []
    process.rlimit(resource.RLIMIT_FSIZE, usual)
    table.act(0, "31-27")
    bots.until(lambda shot: shot["result"])
    assert own_server.log.count("actions are being refused") == 1
    own_server.restart()
    assert table.record()["steps"] == ["0 31-27"]


DAMAGE = [
    'UPDATE entries SET entry = \'{"type": "ac\' WHERE table_id = ? AND version = 5',
    "UPDATE entries SET entry = x'fffe00' WHERE table_id = ? AND version = 1",
    "UPDATE entries SET entry = replace(entry, '32-28', '7H') WHERE table_id = ?",
    "DELETE FROM entries WHERE table_id = ? AND version = 2",
]


def test_a_damaged_table_stops_no_other_and_is_left_untouched(own_server):
    sound, *damaged = tables = [own_server.table("draughts") for _ in range(1 + len(DAMAGE))]
    for table in tables:
        table.act(0, "32-28")
    own_server.stop()
    with closing(sqlite3.connect(own_server.db, isolation_level=None)) as db:
        for table, damage in zip(damaged, DAMAGE, strict=True):
            assert db.execute(damage, (table.id,)).rowcount
        rows = "SELECT * FROM entries WHERE table_id <> ?"
        before = db.execute(rows, (sound.id,)).fetchall()
        own_server.start()
        for table in damaged:
            assert table.refusal("POST", "/actions", {"action": "17-22"}, 1) == (503, "damaged_table")
            with table.socket(0) as socket:
                assert socket.first["error"]["code"] == "damaged_table"
        sound.act(1, "17-22")
        assert db.execute(rows, (sound.id,)).fetchall() == before
    assert "is damaged at version 5" in own_server.log
    assert "7H" not in own_server.log
    damaged[0].ok("DELETE", who=own_server.owner)
    assert damaged[0].refusal("GET") == (404, "no_table")


def test_old_tables_are_deleted_only_when_that_is_asked_for(own_server):
    old, recent = own_server.table("horses"), own_server.table("horses")
    own_server.stop()
    with closing(sqlite3.connect(own_server.db, isolation_level=None)) as db:
        db.execute("UPDATE tables SET updated = updated - 400 * 86400 WHERE id = ?", (old.id,))
    assert Table(own_server.start(), old.id).look()["status"] == "playing"
    own_server.flags += ["--keep-days", "30"]
    own_server.restart()
    eventually(lambda: old.request("GET").status_code == 404)
    assert recent.look()["status"] == "playing"
