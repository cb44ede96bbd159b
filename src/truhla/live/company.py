"""The table that follows a finished one."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Protocol, cast

from truhla.live.room import Room
from truhla.tables.entries import Opening
from truhla.tables.opening import Wish, follow_with, rematch


class Hall(Protocol):
    @property
    def random(self) -> Random: ...

    async def create(self, opening: Opening) -> Room: ...

    async def delete(self, table_id: str) -> None: ...


async def table_after(hall: Hall, room: Room, wish: Wish, charge: Callable[[], None] = lambda: None) -> str:
    """One new table results, however many ask. `charge` may refuse the one who would make it."""
    table = room.table
    async with room.rematch:
        if not table.next:
            wish = wish._replace(shared=wish.shared or room.has_shared_device)
            entry = rematch(table, wish, hall.random, date.today())
            charge()
            made = (await hall.create(entry)).table.id
            await room.perform(partial(follow_with, made))
            if table.next != made:  # another process was quicker
                await hall.delete(made)
    return cast(str, table.next)
