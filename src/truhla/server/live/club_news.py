"""Carries a change in a club to its open pages and tables, in this process and in the others."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from truhla.live.clubs import Clubs
from truhla.live.lounge import Lounge
from truhla.server.errors import StoreError
from truhla.server.live.hall import Hall


class ClubNews:
    def __init__(self, clubs: Clubs, lounge: Lounge, hall: Hall) -> None:
        self._clubs, self._lounge, self._hall = clubs, lounge, hall
        self._checking: set[asyncio.Task[None]] = set()
        clubs.on_change, hall.on_club, lounge.on_presence = self._changed, lounge.stir, self._present
        if hall.peers:
            hall.peers.on_club = self._heard

    def sweep(self) -> None:
        """News between processes is lost while the database's line is down, so it is also asked for."""
        if self._hall.peers:
            self._lounge.sweep()
            for key in {room.table.club for room in self._hall.rooms() if room.guests}:
                if key:
                    self._check_tokens(key)

    def _changed(self, key: str) -> None:
        self._lounge.stir(key)
        if self._hall.peers:
            self._hall.peers.tell_of_club("club", key)

    def _present(self, key: str, members: Collection[str]) -> None:
        if self._hall.peers:
            self._hall.peers.tell_of_club("here", key, " ".join(members))

    def _heard(self, kind: str, process: str, message: str) -> None:
        key, *members = message.split()
        if kind == "here":
            self._lounge.hear_presence(key, process, members)
        else:
            self._lounge.stir(key)
            self._check_tokens(key)

    def _check_tokens(self, key: str) -> None:
        async def check() -> None:
            with suppress(StoreError):
                await self._clubs.recognise_again(key)

        self._checking.add(task := asyncio.create_task(check()))
        task.add_done_callback(self._checking.discard)
