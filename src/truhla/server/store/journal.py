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

#: Told whether the entry was written, or why the store failed. False: its version was taken.
Written = Callable[[bool | Refusal], None]

MOST_ROWS = 300
#: A commit that several tables shared is a sign of a busy server: the next one waits this long for company.
GATHERING = 0.002
SUMMARY_DELAY = 0.25


class Journal:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.entries = self.commits = self.failures = 0
        self.commit_seconds = 0.0
        self.failing = False
        self._loop = asyncio.get_running_loop()
        self._writer = ThreadPoolExecutor(1, "truhla-writer")
        self._readers = ThreadPoolExecutor(2, "truhla-reader")
        self._waiting: list[tuple[Row, Written]] = []
        self._committing = False
        self._summaries: dict[str, Summary] = {}
        self._closed = False

    async def read(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._loop.run_in_executor(self._readers, method, *arguments)

    async def write(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._loop.run_in_executor(self._writer, method, *arguments)

    def append(self, row: Row, written: Written) -> None:
        self._waiting.append((row, written))
        if not self._committing:
            self._committing = True
            self._loop.call_soon(self._begin)

    def summarise(self, summary: Summary) -> None:
        """Bring the index of tables up to date, soon. Nobody waits for it."""
        if not self._summaries:
            self._loop.call_later(SUMMARY_DELAY, self.flush_summaries)
        self._summaries[summary.id] = summary

    def flush_summaries(self) -> None:
        if self._summaries and not self._closed:
            self._writer.submit(self.store.summarise, list(self._summaries.values()))
            self._summaries.clear()

    def close(self) -> None:
        self.flush_summaries()
        self._closed = True
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)

    def _begin(self) -> None:
        batch, self._waiting = self._waiting[:MOST_ROWS], self._waiting[MOST_ROWS:]
        self._committing = bool(batch)
        if batch and not self._closed:
            self._writer.submit(self._commit, batch)

    def _commit(self, batch: list[tuple[Row, Written]]) -> None:
        began = monotonic()
        outcome: Collection[str] | Refusal
        try:
            outcome = self.store.append([row for row, _ in batch])
        except Exception as error:
            outcome = as_refusal(error)
        self.commit_seconds += monotonic() - began
        self._loop.call_soon_threadsafe(self._finish, batch, outcome)

    def _finish(self, batch: list[tuple[Row, Written]], outcome: Collection[str] | Refusal) -> None:
        self._count(len(batch), outcome)
        if len(batch) + len(self._waiting) > 1:
            self._loop.call_later(GATHERING, self._begin)
        else:
            self._loop.call_soon(self._begin)
        for (table_id, _, _), written in batch:
            try:
                written(outcome if isinstance(outcome, Refusal) else table_id not in outcome)
            except Exception as error:
                as_refusal(error)  # logged: one table's fault must not strand the rest of the batch

    def _count(self, rows: int, outcome: Collection[str] | Refusal) -> None:
        if isinstance(outcome, Refusal):
            self.failures += 1
            if not self.failing:
                log.error("actions are being refused, because %s", outcome)
        else:
            self.commits += 1
            self.entries += rows - len(outcome)
            if self.failing:
                log.warning("the database works again")
        self.failing = isinstance(outcome, Refusal)
