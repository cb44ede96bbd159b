"""Clubs in the browser's database. A club is a log of its drafts, and a second log lists its tables."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TypeVar

from truhla.clubs.club import Club
from truhla.clubs.draft import Shelf
from truhla.pocket.hall import Hall
from truhla.pocket.store import Row, Store
from truhla.tables.errors import Refusal
from truhla.tables.shapes import Report
from truhla.tables.snapshots import report_of

T = TypeVar("T")


class LoggedShelf:
    def __init__(self, key: str) -> None:
        self.key = key
        self.version = 0
        self.values: defaultdict[str, dict[int, str]] = defaultdict(dict)
        self.counted: set[str] = set()
        self.tables: list[str] = []
        self.reports: list[tuple[str, Report | None]] = []

    def row(self, name: str, number: int) -> str | None:
        return self.values[name].get(number)

    def rows(self, name: str, first: int, last: int, count: int) -> Sequence[tuple[int, str]]:
        return sorted((row for row in self.values[name].items() if first <= row[0] <= last), reverse=True)[
            :count
        ]

    def uncounted(self) -> Sequence[tuple[str, Report | None]]:
        return self.reports

    def kept(self, table_ids: Collection[str]) -> Collection[str]:
        return set(self.tables).intersection(table_ids)


class Cupboard:
    def __init__(self, store: Store, hall: Hall) -> None:
        self._store = store
        self._hall = hall
        self._shelves: dict[str, LoggedShelf] = {}

    async def key_of(self, address: str) -> str:
        return next((entry["key"] for entry in await self._store.read(f"link {address}")), "")

    async def read(self, key: str, work: Callable[[Shelf], T]) -> T:
        shelf = self._shelves.pop(key, None) or LoggedShelf(key)
        entries = await self._store.read(key, max(shelf.version, 1))
        if not entries:
            return work(LoggedShelf(key))
        for entry in entries[bool(shelf.version) :]:
            for name, number, value in entry["changes"]:
                shelf.values[name].pop(number, None)
                shelf.values[name].update({number: value} if value else {})
            shelf.counted.update(entry["counted"])
            shelf.version += 1
        shelf.tables, shelf.reports = await self._store.tables_of(key), []
        for table_id in reversed(shelf.tables):
            if table_id not in shelf.counted:
                with suppress(Refusal):  # never opened, or damaged
                    shelf.reports.append((table_id, report_of((await self._hall.room(table_id)).table)))
        self._shelves[key] = shelf
        return work(shelf)

    async def commit(self, club: Club) -> bool:
        rows: list[Row] = [(club.key, club.version + 1, {"changes": club.changes(), "counted": club.counted})]
        if not club.version:
            rows.append((f"link {club.roster['link']}", 1, {"key": club.key}))
        for table_id, opening in club.opened.items():
            await self._store.list_table(club.key, table_id, True)
            rows.append((table_id, 1, opening))
        return await self._store.append(rows)

    async def delete(self, key: str) -> Sequence[str]:
        tables = await self._store.tables_of(key)
        await self._store.delete(key)
        return tables
