"""Finds tables, rebuilds them from the log when they are wanted, and lets go of those that are not."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from random import SystemRandom

import orjson

from truhla.live.driver import Driver
from truhla.live.room import Room
from truhla.live.uptime import Uptime
from truhla.server.config import Config
from truhla.server.errors import Refusal, no_table
from truhla.server.live.log import StoredLog
from truhla.server.live.peers import Peers
from truhla.server.store.base import SharedStore, Summary
from truhla.server.store.journal import Journal
from truhla.server.workers.minds import Minds
from truhla.tables import tokens
from truhla.tables.entries import Opening
from truhla.tables.snapshots import open_code
from truhla.tables.table import Table

#: A table that nobody has asked for stays in memory this long, unless there are too many of them.
IDLE_SECONDS = 600
MOST_IDLE = 2000


class Hall:
    def __init__(self, config: Config, journal: Journal, minds: Minds) -> None:
        self.drivers: dict[str, Driver] = {}
        self._config = config
        self._journal = journal
        self._store = store = journal.store
        self._minds = minds
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._deleting: list[str] = []
        self.peers = Peers(store, journal, self.drivers) if isinstance(store, SharedStore) else None
        self.random = SystemRandom()
        #: Hears the key of the club at whose table something has changed.
        self.on_club: Callable[[str], None] = lambda key: None
        self.uptime = Uptime(lambda: journal.stuck or bool(self.peers and not self.peers.connected))

    async def room(self, table_id: str) -> Room:
        """The table with an id or a watch id, with all that any process has written to it."""
        if table_id in self._deleting or not tokens.REAL_ID.fullmatch(table_id.removeprefix(tokens.WATCH)):
            raise no_table()
        if table_id.startswith(tokens.WATCH):
            return await self.room(await self._journal.read(self._store.with_watch_id, table_id))
        if (driver := self.drivers.get(table_id)) and not driver.room.gone:
            driver.room.used_at = time.monotonic()
            if self.peers:
                await driver.room.perform(None)
            return driver.room
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    def rooms(self) -> list[Room]:
        return [driver.room for driver in self.drivers.values() if not driver.room.gone]

    async def peek(self, table_id: str) -> Room:
        driver = self.drivers.get(table_id)
        return driver.room if driver and not driver.room.gone else await self.room(table_id)

    async def by_code(self, code: str) -> Room:
        found = await self._journal.read(self._store.with_code, code) if code.isalnum() else ""
        room = await self.room(found) if found else None
        if room is None or not open_code(room.table):
            raise Refusal(404, "no_code", "No open table has that code")
        return room

    async def create(self, opening: Opening) -> Room:
        while await self._journal.read(self._store.with_code, opening["code"]):
            opening["code"] = tokens.new_code(self.random)
        table = Table(tokens.new_id(self.random), opening, 0.0)
        summary = Summary.of(table, time.time())
        await self._journal.write(self._store.create, summary, orjson.dumps(opening).decode())
        return self._admit(table)

    async def delete(self, table_id: str) -> None:
        """No entry may follow the deletion, and no guest hears of it before it is true."""
        self._deleting.append(table_id)
        farewell = _try_again()
        try:
            if loading := self._loading.get(table_id):
                await asyncio.wait([loading])
            if (held := self.drivers.get(table_id)) and not held.room.gone:
                await held.room.perform(held.room.seal)
            await self._journal.write(self._store.delete, table_id)
            farewell = no_table()
        finally:
            self._deleting.remove(table_id)
            if driver := self.drivers.pop(table_id, None):
                driver.room.close(farewell)

    async def expire(self) -> None:
        if days := self._config.keep_days:
            before = time.time() - days * 86400
            while old := await self._journal.read(self._store.untouched_since, before, 100):
                for table_id in old:
                    await self.delete(table_id)

    def let_go(self) -> None:
        """Forget idle tables. Their bots and timers resume when somebody comes back."""
        rooms = (each.room for name, each in self.drivers.items() if name not in self._deleting)
        idle = sorted((room for room in rooms if room.idle or room.gone), key=lambda room: -room.used_at)
        now = time.monotonic()
        for rank, room in enumerate(idle):
            if room.gone or now - room.used_at > (IDLE_SECONDS if rank < MOST_IDLE else 10):
                driver = self.drivers.pop(room.table.id)
                room.close(_try_again())
                if self.peers and driver.entitled:
                    self.peers.resign(room.table.id)

    def close(self) -> None:
        for driver in self.drivers.values():
            driver.room.close(Refusal(503, "stopping", "The server is stopping"))

    async def _load(self, table_id: str) -> Room:
        try:
            room = self._admit(await self._journal.read(self._store.rebuild, table_id))
        finally:
            del self._loading[table_id]
        if self.peers:
            room.catch_up()
            self.peers.announce(room)
        return room

    def _admit(self, table: Table) -> Room:
        table.resume(self.uptime.now())
        room = Room(table, StoredLog(self._journal), self.uptime.now)
        driver = Driver(room, self._minds, self._config.pace, self.peers.seek if self.peers else None)
        self.drivers[table.id] = driver
        room.on_change, room.on_presence = partial(self._changed, driver), partial(self._counted, room)
        self._minds.expect(table)
        room.on_change()
        return room

    def _changed(self, driver: Driver) -> None:
        driver.update()
        if key := driver.room.table.club:
            self.on_club(key)

    def _counted(self, room: Room) -> None:
        if self.peers:
            self.peers.announce(room)
        if room.table.club:
            self.on_club(room.table.club)


def _try_again() -> Refusal:
    return Refusal(503, "try_again", "The table was being put away: try again")
