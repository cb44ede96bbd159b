"""The tables that this tab has open. One moves, and its time runs, only while somebody is looking at it."""

import asyncio
from random import Random

from truhla.live.driver import Driver
from truhla.live.errors import damaged, log, no_table, whereabouts
from truhla.live.room import Room
from truhla.live.uptime import BEAT, Uptime
from truhla.pocket.log import PocketLog
from truhla.pocket.minds import Minds
from truhla.pocket.store import Store
from truhla.tables import tokens
from truhla.tables.entries import Opening
from truhla.tables.table import Change, Table


class Hall:
    def __init__(self, store: Store, random: Random, pace: float) -> None:
        self.random = random
        self.minds = Minds()
        self.visible = True
        self._store = store
        self._pace = pace
        self._drivers: dict[str, Driver] = {}
        self._beating: asyncio.Task[None] | None = None

    async def room(self, table_id: str) -> Room:
        """The table, with all that any tab has written to it."""
        if room := self._open(table_id):
            await room.perform(None)
            return room
        entries = await self._store.read(table_id) if tokens.REAL_ID.fullmatch(table_id) else None
        if not entries:
            raise no_table()
        try:
            table = Table(table_id, entries[0], 0.0)
            for entry in entries[1:]:
                table.apply(Change(entry), 0.0)
        except Exception as error:
            log.error("a table is damaged: %s", whereabouts(error))
            raise damaged() from None
        return self._open(table_id) or self._admit(table)

    peek = room

    def rooms(self) -> list[Room]:
        return [driver.room for driver in self._drivers.values() if not driver.room.gone]

    async def create(self, opening: Opening) -> Room:
        table = Table(tokens.new_id(self.random), opening, 0.0)
        if table.club:
            await self._store.list_table(table.club, table.id, True)
        await self._store.append([(table.id, 1, opening)])
        return self._admit(table)

    async def delete(self, table_id: str) -> None:
        await self._store.delete(table_id)
        if driver := self._drivers.pop(table_id, None):
            driver.room.close(no_table())
            if club := driver.room.table.club:
                await self._store.list_table(club, table_id, False)

    def hear_of(self, table_id: str) -> None:
        """Another tab has written to a log."""
        if room := self._open(table_id):
            room.catch_up()

    def attend(self) -> None:
        """Start or stop each table, now that a guest has come or gone, or the page has been hidden."""
        for driver in self._drivers.values():
            driver.room.now()
            driver.entitled = self.visible and bool(driver.room.guests)
            driver.update()
        self._beating = self._beating or asyncio.create_task(self._beat())

    async def _beat(self) -> None:
        while rooms := [driver.room for driver in self._drivers.values() if driver.entitled]:
            for room in rooms:
                room.now()
            await asyncio.sleep(BEAT)
        self._beating = None

    def _open(self, table_id: str) -> Room | None:
        driver = self._drivers.get(table_id)
        return driver.room if driver and not driver.room.gone else None

    def _admit(self, table: Table) -> Room:
        table.resume(0.0)
        room = Room(table, PocketLog(self._store), Uptime(lambda: self._stands(table.id)).now)
        driver = self._drivers[table.id] = Driver(room, self.minds, self._pace, seek=lambda: None)
        room.on_change = driver.update
        return room

    def _stands(self, table_id: str) -> bool:
        driver = self._drivers.get(table_id)
        return self._store.failing or not (driver and driver.entitled)
