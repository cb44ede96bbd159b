"""Who has a club's page open, and what each of them is sent."""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from time import monotonic

from truhla.clubs.club import Asker
from truhla.clubs.shapes import ClubView
from truhla.clubs.view import Overview
from truhla.live.clubs import Clubs
from truhla.live.errors import as_refusal
from truhla.tables.errors import Refusal

#: Seconds between two views, however busy a club's tables are.
CALM = 0.2
#: Members at another process count as gone after so many seconds without news.
FORGOTTEN = 10


class Visitor(ABC):
    def __init__(self) -> None:
        self.asker = Asker("")
        self.key: str | None = None
        self.members: Collection[str] = ()
        self.shown: ClubView | None = None

    @abstractmethod
    def send(self, message: Mapping[str, object]) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        self.send(refusal.body())


class Lounge:
    def __init__(self, clubs: Clubs) -> None:
        self.on_presence: Callable[[str, Collection[str]], None] = lambda key, members: None
        self._clubs = clubs
        self._visitors: dict[str, list[Visitor]] = {}
        self._elsewhere: defaultdict[str, dict[str, tuple[Collection[str], float]]] = defaultdict(dict)
        self._stirred: set[str] = set()
        self._refreshing: dict[str, asyncio.Task[None]] = {}

    async def view(self, asker: Asker) -> ClubView:
        overview = await self._clubs.perform(asker, Overview)
        await self._furnish(overview)
        return overview.view(overview.club.rights)

    async def enter(self, visitor: Visitor, asker: Asker) -> None:
        """Answer a hello."""
        key = await self._clubs.key_of(asker.address)
        visitor.asker, visitor.shown = asker, None
        if visitor.key is None:
            visitor.key = key
            self._visitors.setdefault(key, []).append(visitor)
        self.stir(key)

    def leave(self, visitor: Visitor) -> None:
        if key := visitor.key:
            visitor.key = None
            self._visitors[key].remove(visitor)
            if not self._visitors[key]:
                del self._visitors[key]
                self.on_presence(key, ())
            self.stir(key)

    def stir(self, key: str) -> None:
        """Something in the club, or at one of its tables, may have changed."""
        if key in self._visitors:
            self._stirred.add(key)
            if key not in self._refreshing:
                self._refreshing[key] = asyncio.create_task(self._keep_up(key))

    def hear_presence(self, key: str, process: str, members: Collection[str]) -> None:
        before, _ = self._elsewhere[key].get(process, ((), 0))
        self._elsewhere[key][process] = members, monotonic()
        if set(before) != set(members):
            self.stir(key)

    def sweep(self) -> None:
        """Catches up with whatever went unheard."""
        for key, heard in list(self._elsewhere.items()):
            self._elsewhere[key] = {
                name: each for name, each in heard.items() if monotonic() - each[1] < FORGOTTEN
            }
            if not self._elsewhere[key]:
                del self._elsewhere[key]
        for key in self._visitors:
            self.on_presence(key, self._here(key))
            self.stir(key)

    def close(self) -> None:
        for task in self._refreshing.values():
            task.cancel()

    async def _keep_up(self, key: str) -> None:
        while key in self._stirred:
            self._stirred.discard(key)
            try:
                await self._refresh(key)
            except Exception as error:
                refusal = as_refusal(error)
                for visitor in list(self._visitors.get(key, ())):
                    self._dismiss(visitor, refusal)
            await asyncio.sleep(CALM)
        del self._refreshing[key]

    async def _refresh(self, key: str) -> None:
        """A hello that comes meanwhile waits for the next round, whose roster is no older than its tokens."""
        askers, here = {each: each.asker for each in self._visitors.get(key, ())}, self._here(key)
        overview, admitted = await self._clubs.settled(key, Overview), {}
        for visitor, asker in askers.items():
            try:
                admitted[visitor] = overview.club.rights_of(asker)
                visitor.members = admitted[visitor].members
            except Refusal as refusal:
                self._dismiss(visitor, refusal)
        if here != self._here(key):
            self.on_presence(key, self._here(key))
        await self._furnish(overview)
        for visitor, rights in admitted.items():
            if (
                visitor.key
                and visitor.asker == askers[visitor]
                and (view := overview.view(rights)) != visitor.shown
            ):
                visitor.shown = view
                visitor.send(view)

    async def _furnish(self, overview: Overview) -> None:
        key, tables = overview.club.key, []
        for table_id in overview.table_ids:
            with suppress(Refusal):  # deleted just now, or damaged
                room = await self._clubs.hall.peek(table_id)
                tables.append((room.table, room.present()))
        elsewhere = (members for members, _ in self._elsewhere.get(key, {}).values())
        overview.furnish(tables, self._here(key).union(*elsewhere))

    def _here(self, key: str) -> set[str]:
        return {member for visitor in self._visitors.get(key, ()) for member in visitor.members}

    def _dismiss(self, visitor: Visitor, refusal: Refusal) -> None:
        self.leave(visitor)
        visitor.dismiss(refusal)
