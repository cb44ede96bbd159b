"""What both databases do alike. Every method blocks, may be called from any thread, and raises StoreError."""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, NamedTuple, Self

import orjson

from truhla.server.errors import Refusal, StoreError, damaged, log, no_table, whereabouts
from truhla.server.store.schema import COLUMNS, FIRST_TABLES, MIGRATIONS, OUTCOMES, insert
from truhla.tables.shapes import Listed, Outcome, Report
from truhla.tables.snapshots import open_code, report_of
from truhla.tables.table import Change, Table
from truhla.tables.tokens import watch_id

#: A table's id, a version, and the entry's JSON.
Row = tuple[str, int, str]
Rows = Sequence[Sequence[Any]]

#: Once play has started, a short code lasts this many seconds after the latest action.
CODE_SECONDS = 12 * 3600


class Summary(NamedTuple):
    id: str
    watch: str
    code: str | None
    game: str
    #: A JSON list.
    names: str
    status: str
    updated: float
    outcome: Outcome | None = None
    club: str | None = None
    report: Report | None = None

    @classmethod
    def of(cls, table: Table, updated: float) -> Self:
        names = orjson.dumps(
            [player["name"] for player in table.players() if player and player["name"]]
        ).decode()
        listed = table.id, watch_id(table.id), open_code(table), table.game.id, names, table.status, updated
        return cls(*listed, table.outcome, table.club, report_of(table) if table.club else None)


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
    def run(self, sql: str, values: Sequence[Any] = ()) -> Rows: ...

    @abstractmethod
    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None: ...

    @abstractmethod
    def _stream(self, sql: str) -> Iterator[Rows]: ...

    @abstractmethod
    def transaction(self, reading: bool = False) -> AbstractContextManager[None]:
        """One that is `reading` sees a single moment of a database that exists already."""

    @abstractmethod
    def _schema_version(self) -> int: ...

    @abstractmethod
    def _set_schema_version(self, version: int) -> None: ...

    def create(self, summary: Summary, opening: str) -> None:
        with self.transaction():
            self.add(summary, opening)

    def add(self, summary: Summary, opening: str) -> None:
        """Call within a transaction."""
        self.run(insert("tables"), summary[: len(COLUMNS["tables"])])
        self.run(insert("entries"), (summary.id, 1, opening))
        self._report([summary])

    def read(self, table_id: str, first: int = 1) -> Rows:
        """(version, entry), from a version on."""
        sql = "SELECT version, entry FROM entries WHERE table_id = ? AND version >= ? ORDER BY version"
        return self.run(sql, (table_id, first))

    def rebuild(self, table_id: str) -> Table:
        rows = self.read(table_id)
        if not rows:
            raise no_table()
        reached = 1
        try:
            if (rows[0][0], rows[-1][0]) != (1, len(rows)):
                raise LookupError("an entry is missing")
            table = Table(table_id, orjson.loads(rows[0][1]), 0.0)
            for _, entry in rows[1:]:
                reached += 1
                table.apply(Change(orjson.loads(entry)), 0.0)
        except Exception as error:
            log.error("table %.6s… is damaged at version %d: %s", table_id, reached, whereabouts(error))
            raise damaged() from None
        return table

    def commit(self, rows: Sequence[Row], summaries: Sequence[Summary]) -> Collection[str]:
        """As `append`. A table's summary and outcome are stored with its entry, or not at all."""
        if not summaries:
            return self.append(rows)
        with self.transaction():
            taken = self.append(rows)
            self._summarise([summary for summary in summaries if summary.id not in taken])
        return taken

    def _summarise(self, summaries: Sequence[Summary]) -> None:
        sql = "UPDATE tables SET code = ?, names = ?, status = ?, updated = ? WHERE id = ?"
        self.run_many(sql, [(s.code, s.names, s.status, s.updated, s.id) for s in sorted(summaries)])
        self._report(summaries)
        if outcomes := [(s.id, orjson.dumps(s.outcome).decode()) for s in summaries if s.outcome]:
            self.run_many(f"{insert('outcomes')} ON CONFLICT DO NOTHING", outcomes)

    def _report(self, summaries: Sequence[Summary]) -> None:
        """Only the first report of a table counts."""
        rows = [
            (s.id, s.club, s.updated, s.report and orjson.dumps(s.report).decode(), 0)
            for s in summaries
            if s.club
        ]
        if rows:
            once = (
                "ON CONFLICT (table_id) DO UPDATE SET report = COALESCE(club_tables.report, excluded.report)"
            )
            self.run_many(f"{insert('club_tables')} {once}", rows)

    def _summarise_all(self) -> None:
        """A game that has no time in its log gets the index's. A table that does not open stays as it is."""
        for table_id, updated in self.run("SELECT id, updated FROM tables"):
            try:
                table = self.rebuild(table_id)
            except StoreError:
                raise
            except Refusal:
                continue
            if table.outcome:
                table.outcome["time"] = table.outcome["time"] or updated
            self._summarise([Summary.of(table, updated)])

    def outcome(self, table_id: str) -> Outcome | None:
        stored = self._first("SELECT outcome FROM outcomes WHERE table_id = ?", table_id)
        return orjson.loads(stored) if stored else None

    def with_watch_id(self, watch: str) -> str:
        """A table's id, or an empty text."""
        return self._first("SELECT id FROM tables WHERE watch = ?", watch)

    def with_code(self, code: str) -> str:
        sql = (
            "SELECT id FROM tables WHERE code = ? AND (status = 'lobby' OR updated > ?) ORDER BY updated DESC"
        )
        return self._first(sql, code, time.time() - CODE_SECONDS)

    def _first(self, sql: str, *values: object) -> str:
        found = self.run(sql, values)
        return found[0][0] if found else ""

    def newest(self, count: int) -> list[Listed]:
        sql = """SELECT id, game, names, status, updated, outcome FROM tables
            LEFT JOIN outcomes ON table_id = id ORDER BY updated DESC LIMIT ?"""
        return [_listed(*row) for row in self.run(sql, (count,))]

    def untouched_since(self, moment: float, count: int) -> list[str]:
        sql = "SELECT id FROM tables WHERE updated < ? LIMIT ?"
        return [table_id for (table_id,) in self.run(sql, (moment, count))]

    def delete(self, table_id: str) -> None:
        with self.transaction():
            self.run("DELETE FROM tables WHERE id = ?", (table_id,))
            for name in ("entries", "outcomes"):
                self.run(f"DELETE FROM {name} WHERE table_id = ?", (table_id,))
            self.run(
                "DELETE FROM club_tables WHERE table_id = ? AND (report IS NULL OR counted = 1)", (table_id,)
            )

    def forget(self) -> None:  # noqa: B027
        """Rows with people's names have just been deleted."""

    def wipe_deleted(self) -> None:  # noqa: B027
        """Called every few seconds, for a store that cannot always get rid of deleted rows at once."""

    def secret(self) -> str:
        """Made once, and the same for every process that serves this store."""
        if not (found := self.note("secret")):
            made = ("secret", secrets.token_hex(32), time.time())
            self.run(f"{insert('notes')} ON CONFLICT DO NOTHING", made)
            return self.secret()
        return found[0]

    def note(self, name: str) -> tuple[str, float] | None:
        """A note, and when it was written."""
        found = self.run("SELECT note, updated FROM notes WHERE name = ?", (name,))
        return (found[0][0], found[0][1]) if found else None

    def write_note(self, name: str, note: str) -> None:
        replace = "ON CONFLICT (name) DO UPDATE SET note = excluded.note, updated = excluded.updated"
        self.run(f"{insert('notes')} {replace}", (name, note, time.time()))

    def drop_notes(self, before: float) -> None:
        self.run("DELETE FROM notes WHERE name <> 'secret' AND updated < ?", (before,))

    def copy_into(self, target: "Store") -> int:
        """Copy one moment of this store, which may be live, into an empty one. Returns how many tables."""
        with self.transaction(reading=True):
            if not (version := self._checked_version()):
                raise StoreError("the database holds no Truhla tables")
            target.open()
            with target.transaction():
                if target.run("SELECT 1 FROM tables UNION ALL SELECT 1 FROM clubs LIMIT 1"):
                    raise StoreError("the target holds tables already: a copy goes into an empty database")
                target.run("DELETE FROM notes")
                for name in FIRST_TABLES if version < OUTCOMES else COLUMNS:
                    for rows in self._stream(f"SELECT {', '.join(COLUMNS[name])} FROM {name}"):
                        target.run_many(insert(name), rows)
                if version < OUTCOMES:
                    target._summarise_all()
                return int(target.run("SELECT count(*) FROM tables")[0][0])

    def _checked_version(self) -> int:
        version = self._schema_version()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"the database has schema version {version}, newer than our {len(MIGRATIONS)}: update Truhla"
            )
        return version

    def _migrate(self) -> None:
        """Call within a transaction that keeps others out, so that a failure leaves the old version."""
        version = self._checked_version()
        for step in range(version, len(MIGRATIONS)):
            for statement in MIGRATIONS[step]:
                self.run(statement.format(clustered=self.clustered))
            self._set_schema_version(step + 1)
        if version < OUTCOMES <= self._schema_version():
            self._summarise_all()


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


def _listed(table_id: str, game: str, names: str, status: str, updated: float, stored: str | None) -> Listed:
    winners = None
    if stored:
        outcome: Outcome = orjson.loads(stored)
        winners = [player for seat in outcome["winners"] if (player := outcome["players"][seat])]
    return Listed(
        id=table_id, game=game, names=orjson.loads(names), status=status, updated=updated, winners=winners
    )
