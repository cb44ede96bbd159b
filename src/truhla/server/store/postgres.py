"""The shared store: several processes serve it, and hear of each other's entries by NOTIFY."""

import secrets
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from truhla.server.errors import StoreError
from truhla.server.store.base import Row, Rows, SharedStore

Connection = psycopg.Connection[tuple[Any, ...]]

MIGRATION_LOCK = int.from_bytes(b"Trhl")
#: A connection that has rested this long is tried before it is trusted with a write.
RESTED = 0.25

# Both ends notice within about ten seconds that the other has vanished.
_CLIENT = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_SESSION = """SET lock_timeout = '2s'; SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2;
    SET tcp_keepalives_count = 3; SET client_encoding = 'UTF8';
    SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'idle_session_timeout';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""

# The lock on the table's row keeps an entry from slipping in while the table is being deleted.
_APPEND = """WITH written AS (
        INSERT INTO entries
        SELECT new.* FROM unnest(?::text[], ?::integer[], ?::text[]) AS new (table_id, version, entry)
        JOIN tables ON tables.id = new.table_id ORDER BY new.table_id FOR KEY SHARE OF tables
        ON CONFLICT DO NOTHING RETURNING table_id, version
    )
    SELECT table_id, pg_notify('truhla', concat_ws(' ', 'entry', ?::text, table_id, version)) FROM written"""

# A live process holds the advisory lock of its own number, so a lock that can be had is a dead driver's.
_DRIVE = """UPDATE tables SET driver = ? WHERE id IN (
        SELECT id FROM tables WHERE id = ANY(?)
        AND (driver IS NULL OR driver = ? OR pg_try_advisory_xact_lock(driver)) FOR NO KEY UPDATE SKIP LOCKED
    ) RETURNING id"""


class PostgresStore(SharedStore):
    def __init__(self, url: str) -> None:
        try:
            self._parameters: dict[str, Any] = {**_CLIENT, **conninfo_to_dict(url)}
        except psycopg.Error:
            # Its own message would repeat the password.
            raise StoreError("the URL must be like postgresql://user:password@host:5432/name") from None
        self.process = secrets.randbits(62)
        self._own = threading.local()
        self._connections: set[Connection] = set()
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None

    def open(self) -> None:
        # SQL_ASCII stores any bytes as they come.
        if (encoding := self.run("SHOW server_encoding")[0][0]) not in ("UTF8", "SQL_ASCII"):
            raise StoreError(
                f"the database's encoding is {encoding}, which cannot hold every name: create one with "
                "ENCODING 'UTF8', and move any tables there with `truhla backup`"
            )
        with self.transaction():
            self.run("SET LOCAL lock_timeout = 0")
            self.run("SELECT pg_advisory_xact_lock(?)", (MIGRATION_LOCK,))
            self._migrate()

    def close(self) -> None:
        self._closing.set()
        if self._listener:
            self._listener.join()
        while self._connections:
            self._connections.pop().close()

    def append(self, rows: Sequence[Row]) -> Collection[str]:
        written = self.run(_APPEND, [*map(list, zip(*rows, strict=True)), str(self.process)])
        return {row[0] for row in rows} - {row[0] for row in written}

    def delete(self, table_id: str) -> None:
        super().delete(table_id)
        self.tell("gone", [table_id])

    def tell(self, kind: str, messages: Sequence[str]) -> None:
        sql = "SELECT pg_notify('truhla', ? || message) FROM unnest(?::text[]) AS message"
        self.run(sql, (f"{kind} {self.process} ", list(messages)))

    def drive(self, table_ids: Sequence[str]) -> list[str]:
        return [row[0] for row in self.run(_DRIVE, (self.process, list(table_ids), self.process))]

    def stop_driving(self, table_ids: Sequence[str]) -> None:
        sql = "UPDATE tables SET driver = NULL WHERE id = ANY(?) AND driver = ?"
        self.run(sql, (list(table_ids), self.process))

    def listen(self, heard: Callable[[str, str, str], object], connected: Callable[[bool], object]) -> None:
        self._listener = threading.Thread(target=self._listen, args=(heard, connected), daemon=True)
        self._listener.start()

    def _listen(self, heard: Callable[[str, str, str], object], connected: Callable[[bool], object]) -> None:
        while not self._closing.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute("SELECT pg_advisory_lock(%s)", (self.process,))
                connection.execute("LISTEN truhla")
                connected(True)
                while not self._closing.is_set():
                    for notice in connection.notifies(timeout=0.25):
                        kind, process, message = [*notice.payload.split(" ", 2), "", ""][:3]
                        if process != str(self.process):
                            heard(kind, process, message)
            if not self._closing.is_set():
                connected(False)
                self._closing.wait(0.5)

    def _connect(self) -> Connection:
        connection = psycopg.connect(autocommit=True, **self._parameters)
        connection.execute(_SESSION)
        return connection

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        """A statement is never sent twice, since the first may have been committed unheard."""
        own = self._own
        try:
            connection: Connection | None = getattr(own, "connection", None)
            if not getattr(own, "in_transaction", False):
                if connection and monotonic() - own.used_at > RESTED:
                    with suppress(psycopg.OperationalError):
                        connection.execute("")
                if connection and connection.closed:
                    self._connections.discard(connection)
                    connection = None
            if connection is None:
                connection = own.connection = self._connect()
                self._connections.add(connection)
            own.used_at = monotonic()
            yield connection
        except psycopg.Error as error:
            raise StoreError(f"the database failed: {_cause(error)}") from error

    def run(self, sql: str, values: Sequence[Any] = ()) -> Rows:
        with self._connected() as connection:
            cursor = connection.execute(sql.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else ()

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._connected() as connection:
            connection.cursor().executemany(sql.replace("?", "%s"), rows)

    def _stream(self, sql: str) -> Iterator[Rows]:
        with self._connected() as connection, connection.cursor("copying") as cursor:
            cursor.execute(sql)
            while rows := cursor.fetchmany(5000):
                yield rows

    @contextmanager
    def transaction(self, reading: bool = False) -> Iterator[None]:
        with self._connected() as connection, connection.transaction():
            self._own.in_transaction = True
            try:
                if reading:
                    connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
            finally:
                self._own.in_transaction = False

    def _schema_version(self) -> int:
        if self.run("SELECT to_regclass('schema_version')")[0][0] is None:
            return 0
        return int(self.run("SELECT max(version) FROM schema_version")[0][0])

    def _set_schema_version(self, version: int) -> None:
        self.run("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)")
        self.run("INSERT INTO schema_version VALUES (?)", (version,))


def _cause(error: psycopg.Error) -> str:
    """Players read this, so it names no host, and quotes no row."""
    return error.diag.message_primary or str(error).partition("\n")[0].rpartition("failed: ")[2]
