"""What both databases do alike. Every method blocks, may be called from any thread, and raises StoreError."""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, NamedTuple

from truhla.server.errors import StoreError
from truhla.server.store.schema import COLUMNS, MIGRATIONS

#: A table's id, a version, and the entry's JSON.
Row = tuple[str, int, str]
Rows = Sequence[Sequence[Any]]


class Summary(NamedTuple):
    id: str
    watch: str
    code: str | None
    game: str
    #: A JSON list.
    names: str
    status: str
    updated: float


class Store(ABC):
    #: Ends the definition of a table whose rows should lie in the order of their key.
    clustered: ClassVar[str] = ""

    @abstractmethod
    def open(self) -> None:
        """Make the store ready to be served, creating or migrating it."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def append(self, rows: Sequence[Row]) -> Collection[str]:
        """Commit one entry each for several tables. Returns the tables whose version was taken."""

    @abstractmethod
    def _run(self, sql: str, values: Sequence[Any] = ()) -> Rows: ...

    @abstractmethod
    def _run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None: ...

    @abstractmethod
    def _stream(self, sql: str) -> Iterator[Rows]: ...

    @abstractmethod
    def _transaction(self, reading: bool = False) -> AbstractContextManager[None]:
        """One that is `reading` sees a single moment of a database that exists already."""

    @abstractmethod
    def _schema_version(self) -> int: ...

    @abstractmethod
    def _set_schema_version(self, version: int) -> None: ...

    def create(self, summary: Summary, opening: str) -> None:
        with self._transaction():
            self._run(_insert("tables"), summary)
            self._run(_insert("entries"), (summary.id, 1, opening))

    def read(self, table_id: str, first: int = 1) -> Rows:
        """(version, entry), from a version on."""
        sql = "SELECT version, entry FROM entries WHERE table_id = ? AND version >= ? ORDER BY version"
        return self._run(sql, (table_id, first))

    def summarise(self, summaries: Iterable[Summary]) -> None:
        sql = "UPDATE tables SET code = ?, names = ?, status = ?, updated = ? WHERE id = ?"
        with self._transaction():
            self._run_many(sql, [(s.code, s.names, s.status, s.updated, s.id) for s in sorted(summaries)])

    def with_watch_id(self, watch: str) -> str:
        """A table's id, or an empty text."""
        return self._first("SELECT id FROM tables WHERE watch = ?", watch)

    def with_code(self, code: str) -> str:
        return self._first("SELECT id FROM tables WHERE code = ?", code)

    def _first(self, sql: str, value: str) -> str:
        found = self._run(sql, (value,))
        return found[0][0] if found else ""

    def newest(self, count: int) -> list[Summary]:
        sql = f"SELECT {', '.join(Summary._fields)} FROM tables ORDER BY updated DESC LIMIT ?"
        return [Summary(*row) for row in self._run(sql, (count,))]

    def untouched_since(self, moment: float, count: int) -> list[str]:
        sql = "SELECT id FROM tables WHERE updated < ? LIMIT ?"
        return [table_id for (table_id,) in self._run(sql, (moment, count))]

    def delete(self, table_id: str) -> None:
        with self._transaction():
            self._run("DELETE FROM tables WHERE id = ?", (table_id,))
            self._run("DELETE FROM entries WHERE table_id = ?", (table_id,))

    def wipe_deleted(self) -> None:  # noqa: B027
        """Called every few seconds, for a store that cannot always get rid of deleted rows at once."""

    def secret(self) -> str:
        """Made once, and the same for every process that serves this store."""
        if not (found := self.note("secret")):
            made = ("secret", secrets.token_hex(32), time.time())
            self._run(f"{_insert('notes')} ON CONFLICT DO NOTHING", made)
            return self.secret()
        return found[0]

    def note(self, name: str) -> tuple[str, float] | None:
        """A note, and when it was written."""
        found = self._run("SELECT note, updated FROM notes WHERE name = ?", (name,))
        return (found[0][0], found[0][1]) if found else None

    def write_note(self, name: str, note: str) -> None:
        replace = "ON CONFLICT (name) DO UPDATE SET note = excluded.note, updated = excluded.updated"
        self._run(f"{_insert('notes')} {replace}", (name, note, time.time()))

    def drop_notes(self, before: float) -> None:
        self._run("DELETE FROM notes WHERE name <> 'secret' AND updated < ?", (before,))

    def copy_into(self, target: "Store") -> int:
        """Copy one moment of this store, which may be live, into an empty one. Returns how many tables."""
        with self._transaction(reading=True):
            if not self._checked_version():
                raise StoreError("the database holds no Truhla tables")
            target.open()
            with target._transaction():
                if target._run("SELECT 1 FROM tables LIMIT 1"):
                    raise StoreError("the target holds tables already: a copy goes into an empty database")
                target._run("DELETE FROM notes")
                for name, columns in COLUMNS.items():
                    for rows in self._stream(f"SELECT {', '.join(columns)} FROM {name}"):
                        target._run_many(_insert(name), rows)
                return int(target._run("SELECT count(*) FROM tables")[0][0])

    def _checked_version(self) -> int:
        version = self._schema_version()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"the database has schema version {version}, newer than our {len(MIGRATIONS)}: update Truhla"
            )
        return version

    def _migrate(self) -> None:
        """Call within a transaction that keeps others out, so that a failure leaves the old version."""
        for step in range(self._checked_version(), len(MIGRATIONS)):
            for statement in MIGRATIONS[step]:
                self._run(statement.format(clustered=self.clustered))
            self._set_schema_version(step + 1)


class SharedStore(Store):
    """A store that other processes serve too."""

    @abstractmethod
    def listen(self, heard: Callable[[str, str, str], object], connected: Callable[[bool], object]) -> None:
        """From a thread, report what other processes tell (kind, process, message), and the line's state."""

    @abstractmethod
    def tell(self, kind: str, messages: Sequence[str]) -> None: ...

    @abstractmethod
    def drive(self, table_ids: Sequence[str]) -> list[str]:
        """Become the driver of those of the tables that no other live process drives, and return them."""

    @abstractmethod
    def stop_driving(self, table_ids: Sequence[str]) -> None: ...


def _insert(name: str) -> str:
    columns = COLUMNS[name]
    return f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
