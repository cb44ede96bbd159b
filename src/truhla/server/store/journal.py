"""The event loop's way to the store. Entries of many tables share one commit."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar, TypeVarTuple

from truhla.server.errors import Refusal, as_refusal, log
from truhla.server.store.base import Row, Store, Summary

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Waiting = tuple[Row, Summary | None, asyncio.Future[bool]]

MOST_ROWS = 300
#: A commit that several tables shared is a sign of a busy server: the next one waits this long for company.
GATHERING = 0.002
#: A commit that takes more seconds than this is stuck.
SLOW = 0.5


class Journal:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.entries = self.commits = self.failures = 0
        self.commit_seconds = 0.0
        self.failing = False
        self._loop = asyncio.get_running_loop()
        self._writer = ThreadPoolExecutor(1, "truhla-writer")
        self._readers = ThreadPoolExecutor(2, "truhla-reader")
        self._waiting: list[Waiting] = []
        self._committing = False
        self._commit_began: float | None = None
        self._closed = False

    @property
    def stuck(self) -> bool:
        """Whether no action could be stored just now."""
        began = self._commit_began
        return self.failing or (began is not None and monotonic() - began > SLOW)

    async def read(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._loop.run_in_executor(self._readers, method, *arguments)

    async def write(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._loop.run_in_executor(self._writer, method, *arguments)

    def append(self, row: Row, summary: Summary | None) -> asyncio.Future[bool]:
        """Store an entry, and the table's summary with it. False: its version was taken."""
        written = self._loop.create_future()
        self._waiting.append((row, summary, written))
        if not self._committing:
            self._committing = True
            self._loop.call_soon(self._begin)
        return written

    async def probe(self, anyway: bool = False) -> None:
        """Find out that a failing store works again, or whether any does, even if nobody tries a move."""
        if self.failing or anyway:
            try:
                await self.write(self.store.write_note, "probe", "")
            except Refusal as failure:
                self._note_health(failure)
            else:
                self._note_health(None)

    def close(self) -> None:
        self._closed = True
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)

    def _begin(self) -> None:
        batch, self._waiting = self._waiting[:MOST_ROWS], self._waiting[MOST_ROWS:]
        self._committing = bool(batch)
        if batch and not self._closed:
            self._commit_began = began = monotonic()
            self._writer.submit(self._commit, batch, began)

    def _commit(self, batch: list[Waiting], began: float) -> None:
        outcome: Collection[str] | Refusal
        try:
            outcome = self.store.commit([row for row, _, _ in batch], [each for _, each, _ in batch if each])
        except Exception as error:
            outcome = as_refusal(error)
        self.commit_seconds += monotonic() - began
        self._loop.call_soon_threadsafe(self._finish, batch, outcome)

    def _finish(self, batch: list[Waiting], outcome: Collection[str] | Refusal) -> None:
        self._commit_began = None
        if isinstance(outcome, Refusal):
            self.failures += 1
        else:
            self.commits += 1
            self.entries += len(batch) - len(outcome)
        self._note_health(outcome if isinstance(outcome, Refusal) else None)
        for (table_id, _, _), _, written in batch:
            if written.cancelled():
                continue
            if isinstance(outcome, Refusal):
                written.set_exception(outcome)
            else:
                written.set_result(table_id not in outcome)
        if len(batch) + len(self._waiting) > 1:
            self._loop.call_later(GATHERING, self._begin)
        else:
            self._loop.call_soon(self._begin)

    def _note_health(self, failure: Refusal | None) -> None:
        if failure and not self.failing:
            log.error("actions are being refused, because %s", failure)
        elif self.failing and not failure:
            log.warning("the database works again")
        self.failing = failure is not None
