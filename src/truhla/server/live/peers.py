"""Working beside other processes on one database: their entries, their guests, and who drives what."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic

from truhla.live.driver import Driver
from truhla.live.room import Room
from truhla.server.errors import log
from truhla.server.store.base import SharedStore
from truhla.server.store.journal import Journal

#: How often a process checks whether the driver of a table that it holds has died.
ROUND = 1.0
#: How often a process repeats who is online with it. After three silences they count as gone.
PRESENCE = 5.0


class Peers:
    def __init__(self, store: SharedStore, journal: Journal, drivers: Mapping[str, Driver]) -> None:
        self.connected = False
        #: Hears the kind, the process and the text of news about a club.
        self.on_club: Callable[[str, str, str], None] = lambda kind, process, message: None
        self._store = store
        self._club_news: dict[tuple[str, str], str] = {}
        self._journal = journal
        self._drivers = drivers
        self._wake = asyncio.Event()
        self._news: set[Room] = set()
        self._resigned: list[str] = []
        self._repeated_at = monotonic()

    def seek(self) -> None:
        self._wake.set()

    def resign(self, table_id: str) -> None:
        self._resigned.append(table_id)

    def announce(self, room: Room) -> None:
        self._news.add(room)
        self._wake.set()

    def tell_of_club(self, kind: str, key: str, words: str = "") -> None:
        self._club_news[kind, key] = f"{key} {words}"
        self._wake.set()

    def listen(self) -> None:
        from_thread = asyncio.get_running_loop().call_soon_threadsafe
        self._store.listen(
            lambda *news: from_thread(self._heard, *news), lambda up: from_thread(self._line_changed, up)
        )

    async def keep_in_step(self) -> None:
        """One round, as soon as there is something to tell or to ask."""
        with suppress(TimeoutError):
            async with asyncio.timeout(ROUND):
                await self._wake.wait()
        self._wake.clear()
        if self.connected:
            await self._share_out_driving()
            await self._share_presence()
            news, self._club_news = self._club_news, {}
            for (kind, _), message in news.items():
                await self._journal.read(self._store.tell, kind, [message])

    async def _share_out_driving(self) -> None:
        if resigned := list(self._resigned):
            await self._journal.read(self._store.stop_driving, resigned)
            del self._resigned[: len(resigned)]
        if sought := [name for name, each in self._drivers.items() if each.wanted and not each.entitled]:
            for table_id in await self._journal.read(self._store.drive, sought):
                if not (driver := self._drivers.get(table_id)):
                    self.resign(table_id)
                elif self.connected:
                    driver.entitled = True
                    driver.update()

    async def _share_presence(self) -> None:
        now = monotonic()
        if now - self._repeated_at > PRESENCE:
            self._repeated_at = now
            for room in (driver.room for driver in self._drivers.values()):
                if room.online:
                    self._news.add(room)
                for process, (_, heard_at) in list(room.online_elsewhere.items()):
                    if now - heard_at > 3 * PRESENCE:
                        room.hear_presence(process, ())
        news, self._news = self._news, set()
        if messages := [" ".join([room.table.id, *map(str, room.online)]) for room in news]:
            await self._journal.read(self._store.tell, "online", messages)

    def _heard(self, kind: str, process: str, message: str) -> None:
        if kind in ("club", "here"):
            self.on_club(kind, process, message)
        table_id, _, numbers = message.partition(" ")
        if not (driver := self._drivers.get(table_id)):
            return
        room = driver.room
        if kind == "online":
            if room.online and process not in room.online_elsewhere:
                self.announce(room)
            room.hear_presence(process, [int(seat) for seat in numbers.split()])
        elif kind == "gone" or int(numbers) > room.table.version:
            room.catch_up()

    def _line_changed(self, connected: bool) -> None:
        """While the line was down, others may have written unheard, and taken over our tables."""
        if self.connected and not connected:
            log.error("lost the database; trying again")
        self.connected = connected
        for driver in list(self._drivers.values()):
            driver.entitled = False
            driver.update()
            if connected:
                driver.room.catch_up()
        self._wake.set()
