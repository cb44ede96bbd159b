"""Both databases, under the same tests."""

import queue
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PureWindowsPath

import psycopg
import pytest

from truhla import TruhlaError
from truhla.server.errors import StoreError
from truhla.server.store import base, sqlite, store_at
from truhla.server.store.backup import back_up
from truhla.server.store.base import Summary
from truhla.server.store.schema import MIGRATIONS


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "a folder?" / "tables #1.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(location):
    with closing(store_at(location)) as opened:
        opened.open()
        for name in "ab":
            opened.create(
                Summary(name, f"watch-{name}", name.upper(), "war", "[]", "lobby", ord(name)), "open"
            )
        yield opened


def with_a_further_migration(monkeypatch, *statements):
    for module in (base, sqlite):
        monkeypatch.setattr(module, "MIGRATIONS", (*MIGRATIONS, statements))


def test_entries_come_back_in_order_and_as_they_were(store):
    odd = "Žofie '); DROP TABLE entries; -- %s ? \\"
    assert not store.append([("a", 2, odd), ("b", 2, "other")])
    assert not store.append([("a", 3, "third")])
    assert store.read("a") == [(1, "open"), (2, odd), (3, "third")]
    assert store.read("a", 3) == [(3, "third")]


def test_a_taken_version_loses_without_spoiling_the_rest_of_its_commit(store):
    store.append([("a", 2, "first")])
    assert set(store.append([("b", 2, "fine"), ("a", 2, "second")])) == {"a"}
    assert (store.read("a", 2), store.read("b", 2)) == ([(2, "first")], [(2, "fine")])


def test_of_many_who_write_one_version_exactly_one_wins(store):
    with ThreadPoolExecutor(6) as pool:
        lost = list(pool.map(lambda n: bool(store.append([("a", 2, str(n))])), range(6)))
    assert lost.count(False) == 1
    assert store.read("a", 2) == [(2, str(lost.index(False)))]


def test_the_index_finds_and_lists_tables(store):
    assert (store.with_code("A"), store.with_watch_id("watch-b"), store.with_code("C")) == ("a", "b", "")
    store.commit([("a", 2, "start")], [Summary("a", "watch-a", None, "war", '["Eva"]', "playing", 500.0)])
    assert [(each["id"], each["status"]) for each in store.newest(5)] == [("a", "playing"), ("b", "lobby")]
    assert (store.with_code("A"), store.untouched_since(200, 5)) == ("", ["b"])


def test_deleting_removes_one_table_only(store):
    store.delete("a")
    assert (store.read("a"), store.with_code("A"), store.read("b")) == ([], "", [(1, "open")])


def test_the_secret_outlasts_old_notes_and_a_restart(store, location):
    secret = store.secret()
    store.write_note("review", "begun")
    store.write_note("review", "done")
    assert store.note("review")[0] == "done"
    store.drop_notes(before=1e12)
    store.close()
    with closing(store_at(location)) as again:
        again.open()
        assert (again.secret(), again.note("review")) == (secret, None)


def test_an_older_database_is_migrated_and_a_newer_one_refused(store, location, monkeypatch):
    store.close()
    with monkeypatch.context() as later, closing(store_at(location)) as newer:
        with_a_further_migration(later, "UPDATE entries SET entry = 'migrated'")
        newer.open()
        assert newer.read("a") == [(1, "migrated")]
    with closing(store_at(location)) as older, pytest.raises(StoreError, match="newer than our"):
        older.open()


def test_a_migration_that_fails_changes_nothing(store, location, monkeypatch):
    store.close()
    with monkeypatch.context() as later, closing(store_at(location)) as newer, pytest.raises(StoreError):
        with_a_further_migration(later, "DELETE FROM entries", "SELECT nonsense")
        newer.open()
    with closing(store_at(location)) as same:
        same.open()
        assert same.read("a") == [(1, "open")]


