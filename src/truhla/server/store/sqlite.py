"""The embedded store: one file, which one process serves."""

import os
import sqlite3
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from filelock import FileLock, Timeout

from truhla.server.errors import StoreError
from truhla.server.store.base import Row, Rows, Store
from truhla.server.store.schema import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"Trhl")
#: How long a write waits while another program has locked the file.
PATIENCE = 2.0


def existing(path: PurePath) -> str:
    """A URI that opens a file without creating it. `as_uri` would name a UNC path's server as a host."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


class SqliteStore(Store):
    clustered = "WITHOUT ROWID"

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._lock = FileLock(f"{self.path}.lock", thread_local=False)
        self._own = threading.local()
        self._connections: list[sqlite3.Connection] = []
        #: Whether the write-ahead log is free of deleted rows. A process that was killed may have left some.
        self._wiped = False

    def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            version = self._checked_version()
            self._lock.acquire(blocking=False)
        except Timeout:
            raise StoreError(f"another truhla is serving {self.path}: stop it, or choose a --db") from None
        except OSError as error:
            raise StoreError(f"cannot open {self.path}: {error.strerror}") from None
        except StoreError as error:
            raise StoreError(f"cannot open {self.path}: {error}") from None
        self.run("PRAGMA journal_mode = WAL")
        if version < len(MIGRATIONS):
            with self.transaction():
                self._migrate()

    def close(self) -> None:
        while self._connections:
            self._connections.pop().close()
        self._own = threading.local()
        self._lock.release()

    def append(self, rows: Sequence[Row]) -> Collection[str]:
        # One statement for all rows: this thread then waits for the interpreter's lock only once.
        sql = "INSERT INTO entries VALUES " + ",".join(["(?,?,?)"] * len(rows))
        with self._connected() as connection:
            with suppress(sqlite3.IntegrityError):
                connection.execute(sql, list(chain.from_iterable(rows)))
                return ()
            with self.transaction():
                sql = "INSERT OR IGNORE INTO entries VALUES (?,?,?)"
                return [row[0] for row in rows if not connection.execute(sql, row).rowcount]

    def delete(self, table_id: str) -> None:
        super().delete(table_id)
        self.forget()

    def forget(self) -> None:
        self._wiped = False
        self.wipe_deleted()

    def wipe_deleted(self) -> None:
        """Waiting for a reader, such as a backup, would hold up every move. A later call succeeds instead."""
        if not self._wiped:
            self.run("PRAGMA busy_timeout = 0")
            with suppress(StoreError):
                self._wiped = not self.run("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]
            self.run(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")

    def leave_wal_mode(self) -> None:
        """In WAL mode a file cannot be read where nothing may be written beside it."""
        self.run("PRAGMA journal_mode = DELETE")

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            if not hasattr(self._own, "connection"):
                self._own.connection = self._connect()
            yield self._own.connection
        except sqlite3.Error as error:
            raise StoreError(f"the database failed: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        uri = existing(self.path)
        connection = sqlite3.connect(uri, PATIENCE, isolation_level=None, check_same_thread=False, uri=True)
        self._connections.append(connection)
        connection.text_factory = lambda text: text.decode(errors="replace")
        for setting in ("synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")
        return connection

    def run(self, sql: str, values: Sequence[Any] = ()) -> Rows:
        with self._connected() as connection:
            return connection.execute(sql, values).fetchall()

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._connected() as connection:
            connection.executemany(sql, rows)

    def _stream(self, sql: str) -> Iterator[Rows]:
        with self._connected() as connection:
            cursor = connection.execute(sql)
            while rows := cursor.fetchmany(5000):
                yield rows

    @contextmanager
    def transaction(self, reading: bool = False) -> Iterator[None]:
        if reading and not self.path.is_file():
            raise StoreError(f"there is no database at {self.path}")
        with self._connected() as connection:
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN" if reading else "BEGIN IMMEDIATE")
            with connection:
                yield

    def _schema_version(self) -> int:
        ours = self.run("PRAGMA application_id")[0][0] == APPLICATION_ID
        if not ours and self.run("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise StoreError("it is another program's database")
        return int(self.run("PRAGMA user_version")[0][0])

    def _set_schema_version(self, version: int) -> None:
        self.run(f"PRAGMA application_id = {APPLICATION_ID}")
        self.run(f"PRAGMA user_version = {version}")
