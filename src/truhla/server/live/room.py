"""A table in memory. Commands take turns in its queue, and nothing shows before it is durable."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol

import orjson

from truhla.core.state import Json
from truhla.server.errors import Refusal, as_refusal, damaged, no_table, too_busy
from truhla.server.store.base import Rows, SharedStore, Summary
from truhla.server.store.journal import Journal
from truhla.server.tables import snapshots
from truhla.server.tables.table import Change, Command, Table
from truhla.server.tokens import watch_id

MOST_QUEUED = 500
#: How far a table's time in the index may lag, in seconds.
SUMMARY_AGE = 60

Done = Callable[[Refusal | None], None]


class Guest(Protocol):
    """A socket at the table."""

    viewer: snapshots.Viewer

    def update(self, anyway: bool = False) -> None: ...

    def dismiss(self, refusal: Refusal) -> None: ...


class Room:
    def __init__(self, table: Table, journal: Journal) -> None:
        self.table = table
        self.guests: list[Guest] = []
        #: The seats online here, and at each other process with the time of that news.
        self.online: frozenset[int] = frozenset()
        self.online_elsewhere: dict[str, tuple[frozenset[int], float]] = {}
        self.used_at = time.monotonic()
        self.gone: Refusal | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.on_presence: Callable[[], None] = lambda: None
        self.rematch = asyncio.Lock()
        self._journal = journal
        self._shared = isinstance(journal.store, SharedStore)
        #: None stands for reading what other processes have written.
        self._queue: deque[tuple[Command | None, Done]] = deque()
        self._busy = False
        self._reading: asyncio.Task[None] | None = None
        self._arrangement = table.arrangement
        self._seated: orjson.Fragment | None = None
        self._summarised = (0, 0.0)

    @property
    def idle(self) -> bool:
        return not (self.guests or self._busy or self.table.on_the_clock is not None)

    def snapshot(self, viewer: snapshots.Viewer, since: int) -> Json:
        if self._seated is None:
            online = self.online.union(*(seats for seats, _ in self.online_elsewhere.values()))
            self._seated = orjson.Fragment(orjson.dumps(snapshots.seats(self.table, online)))
        return snapshots.snapshot(self.table, viewer, since, self._seated)

    def submit(self, command: Command | None, done: Done) -> None:
        if len(self._queue) >= MOST_QUEUED and command:
            done(too_busy())
            return
        self._queue.append((command, done))
        self._work()

    async def perform(self, command: Command | None) -> None:
        """Run a command in its turn, and wait until its entry is durable."""
        finished: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.submit(command, lambda refusal: None if finished.done() else finished.set_result(refusal))
        if refusal := await finished:
            raise refusal

    def catch_up(self) -> None:
        if not self._queue or self._queue[-1][0] is not None:
            self.submit(None, lambda refusal: None)

    def seal(self, table: Table) -> None:
        """The command after which no other runs."""
        self.gone = no_table()

    def close(self, why: Refusal) -> None:
        self.gone = why
        for guest in list(self.guests):
            guest.dismiss(why)
        self.on_change()

    def count_heads(self) -> None:
        """Tell everybody if a seat has come or gone."""
        if self._recount():
            self._update_guests(anyway=True)

    def hear_presence(self, process: str, seats: Collection[int]) -> None:
        before, _ = self.online_elsewhere.pop(process, (frozenset(), 0))
        if seats:
            self.online_elsewhere[process] = frozenset(seats), time.monotonic()
        if before != frozenset(seats):
            self._seated = None
            self._update_guests(anyway=True)

    def _recount(self) -> bool:
        held = {token for each in self.guests for token in (each.viewer.token, *(each.viewer.tokens or ()))}
        online = frozenset(seat for token, seat in self.table.seat_of.items() if token in held)
        if online == self.online:
            return False
        self.online, self._seated = online, None
        self.on_presence()
        return True

    def _update_guests(self, anyway: bool = False) -> None:
        for guest in tuple(self.guests):
            guest.update(anyway)

    def _work(self) -> None:
        while self._queue and not self._busy:
            command, done = self._queue.popleft()
            if self.gone:
                done(self.gone)
            elif command is None:
                self._read_then(None, done)
            else:
                self._decide(command, done, up_to_date=not self._shared)

    def _decide(self, command: Command, done: Done, up_to_date: bool) -> None:
        table = self.table
        try:
            change = table.decide(command)
            row = change and (table.id, table.version + 1, orjson.dumps(change.entry).decode())
        except Exception as error:
            if up_to_date:
                done(as_refusal(error))
            else:
                self._read_then(command, done)
            return
        if change and row:
            self._busy = True
            self._journal.append(row, partial(self._written, command, change, done))
        else:
            done(None)

    def _written(self, command: Command, change: Change, done: Done, outcome: bool | Refusal) -> None:
        if outcome is False:
            self._read_then(partial(_if_moved_on, self.table.version, command), done)
            return
        try:
            if isinstance(outcome, Refusal):
                self.table.restart_timers()  # time in which nobody could move counts against nobody
                done(outcome)
            elif self._apply(change):
                self._summarise()
                done(None)
                self._update_guests()
                self.on_change()
            else:
                done(self.gone)
        finally:
            self._busy = False
            self._work()

    def _apply(self, change: Change) -> bool:
        """A table that fails halfway through an entry is dropped, to be rebuilt from its log."""
        try:
            if not self.gone:
                self.table.apply(*change)
        except Exception as error:
            self.close(as_refusal(error))
        if self._arrangement != self.table.arrangement:
            self._arrangement, self._seated = self.table.arrangement, None
            self._recount()
        return not self.gone

    def _read_then(self, command: Command | None, done: Done) -> None:
        """Another process may have written first: learn what, and decide again."""
        self._busy = True
        self._reading = asyncio.create_task(self._read(command, done))

    async def _read(self, command: Command | None, done: Done) -> None:
        refusal = None
        try:
            self._take(await self._journal.read(self._journal.store.read, self.table.id, self.table.version))
        except Exception as error:
            refusal = as_refusal(error)
        self._busy = False
        if command and not (refusal or self.gone):
            self._decide(command, done, up_to_date=True)
        else:
            done(refusal or self.gone)
        self._work()

    def _take(self, rows: Rows) -> None:
        """The rows begin with the latest entry that we have: without it, the table has been deleted."""
        if not rows:
            self.close(no_table())
        elif len(rows) > 1 and all(self._apply(Change(orjson.loads(entry))) for _, entry in rows[1:]):
            self._update_guests()
            self.on_change()

    def _summarise(self) -> None:
        table, (arrangement, when) = self.table, self._summarised
        if arrangement != table.arrangement or table.entered_at - when > SUMMARY_AGE:
            self._summarised = table.arrangement, table.entered_at
            self._journal.summarise(summary(table))


def _if_moved_on(version: int, command: Command, table: Table) -> Change | None:
    """A version that is taken and yet cannot be read would be tried for ever."""
    if table.version == version:
        raise damaged()
    return command(table)


def summary(table: Table) -> Summary:
    code = table.code if table.status == "lobby" else None
    names = orjson.dumps([seat.name for seat in table.seats if seat.name]).decode()
    return Summary(table.id, watch_id(table.id), code, table.game.id, names, table.status, time.time())
