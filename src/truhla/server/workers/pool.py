"""Workers that start when needed, are replaced when they die, and stop when long unused.

A library's pool, such as pebble's, would stop a job that overruns. But its workers all read one queue, so it
cannot send a job to the one that has the game's code loaded, let one job overtake another, or tell progress.
"""

import asyncio
from collections import Counter
from collections.abc import Coroutine, Iterable
from time import monotonic
from typing import Any, NamedTuple

from truhla.core.errors import TruhlaError
from truhla.server.errors import log, too_busy
from truhla.server.workers.process import Report, Worker, WorkerFault

WARM_UP_SECONDS = 900
#: After a warm-up has failed.
RETRY_SECONDS = 10
IDLE_SECONDS = 1800


class _Job(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    game: str | None
    seconds: float
    report: Report | None
    urgent: bool
    client: str
    turn: int
    answer: asyncio.Future[Any]


class Pool:
    """A job for a game goes only to a worker that has warmed up for it, so compiling never counts as
    an overrun. A worker that is warming up leaves its place to another.

    Clients take turns, and no one client's jobs may occupy the `spare` workers.
    """

    def __init__(self, size: int, most_waiting: int, niceness: int, spare: int = 0) -> None:
        #: When each warm-up in progress began.
        self.warming: dict[str, float] = {}
        self._retry_at: dict[str, float] = {}
        self._size = size
        self._share = size - spare
        self._running: Counter[str] = Counter()
        self._turn = 0
        self._most_waiting = most_waiting
        self._niceness = niceness
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._waiting: list[_Job] = []
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def waiting(self) -> int:
        return sum(not job.answer.done() for job in self._waiting)

    def run(
        self,
        name: str,
        *arguments: Any,
        seconds: float,
        game: str | None = None,
        report: Report | None = None,
        urgent: bool = True,
        client: str = "",
    ) -> asyncio.Future[Any]:
        """Queue one of the functions of `jobs`. Cancelling withdraws it, or stops it if it reports.

        A job that is not urgent goes after all that are. A client may hold as many places in the queue as it
        leaves free, so there is room for the next one.
        """
        waiting = [job for job in self._waiting if not job.answer.done()]
        own = [job.turn for job in waiting if (job.client, job.urgent) == (client, urgent)]
        if len(own) >= self._most_waiting - len(waiting):
            raise too_busy()
        turn, answer = max([self._turn, *own]) + 1, asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(name, arguments, game, seconds, report, urgent, client, turn, answer))
        self._dispatch()
        return answer

    def is_warm(self, game: str) -> bool:
        return any(game in worker.warm and worker.alive for worker in self._workers)

    async def warmed(self, game: str, within: float) -> bool:
        """Whether a worker is ready for the game, at the latest `within` seconds after its warm-up began."""
        asked_at = monotonic()
        while not self.is_warm(game):
            self.warm_up(game)
            if monotonic() - min(asked_at, self.warming.get(game, asked_at)) > within:
                return False
            await asyncio.sleep(0.02)
        return True

    def warm_up(self, game: str) -> None:
        if game in self.warming or monotonic() < self._retry_at.get(game, 0):
            return
        cold = (each for each in self._idle if game not in each.warm)
        if len(self.warming) < self._size and (worker := self._hire() or self._take(cold)):
            self.warming[game] = monotonic()
            self._spawn(self._warm_up(worker, game))

    def let_go(self, seconds: float = IDLE_SECONDS) -> None:
        for worker in self._idle:
            if monotonic() - worker.used_at >= seconds:
                worker.kill()
        self._dispatch()

    async def close(self) -> None:
        self._waiting.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(worker.stop() for worker in self._workers))

    def _dispatch(self) -> None:
        self._workers -= {worker for worker in self._idle if not worker.alive}
        self._idle = [worker for worker in self._idle if worker in self._workers]
        waiting, self._waiting = sorted(self._waiting, key=lambda job: (not job.urgent, job.turn)), []
        for job in waiting:
            if job.answer.done():
                continue
            if self._running[job.client] < self._share and (worker := self._find(job.game)):
                self._turn = max(self._turn, job.turn)
                self._running[job.client] += 1
                self._spawn(self._perform(worker, job))
            else:
                self._waiting.append(job)

    def _find(self, game: str | None) -> Worker | None:
        if game is None:
            return self._take(self._idle) or self._hire()
        if not (worker := self._take(each for each in self._idle if game in each.warm)):
            self.warm_up(game)
        return worker

    def _take(self, fitting: Iterable[Worker]) -> Worker | None:
        """The first of some idle workers."""
        if worker := next(iter(fitting), None):
            self._idle.remove(worker)
        return worker

    def _hire(self) -> Worker | None:
        if len(self._workers) - len(self.warming) >= self._size:
            return None
        self._workers.add(worker := Worker(self._niceness))
        return worker

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _warm_up(self, worker: Worker, game: str) -> None:
        try:
            await worker.call("warm_up", (game,), WARM_UP_SECONDS, None)
        except (WorkerFault, TruhlaError) as fault:
            log.error("the bots of %s could not get ready: %s", game, fault)
            self._retry_at[game] = monotonic() + RETRY_SECONDS
            for job in self._waiting:
                if job.game == game and not job.answer.done():
                    job.answer.set_exception(WorkerFault(str(fault)))
        worker.warm.add(game)
        del self.warming[game]
        self._release(worker)

    async def _perform(self, worker: Worker, job: _Job) -> None:
        def withdraw(answer: asyncio.Future[Any]) -> None:
            if answer.cancelled():
                worker.withdraw()

        job.answer.add_done_callback(withdraw)
        try:
            value = await worker.call(job.name, job.arguments, job.seconds, job.report)
            if not job.answer.done():
                job.answer.set_result(value)
        except Exception as error:
            if not job.answer.done():
                job.answer.set_exception(error)
        self._running -= Counter([job.client])
        self._release(worker)

    def _release(self, worker: Worker) -> None:
        self._idle.append(worker)
        self._dispatch()
