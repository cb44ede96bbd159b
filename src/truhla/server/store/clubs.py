"""Clubs in the server's database."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

import orjson

from truhla.clubs.club import Club
from truhla.clubs.draft import Shelf
from truhla.clubs.shapes import ClubListed
from truhla.server.store.base import Store, Summary
from truhla.server.store.journal import Journal
from truhla.server.store.schema import insert
from truhla.tables.shapes import Report
from truhla.tables.table import Table
from truhla.tables.tokens import new_code, watch_id

T = TypeVar("T")
MOST_ASKED_AT_ONCE = 500


class StoredShelf:
    """It is read within one transaction."""

    def __init__(self, store: Store, key: str) -> None:
        self.key = key
        self.version = _version(store, key)
        self._run = store.run

    def row(self, name: str, number: int) -> str | None:
        return next((value for _, value in self.rows(name, number, number, 1)), None)

    def rows(self, name: str, first: int, last: int, count: int) -> Sequence[tuple[int, str]]:
        sql = """SELECT number, value FROM club_rows WHERE club = ? AND name = ? AND number BETWEEN ? AND ?
            ORDER BY number DESC LIMIT ?"""
        return [(number, value) for number, value in self._run(sql, (self.key, name, first, last, count))]

    def uncounted(self) -> Sequence[tuple[str, Report | None]]:
        sql = (
            "SELECT table_id, report FROM club_tables WHERE club = ? AND counted = 0 ORDER BY opened DESC, 1"
        )
        return [(table, orjson.loads(report or "null")) for table, report in self._run(sql, (self.key,))]

    def kept(self, table_ids: Collection[str]) -> Collection[str]:
        asked, found = list(table_ids), set[str]()
        while some := asked[:MOST_ASKED_AT_ONCE]:
            sql = f"SELECT id FROM tables WHERE id IN ({', '.join('?' * len(some))})"
            found.update(table for (table,) in self._run(sql, some))
            del asked[: len(some)]
        return found


class _Overtaken(Exception):
    """Rolls a transaction back."""


class StoredClubs:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._store = journal.store

    async def key_of(self, address: str) -> str:
        sql = "SELECT key FROM clubs WHERE link = ? OR watch = ?"
        found = await self._journal.read(self._store.run, sql, (address, address))
        return found[0][0] if found else ""

    async def read(self, key: str, work: Callable[[Shelf], T]) -> T:
        return await self._journal.read(read, self._store, key, work)

    async def commit(self, club: Club) -> bool:
        return await self._journal.write(commit, self._store, club)

    async def delete(self, key: str) -> Sequence[str]:
        return await self._journal.write(self._delete, key)

    async def newest(self, count: int) -> list[ClubListed]:
        sql = "SELECT link, key, name, members, updated FROM clubs ORDER BY updated DESC LIMIT ?"
        return [
            ClubListed(id=link, key=key, name=name, members=members, updated=updated)
            for link, key, name, members, updated in await self._journal.read(self._store.run, sql, (count,))
        ]

    def _delete(self, key: str) -> list[str]:
        store = self._store
        with store.transaction():
            store.run("DELETE FROM clubs WHERE key = ?", (key,))
            tables = [
                table for (table,) in store.run("SELECT table_id FROM club_tables WHERE club = ?", (key,))
            ]
            for name in ("club_rows", "club_tables"):
                store.run(f"DELETE FROM {name} WHERE club = ?", (key,))
        store.forget()
        return tables


def read(store: Store, key: str, work: Callable[[Shelf], T]) -> T:
    with store.transaction(reading=True):
        return work(StoredShelf(store, key))


def commit(store: Store, club: Club) -> bool:
    """The rows, the new tables and the marks on the counted reports are one transaction."""
    key, link, name, members = club.key, club.roster["link"], club.roster["name"], len(club.roster["members"])
    changes, listed = club.changes(), (link, watch_id(link), name, members)
    try:
        with store.transaction():
            if not club.version:
                store.run(f"{insert('clubs')} ON CONFLICT DO NOTHING", (key, *listed, 0, club.now))
            # The update waits for any other process that is writing this club.
            sql = """UPDATE clubs SET link = ?, watch = ?, name = ?, members = ?, updated = ?,
                version = version + 1 WHERE key = ?"""
            store.run(sql, (*listed, club.now, key))
            if _version(store, key) != club.version + 1:
                raise _Overtaken
            sql = "DELETE FROM club_rows WHERE club = ? AND name = ? AND number = ?"
            store.run_many(sql, [(key, *place) for *place, _ in changes])
            store.run_many(insert("club_rows"), [(key, *change) for change in changes if change[2]])
            sql = "UPDATE club_tables SET counted = 1, report = '' WHERE table_id = ?"
            store.run_many(sql, [(table_id,) for table_id in club.counted])
            for table_id, opening in club.opened.items():
                while store.with_code(opening["code"]):
                    opening["code"] = new_code(club.random)
                store.add(Summary.of(Table(table_id, opening, 0.0), club.now), orjson.dumps(opening).decode())
    except _Overtaken:
        return False
    return True


def _version(store: Store, key: str) -> int:
    return next(
        (int(version) for (version,) in store.run("SELECT version FROM clubs WHERE key = ?", (key,))), 0
    )
