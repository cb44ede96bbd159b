"""Outcomes and the index, in both databases: stored with their entry, and filled in for old tables."""

import lzma
import sqlite3
import time
from contextlib import closing

import pytest

import truhla
from tests.released.promise import FIXTURES, pinned
from truhla.server.errors import StoreError
from truhla.server.store import base, store_at
from truhla.server.store.backup import back_up
from truhla.server.store.base import CODE_SECONDS, Summary
from truhla.server.store.schema import COLUMNS, MIGRATIONS

EVA = {"id": "e", "name": "Eva", "bot": None, "level": None}
OUTCOME = {"players": [None, EVA], "winners": [1]}


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def released(tmp_path):
    """The first release's database, as a kill may have left it: every status is stale."""
    path = tmp_path / "released.db"
    path.write_bytes(lzma.decompress((FIXTURES / "situations.db.xz").read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE tables SET status = 'playing'")
    return path


def summary(status, updated=0.0, outcome=None):
    return Summary("a", "watch-a", "CODE", "war", "[]", status, updated, outcome)


def assert_outcomes_are_filled_in(store):
    listed, finished = {table["id"]: table for table in store.newest(1000)}, 0
    for kept in pinned("situations")["tables"].values():
        shot, outcome = kept["snapshots"]["host"], store.outcome(kept["id"])
        if shot["game"] not in truhla.catalog():
            continue
        assert listed[kept["id"]]["status"] == shot["status"]
        assert (outcome and {key: outcome[key] for key in shot["result"]}) == shot["result"]
        if outcome:
            finished += 1
            assert outcome["time"] == listed[kept["id"]]["updated"]
            assert [each["name"] for each in outcome["players"]] == [seat["name"] for seat in shot["seats"]]
    assert finished >= 12


def test_an_outcome_is_stored_with_its_entry_or_not_at_all(location):
    with closing(store_at(location)) as store:
        store.open()
        store.create(summary("lobby"), "open")
        assert set(store.commit([("a", 1, "too late")], [summary("over", outcome=OUTCOME)])) == {"a"}
        with pytest.raises(StoreError):
            store.commit([("a", 2, "end")], [summary(None, outcome=OUTCOME)])
        assert (store.read("a", 2), store.outcome("a"), store.newest(1)[0]["winners"]) == ([], None, None)
        store.commit([("a", 2, "end")], [summary("over", outcome=OUTCOME)])
        assert (store.outcome("a"), store.newest(1)[0]["winners"]) == (OUTCOME, [EVA])
        store.delete("a")
        assert store.outcome("a") is None


def test_in_play_a_code_lasts_twelve_hours_after_the_latest_action(location):
    with closing(store_at(location)) as store:
        store.open()
        store.create(summary("lobby"), "open")
        assert store.with_code("CODE") == "a"
        for version, (age, found) in enumerate([(CODE_SECONDS - 600, "a"), (CODE_SECONDS + 1, "")], 2):
            store.commit([("a", version, "act")], [summary("playing", time.time() - age)])
            assert store.with_code("CODE") == found


def test_the_migration_fills_in_the_outcomes_of_old_tables(location, released, monkeypatch):
    with monkeypatch.context() as then, closing(store_at(location)) as old:
        then.setattr(base, "MIGRATIONS", MIGRATIONS[:1])
        old.open()
        with closing(sqlite3.connect(released)) as db:
            for name in ("tables", "entries"):
                rows = db.execute(f"SELECT {', '.join(COLUMNS[name])} FROM {name}").fetchall()
                with old.transaction():
                    old.run_many(base.insert(name), rows)
    with closing(store_at(location)) as store:
        store.open()
        assert_outcomes_are_filled_in(store)


def test_a_backup_of_an_old_database_gets_its_outcomes(released, tmp_path):
    back_up(str(released), str(tmp_path / "copy.db"))
    with closing(store_at(str(tmp_path / "copy.db"))) as store:
        store.open()
        assert_outcomes_are_filled_in(store)
