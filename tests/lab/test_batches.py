import multiprocessing
import os
import time
from contextlib import closing
from itertools import islice

import pytest

from truhla import TruhlaError
from truhla.lab import batches
from truhla.lab.batches import each


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(batches, "cores", lambda: 2)


def first_is_slow(number):
    time.sleep(0.2 * (number == 0))
    return number, os.getpid()


def only_first_is_quick(number):
    time.sleep(600 * (number > 0))
    return number


def dies(number):
    os._exit(1)


def test_results_come_in_order_from_several_processes():
    numbers, processes = zip(*each(first_is_slow, 5000), strict=True)
    assert numbers == tuple(range(5000))
    assert len(set(processes) - {os.getpid()}) == 2


def test_an_endless_run_holds_only_a_few_batches():
    with closing(each(abs, 10**15)) as results:
        assert list(islice(results, 20_000)) == list(range(20_000))


def test_closing_a_run_ends_its_workers_in_mid_game():
    before = set(multiprocessing.active_children())
    with closing(each(only_first_is_quick, 10)) as results:
        assert next(results) == 0
        workers = set(multiprocessing.active_children()) - before
    assert len(workers) == 2
    assert not any(worker.is_alive() for worker in workers)


def test_a_dead_worker_is_an_error_and_no_hang():
    with pytest.raises(TruhlaError, match="a worker process died"):
        list(each(dies, 10))
