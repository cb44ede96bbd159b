"""One table's log in the server's store."""

import time

import orjson

from truhla.server.store.base import SharedStore, Summary
from truhla.server.store.journal import Journal
from truhla.tables.entries import Entry
from truhla.tables.table import Change, Table

#: How far a table's time in the index may lag, in seconds.
SUMMARY_AGE = 60


class StoredLog:
    def __init__(self, journal: Journal) -> None:
        self.shared = isinstance(journal.store, SharedStore)
        self._journal = journal
        self._summarised_at = 0.0

    async def append(self, table: Table, change: Change) -> bool:
        summary, now = None, time.time()
        if change.finishes or change.entry["type"] in ("start", "seat", "settings", "club"):
            summary = Summary.of(table.foreseen(change), now)
        elif now - self._summarised_at > SUMMARY_AGE and change.entry["type"] != "tick":
            summary = Summary.of(table, now)
        if not await self._journal.append(
            (table.id, table.version + 1, orjson.dumps(change.entry).decode()), summary
        ):
            return False
        if summary:
            self._summarised_at = now
        return True

    async def news(self, table: Table) -> list[Entry] | None:
        """The rows begin with the latest entry that we have: without it, the table has been deleted."""
        rows = await self._journal.read(self._journal.store.read, table.id, table.version)
        return [orjson.loads(entry) for _, entry in rows[1:]] if rows else None
