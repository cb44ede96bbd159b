"""The parts of a running server, and its housekeeping."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Protocol

from truhla.clubs.club import Asker
from truhla.live.clubs import Clubs
from truhla.live.lounge import Lounge
from truhla.live.uptime import BEAT
from truhla.server.config import Config
from truhla.server.errors import StoreError, as_refusal
from truhla.server.limits import Limits
from truhla.server.live.club_news import ClubNews
from truhla.server.live.hall import Hall
from truhla.server.store.base import Store
from truhla.server.store.clubs import StoredClubs
from truhla.server.store.journal import Journal
from truhla.server.workers.analysts import Analysts
from truhla.server.workers.minds import Minds
from truhla.server.workers.pool import Pool
from truhla.server.workers.reviews import KEPT_SECONDS, Reviews
from truhla.tables import tokens
from truhla.tables.snapshots import Viewer

MOST_FILES_WAITING = 80
SWEEP = 2.5


class Checked(Protocol):
    def check(self, now: float) -> None: ...


class Services:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.secret = store.secret()
        self.owner_token = tokens.derived(self.secret, "owner")
        self.limits = Limits(config)
        self.journal = Journal(store)
        self.minds = Minds()
        self.hall = Hall(config, self.journal, self.minds)
        self.cupboard = StoredClubs(self.journal)
        self.clubs = Clubs(self.cupboard, self.hall, self.secret)
        self.lounge = Lounge(self.clubs)
        self._news = ClubNews(self.clubs, self.lounge, self.hall)
        self.reviews = Reviews(self.journal)
        self.analysts = Analysts()
        self.clerks = Pool(3, MOST_FILES_WAITING, niceness=15, spare=1)
        self.sockets: set[Checked] = set()
        #: Clients dropped for not reading.
        self.dropped = 0
        self._owner = tokens.digest(self.owner_token)
        self._probed_at = 0.0

    async def check_store(self) -> None:
        """Raises unless the store takes writes. However many ask, it is tried once a second."""
        if (now := time.monotonic()) - self._probed_at > 1:
            self._probed_at = now
            await self.journal.probe(anyway=True)
        if self.journal.failing:
            raise StoreError("the database takes no writes")

    def viewer(
        self, table_id: str, token: str | None, held: Sequence[str] | None, lean: bool = False
    ) -> Viewer:
        """Under a watch id, no token counts."""
        if table_id.startswith(tokens.WATCH):
            return Viewer(None, None if held is None else ("",) * len(held), watching=True)
        own = tokens.digest(token) if token else None
        others = None if held is None else tuple(map(tokens.digest, held))
        return Viewer(own, others, owner=self._owner in (own, *(others or ())), lean=lean)

    def asker(self, address: str, held: Sequence[str]) -> Asker:
        digests = tuple(map(tokens.digest, held))
        return Asker(address, digests, self._owner in digests)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [_repeat(self._sweep, SWEEP), _repeat(self._expire, 3600)]
        chores += [_repeat(self.hall.uptime.beat, BEAT), _repeat(self.journal.probe, 1)]
        if peers := self.hall.peers:
            peers.listen()
            chores.append(_repeat(peers.keep_in_step, 0.02))
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.hall.close()
            self.lounge.close()
            pools = (self.minds, self.reviews, self.analysts.pool, self.clerks)
            await asyncio.gather(*(each.close() for each in pools))
            self.journal.close()
            self.journal.store.close()

    async def _sweep(self) -> None:
        now = time.monotonic()
        for socket in list(self.sockets):
            socket.check(now)
        self.hall.let_go()
        self._news.sweep()
        self.limits.forget_idle()
        self.minds.pool.let_go()
        self.analysts.pool.let_go()
        for pool in (self.reviews.pool, self.clerks):
            pool.let_go(seconds=120)
        await self.journal.write(self.journal.store.wipe_deleted)

    async def _expire(self) -> None:
        await self.journal.read(self.journal.store.drop_notes, time.time() - KEPT_SECONDS)
        await self.hall.expire()


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    """A chore that fails is tried again at its next time."""
    while True:
        try:
            await chore()
        except Exception as error:
            as_refusal(error)  # logged, unless it is the store's, which the journal reports
        await asyncio.sleep(pause)
