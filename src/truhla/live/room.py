"""A table in memory. Commands take turns in its queue, and nothing shows before it is durable."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from truhla.live.errors import as_refusal, damaged, no_table, too_busy
from truhla.tables import moves, snapshots
from truhla.tables.entries import Entry
from truhla.tables.errors import Refusal
from truhla.tables.shapes import SeatShown, Snapshot
from truhla.tables.table import Change, Command, Table

MOST_QUEUED = 500
#: A client without a socket counts as present for so many seconds after its request.
LINGERING = 60

Done = Callable[[Refusal | None], None]


class Guest(Protocol):
    """A socket at the table."""

    viewer: snapshots.Viewer

    def update(self, anyway: bool = False) -> None: ...

    def dismiss(self, refusal: Refusal) -> None: ...


class Log(Protocol):
    """Where a table's entries are kept."""

    #: Somebody else may write to it too.
    shared: bool

    async def append(self, table: Table, change: Change) -> bool:
        """Store the table's next entry durably. False if that version was taken."""

    async def news(self, table: Table) -> Sequence[Entry] | None:
        """The entries that the table has not seen, or None if it has been deleted."""


class Room:
    def __init__(self, table: Table, log: Log, now: Callable[[], float]) -> None:
        self.table = table
        self.now = now
        self.guests: list[Guest] = []
        #: The seats online here, and at each other process with the time of that news.
        self.online: frozenset[int] = frozenset()
        self.online_elsewhere: dict[str, tuple[frozenset[int], float]] = {}
        self.used_at = time.monotonic()
        self.gone: Refusal | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.on_presence: Callable[[], None] = lambda: None
        self.rematch = asyncio.Lock()
        self._log = log
        #: None stands for reading what other processes have written.
        self._queue: deque[tuple[Command | None, Done]] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._seated: list[SeatShown] | None = None

    @property
    def idle(self) -> bool:
        clock = self.table.clock
        return not (self.guests or self._worker or (clock and self.table.status == "playing"))

    @property
    def attended(self) -> bool:
        return bool(self.guests or self.online_elsewhere) or time.monotonic() - self.used_at < LINGERING

    @property
    def has_shared_device(self) -> bool:
        return any(len(guest.viewer.held(self.table)) > 1 for guest in self.guests)

    def present(self, but_hosts: bool = False) -> set[int]:
        """The seats that are online at any process."""
        viewers = [
            guest.viewer for guest in self.guests if not (but_hosts and guest.viewer.is_host(self.table))
        ]
        elsewhere = (seats for seats, _ in self.online_elsewhere.values())
        return set().union(*(viewer.held(self.table) for viewer in viewers), *elsewhere)

    def snapshot(self, viewer: snapshots.Viewer, since: int) -> Snapshot:
        self._seated = self._seated or snapshots.seats(self.table, self.present())
        return snapshots.snapshot(self.table, viewer, since, self._seated, self.now())

    def submit(self, command: Command | None, done: Done) -> None:
        """Queue a command. `done` hears of its end before the guests do, so its sender needs one snapshot."""
        if len(self._queue) >= MOST_QUEUED and command:
            done(too_busy())
            return
        self._queue.append((command, done))
        self._worker = self._worker or asyncio.create_task(self._work())

    async def perform(self, command: Command | None) -> None:
        """Run a command in its turn, and wait until its entry is durable. Cancelling stops only the wait."""
        finished: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.submit(command, lambda refusal: None if finished.done() else finished.set_result(refusal))
        if refusal := await finished:
            raise refusal

    async def change(self, command: Command) -> None:
        """As `perform`, and start the game if the command has filled the table."""
        await self.perform(command)
        if self.table.status == "lobby":
            await self.perform(moves.start)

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
        online = frozenset(seat for guest in self.guests for seat in guest.viewer.held(self.table))
        if online == self.online:
            return False
        self.online, self._seated = online, None
        self.on_presence()
        return True

    def _update_guests(self, anyway: bool = False) -> None:
        for guest in tuple(self.guests):
            guest.update(anyway)

    async def _work(self) -> None:
        while self._queue:
            command, done = self._queue.popleft()
            version, refusal = self.table.version, None
            try:
                await (self._run(command) if command else self._read())
            except Exception as error:
                refusal = as_refusal(error)
            try:
                done(refusal)
                if version != self.table.version:
                    self._update_guests()
                    self.on_change()
            except Exception as error:
                as_refusal(error)  # logged: a fault in telling must not strand the rest of the queue
        self._worker = None

    async def _run(self, command: Command) -> None:
        """Where another process may have written first, learn what it wrote, and decide again."""
        table, up_to_date = self.table, not self._log.shared
        while not self.gone:
            version, change = table.version, None
            try:
                change = table.decide(command, self.now(), time.time())
            except Exception:
                if up_to_date:
                    raise
            else:
                if change is None or await self._write(change):
                    return
            await self._read()
            up_to_date = True
            if change and table.version == version:
                raise damaged()  # a version that is taken and yet cannot be read would be tried for ever
        raise self.gone

    async def _write(self, change: Change) -> bool:
        """False if the version was taken."""
        if not await self._log.append(self.table, change):
            return False
        self._apply(change)
        return True

    async def _read(self) -> None:
        entries = await self._log.news(self.table)
        if entries is None:
            self.close(no_table())
        if self.gone:
            raise self.gone
        for entry in entries or ():
            self._apply(Change(entry))

    def _apply(self, change: Change) -> None:
        """A table that fails halfway through an entry is dropped, to be rebuilt from its log."""
        arrangement = self.table.arrangement
        try:
            if not self.gone:
                self.table.apply(change, self.now())
        except Exception as error:
            self.close(as_refusal(error))
        if self.gone:
            raise self.gone
        if arrangement != self.table.arrangement:
            self._seated = None
            self._recount()
