"""Requests to clubs. Each is decided on one moment of its club, and stored whole or decided again."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

from truhla.clubs import members, results, seats
from truhla.clubs.club import KEY, Asker, Club, no_club
from truhla.clubs.draft import Shelf
from truhla.clubs.shapes import ClubAccess
from truhla.live.room import Room
from truhla.tables import seating, tokens
from truhla.tables.errors import Refusal
from truhla.tables.snapshots import Viewer
from truhla.tables.table import Table

T = TypeVar("T")
MOST_OF_AN_EVENING = 100


class Cupboard(Protocol):
    """Where clubs are kept."""

    async def key_of(self, address: str) -> str:
        """The key behind a link or a watch id, or an empty text."""

    async def read(self, key: str, work: Callable[[Shelf], T]) -> T: ...

    async def commit(self, club: Club) -> bool:
        """Store the draft with its new tables. False if the club has changed since it was read."""

    async def delete(self, key: str) -> Sequence[str]:
        """Returns the club's tables."""


class Hall(Protocol):
    @property
    def random(self) -> Random: ...

    def rooms(self) -> Iterable[Room]:
        """Those that are in memory."""

    async def room(self, table_id: str) -> Room: ...

    async def peek(self, table_id: str) -> Room:
        """As `room`, without counting as a visit."""

    async def delete(self, table_id: str) -> None: ...


class Clubs:
    def __init__(self, cupboard: Cupboard, hall: Hall, secret: str) -> None:
        self.hall = hall
        self.on_change: Callable[[str], None] = lambda key: None
        self._cupboard = cupboard
        self._secret = secret
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        #: Counts the changes to any club's members, so that a token is never judged by an overtaken roster.
        self._rosters = 0

    async def key_of(self, address: str) -> str:
        if not tokens.REAL_ID.fullmatch(address.removeprefix(KEY).removeprefix(tokens.WATCH)):
            raise no_club()
        if key := address if address.startswith(KEY) else await self._cupboard.key_of(address):
            return key
        raise no_club()

    async def perform(self, asker: Asker, command: Callable[..., T], *given: Any, **named: Any) -> T:
        def decide(club: Club) -> T:
            club.rights = club.rights_of(asker)
            return command(club, *given, **named)

        return await self.settled(await self.key_of(asker.address), decide)

    async def settled(self, key: str, decide: Callable[[Club], T]) -> T:
        """Games that have finished are counted first, so no answer is ever behind a table."""
        draft = partial(self._cupboard.read, key, partial(self._draft, decide))
        club, answers = await draft()
        if not club.blank:
            async with self._turns.setdefault(key, asyncio.Lock()):
                while not club.blank and not (await self._store(club) and answers):
                    club, answers = await draft()
        return answers[0]

    async def found(self, name: str, room: Room | None = None) -> ClubAccess:
        """From a table, asking again finds the same club, and takes in any game that it still lacks."""
        if room is None:
            key, token = KEY + tokens.new_id(self.hall.random), tokens.new_id(self.hall.random)
            return await self.settled(key, lambda club: members.found(club, name, token))
        evening = await self._evening(room)
        tables, first = [each.table for each in evening], evening[0].table.id
        key, token = (
            KEY + tokens.derived(self._secret, "club", first),
            tokens.derived(self._secret, "host", first),
        )
        if any(table.club not in (None, key) for table in tables):
            raise Refusal(409, "has_club", "This table belongs to a club already")
        access = await self.settled(key, lambda club: members.found(club, name, token, tables))
        for each in evening:
            await each.perform(partial(seating.adopt, key))
        await self.recognise_again(key)
        return access

    async def delete(self, asker: Asker) -> None:
        """Its tables go with it, since they hold its members' names."""
        await self.perform(asker, Club.require_organiser)
        key = await self.key_of(asker.address)
        for table_id in await self._cupboard.delete(key):
            await self.hall.delete(table_id)
        self.on_change(key)

    async def recognised(self, table: Table, viewer: Viewer) -> Viewer:
        """The viewer, with the seats that its members' tokens play at this table."""
        club = await self._roster(table.club) if table.club and not viewer.watching else None
        return seats.recognised(club, table, viewer) if club else viewer

    async def recognise_again(self, key: str) -> None:
        """A token that has ended, or begun, does so at the open sockets too."""
        self._rosters += 1
        rooms = [room for room in self.hall.rooms() if room.table.club == key and room.guests]
        club = await self._roster(key) if rooms else None
        for room in rooms if club else ():
            for guest in list(room.guests):
                before = guest.viewer
                if club and not before.watching:
                    guest.viewer = seats.recognised(club, room.table, before)
                    if guest.viewer != before:
                        guest.update(anyway=True)
            room.count_heads()

    async def _roster(self, key: str) -> Club | None:
        def read(shelf: Shelf) -> Club | None:
            club = Club(shelf, time.time(), self.hall.random)
            return club if club.get("roster") else None

        while True:
            before, club = self._rosters, await self._cupboard.read(key, read)
            if before == self._rosters:
                return club

    def _draft(self, decide: Callable[[Club], T], shelf: Shelf) -> tuple[Club, list[T]]:
        club = Club(shelf, time.time(), self.hall.random)
        if club.version:
            results.count_finished(club)
        return club, [] if club.counted else [decide(club)]

    async def _store(self, club: Club) -> bool:
        if stored := await self._cupboard.commit(club):
            if club.roster_changed:
                await self.recognise_again(club.key)
            self.on_change(club.key)
        return stored

    async def _evening(self, room: Room) -> list[Room]:
        """The tables of one company, in their order, as far as they are still there."""
        evening = [room]
        with suppress(Refusal):
            while len(evening) < MOST_OF_AN_EVENING and (earlier := evening[0].table.opening.get("previous")):
                evening.insert(0, await self.hall.room(earlier))
        with suppress(Refusal):
            while later := evening[-1].table.next:
                evening.append(await self.hall.room(later))
        return evening
