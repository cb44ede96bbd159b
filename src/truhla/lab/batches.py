"""Runs a job for each of many numbers, on one core, on all cores or on a cluster.

Results come in the order of their numbers, so the way in which they were shared out changes nothing, and a
run that is cut short does not favour the quick ones. Only a few batches are ever held in memory.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import connection
from threading import Thread
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from truhla.core.errors import OptionError, TruhlaError

T = TypeVar("T")
#: A batch's results, and the seconds that they took.
Batch = tuple[list[Any], float]

BATCH_SECONDS = 0.4
LARGEST_BATCH = 2000
#: Batches a worker: those sent out, and those that may wait behind a slow one.
SENT, HELD = 2, 32


class Workers(NamedTuple):
    submit: Callable[[range], "Future[Batch]"]
    #: How many batches can run at once. A cluster may grow or shrink.
    size: Callable[[], int]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def each(
    job: Callable[[int], T], count: int, workers: int | None = None, scheduler: str | None = None
) -> Generator[T, None, None]:
    """job(0), job(1) and so on. Close the generator to stop the workers early."""
    if workers is not None and workers < 1:
        raise OptionError(f"workers must be at least 1, not {workers}")
    if scheduler is not None:
        from truhla.lab.cluster import cluster

        crew = cluster(job, scheduler)
    elif (size := min(workers or cores(), cores(), count)) > 1:
        crew = _pool(job, size)
    else:
        yield from map(job, range(count))
        return
    with crew as started:
        yield from _in_order(started, count)


def run_batch(job: Callable[[int], Any], numbers: range) -> Batch:
    began = perf_counter()
    return list(map(job, numbers)), perf_counter() - began


def _in_order(workers: Workers, count: int) -> Iterator[Any]:
    batches: deque[Future[Batch]] = deque()
    sent = received = 0
    spent = 0.0
    while received < count:
        size = workers.size()
        running = {batch for batch in batches if not batch.done()}
        while sent < count and len(running) < SENT * size and len(batches) < HELD * size:
            # Batches grow as the pace becomes known, and shrink again so that all workers end together.
            on_time = int(BATCH_SECONDS * received / spent) if spent else 0
            length = max(1, min(on_time, 4 * received, LARGEST_BATCH, (count - sent) // (2 * SENT * size)))
            batches.append(workers.submit(range(sent, sent + length)))
            running.add(batches[-1])
            sent += length
        if not batches[0].done():
            wait(running, timeout=1, return_when=FIRST_COMPLETED)
        while batches and batches[0].done():
            results, seconds = batches.popleft().result()
            received += len(results)
            spent += seconds
            yield from results


@contextmanager
def _pool(job: Callable[[int], Any], size: int) -> Iterator[Workers]:
    listen, tell = multiprocessing.Pipe(duplex=False)
    with listen, tell, ProcessPoolExecutor(size, initializer=_enlist, initargs=(listen,)) as pool:
        try:
            yield Workers(lambda numbers: pool.submit(run_batch, job, numbers), lambda: size)
        except BaseException as error:
            tell.send_bytes(b"stop")
            if isinstance(error, BrokenExecutor):
                raise TruhlaError("a worker process died; try again with --workers 1 to see why") from error
            raise


def _enlist(stop: Any) -> None:
    """A worker leaves Ctrl-C to its parent, and ends at once when the parent says so or dies."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        connection.wait([stop, parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
