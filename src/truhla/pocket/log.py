"""One table's log in the browser's database."""

from truhla.pocket.store import Store
from truhla.tables.entries import Entry
from truhla.tables.table import Change, Table


class PocketLog:
    shared = True

    def __init__(self, store: Store) -> None:
        self._store = store

    async def append(self, table: Table, change: Change) -> bool:
        if change.entry["type"] == "club":
            await self._store.list_table(change.entry["key"], table.id, True)
        return await self._store.append([(table.id, table.version + 1, change.entry)])

    async def news(self, table: Table) -> list[Entry] | None:
        """The entries begin with the latest that we have: without it, the table has been deleted."""
        entries = await self._store.read(table.id, table.version)
        return entries[1:] if entries else None