def test_a_backup_of_a_busy_store_is_one_moment_of_it(store, location, tmp_path):
    stop, busy = threading.Event(), threading.Event()

    def keep_writing():
        version = 1
        while not stop.is_set():
            version += 1
            store.append([("a", version, "step"), ("b", version, "step")])
            busy.set()

    secret = store.secret()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(keep_writing)
        busy.wait(30)
        try:
            assert back_up(location, str(tmp_path / "copy.db")) == 2
        finally:
            stop.set()
    with closing(store_at(str(tmp_path / "copy.db"))) as copy:
        copy.open()
        assert len(copy.read("a")) == len(copy.read("b")) > 1
        assert copy.secret() == secret
    with pytest.raises(StoreError, match="already exists"):
        back_up(location, str(tmp_path / "copy.db"))


def test_a_backup_is_restored_into_postgresql_only_if_that_is_empty(store, location, postgres):
    target = postgres.new_database()
    assert back_up(location, target) == 2
    with closing(store_at(target)) as restored:
        assert restored.read("b") == [(1, "open")]
    with pytest.raises(StoreError, match="holds tables already"):
        back_up(location, target)


def test_backing_up_nothing_makes_no_file(tmp_path):
    with pytest.raises(StoreError, match="there is no database"):
        back_up(str(tmp_path / "typo.db"), str(tmp_path / "copy.db"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        (f"PRAGMA application_id = {sqlite.APPLICATION_ID}; PRAGMA user_version = 99", "update Truhla"),
        ("CREATE TABLE recipes (name)", "another program's"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_left_untouched(tmp_path, sql, words):
    path = tmp_path / "other.db"
    if sql:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(sql)
    else:
        path.write_text("Dear diary, " * 100)
    before = path.read_bytes()
    with closing(store_at(str(path))) as store, pytest.raises(StoreError, match=words):
        store.open()
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_one_process_serves_a_file(tmp_path):
    path = str(tmp_path / "tables.db")
    with closing(store_at(path)) as first, closing(store_at(path)) as second:
        first.open()
        with pytest.raises(StoreError, match="another truhla is serving"):
            second.open()


@pytest.mark.parametrize(
    "form", ["postgresql://eva:hunter2@127.0.0.1:{}/x?nonsense", "mysql://eva:hunter2@x"]
)
def test_a_bad_url_is_refused_without_repeating_its_password(postgres, form):
    for url in (form.format(postgres.port), postgres.url("missing").replace("truhla@", "eva:hunter2@")):
        with pytest.raises(TruhlaError) as caught:
            store_at(url).open()
        assert "hunter2" not in str(caught.value)


def test_a_backup_can_be_read_where_nothing_may_be_written(store, location, tmp_path):
    back_up(location, str(tmp_path / "copy.db"))
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_deleting_waits_for_no_reader_and_the_names_go_once_it_has_left(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 1000)  # waiting would outlast the test's own time-out
    path = tmp_path / "tables.db"
    with closing(store_at(str(path))) as store, closing(sqlite3.connect(path)) as reader:
        store.open()
        store.create(Summary("a", "watch-a", None, "war", '["Kunhuta"]', "lobby", 0), "Kunhuta sits down")
        reader.execute("BEGIN").execute("SELECT * FROM entries").fetchall()
        store.delete("a")
        reader.rollback()
        store.wipe_deleted()
        assert [file.name for file in tmp_path.iterdir() if b"Kunhuta" in file.read_bytes()] == []
        assert store.run("PRAGMA busy_timeout") == [(1_000_000,)]


@pytest.mark.parametrize("name", [r"\\nas\family\Žofie #1.db", r"C:\Users\100% Eva\tables.db"])
def test_sqlite_is_given_a_windows_path_as_it_is(tmp_path, monkeypatch, name):
    """Here such a path is the name of one file."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).touch()
    with closing(sqlite3.connect(sqlite.existing(PureWindowsPath(name)), uri=True)) as db:
        db.execute("CREATE TABLE written (x)")
    assert (tmp_path / name).stat().st_size


def test_a_postgresql_database_that_cannot_hold_every_name_is_refused(postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    with closing(store_at(postgres.url("western"))) as store, pytest.raises(StoreError, match="is LATIN1"):
        store.open()


def test_the_listening_connection_outlasts_an_idle_session_timeout(postgres):
    url, line = postgres.new_database() + "?options=-c%20idle_session_timeout%3D200", queue.SimpleQueue()
    with closing(store_at(url)) as store:
        store.listen(print, line.put)
        assert line.get(timeout=30)
        with pytest.raises(queue.Empty):
            line.get(timeout=0.8)
