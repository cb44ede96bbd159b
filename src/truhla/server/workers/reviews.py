"""Reviews run at the lowest priority, one for each client. Progress is stored, for any process to tell."""

import asyncio
import hashlib
import time
from contextlib import suppress

import orjson

from truhla.core.errors import TruhlaError
from truhla.core.state import Json
from truhla.server.errors import Refusal, StoreError, log
from truhla.server.store.journal import Journal
from truhla.server.workers.pool import Pool
from truhla.server.workers.process import WorkerFault

MOST_WAITING = 80
SECONDS = 900
#: An unfinished review that has not been written for this long has lost its process.
ABANDONED = 15
KEPT_SECONDS = 86400
UNSTORED_MINUTES = 30
#: All that a review depends on. Names are left out, so none is stored with it.
REVIEWED = ("format", "game", "players", "rules", "options", "position", "steps", "result")


class Reviews:
    def __init__(self, journal: Journal) -> None:
        self.pool = Pool(2, MOST_WAITING, niceness=19, spare=1)
        self._journal = journal
        self._running: dict[str, tuple[Json, asyncio.Task[None]]] = {}

    async def begin(self, record: Json, client: str) -> str:
        """A game has one review, however many ask for it."""
        record = {key: record[key] for key in REVIEWED if key in record}
        name = hashlib.sha256(orjson.dumps(record, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]
        with suppress(Refusal):
            await self.progress(name)
            return name
        if name not in self._running:
            state: Json = {"done": 0, "total": 0, "review": None}

            def report(done: int, total: int) -> None:
                state.update(done=done, total=total)

            answer = self.pool.run("review", record, seconds=SECONDS, report=report, client=client)
            self._running[name] = state, asyncio.create_task(self._follow(name, state, answer))
        await self._write(name, self._running[name][0])
        return name

    async def progress(self, name: str) -> str:
        """As JSON."""
        found: tuple[str, float] | None = None
        if name in self._running:
            found = orjson.dumps(self._running[name][0]).decode(), time.time()
        elif name.isalnum():
            found = await self._journal.read(self._journal.store.note, f"review {name}")
        state = orjson.loads(found[0]) if found else {}
        if "error" in state:
            raise Refusal(422, "bad_record", state["error"])
        if not found or (state["review"] is None and time.time() - found[1] > ABANDONED):
            raise Refusal(404, "no_review", "There is no such review: ask for it again")
        return found[0]

    async def close(self) -> None:
        for _, task in self._running.values():
            task.cancel()
        await self.pool.close()

    async def _follow(self, name: str, state: Json, answer: asyncio.Future[bytes]) -> None:
        written = (0, time.monotonic())
        while not (await asyncio.wait([answer], timeout=0.4))[0]:
            if state["done"] != written[0] or time.monotonic() - written[1] > ABANDONED / 3:
                written = state["done"], time.monotonic()
                await self._write(name, state)
        try:
            state.update(done=state["total"], review=orjson.Fragment(answer.result()))
        except TruhlaError as error:
            state["error"] = str(error)
        except WorkerFault as fault:
            log.warning("a review failed: %s", fault)
            state["error"] = "the coach could not review this game"
        # On a full disk it is told from memory, for a while.
        for _ in range(UNSTORED_MINUTES):
            if await self._write(name, state):
                break
            await asyncio.sleep(60)
        del self._running[name]

    async def _write(self, name: str, state: Json) -> bool:
        with suppress(StoreError):
            note = orjson.dumps(state).decode()
            await self._journal.write(self._journal.store.write_note, f"review {name}", note)
            return True
        return False
