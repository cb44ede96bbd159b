import asyncio
from contextlib import suppress

import pytest

from truhla.server.errors import Refusal
from truhla.server.workers.pool import Pool


def test_work_past_the_queues_limit_is_refused_at_once_and_the_rest_is_done():
    async def flood():
        pool = Pool(size=1, most_waiting=6, niceness=0)
        record = {"game": "horses", "steps": []}
        try:
            accepted = [pool.run("frames", record, 0, 0, seconds=60) for _ in range(4)]
            with pytest.raises(Refusal) as caught:
                pool.run("frames", record, 0, 0, seconds=60)
            assert (caught.value.status, caught.value.code) == (429, "busy")
            assert all(b'"total":1' in answer for answer in await asyncio.gather(*accepted))
        finally:
            await pool.close()

    asyncio.run(flood())


def test_urgent_work_overtakes_the_rest():
    async def order():
        pool = Pool(size=1, most_waiting=8, niceness=0)
        finished = []
        try:
            answers = [pool.run("warm_up", "war", seconds=60, urgent=number == 3) for number in range(4)]
            for number, answer in enumerate(answers):
                answer.add_done_callback(lambda _, number=number: finished.append(number))
            await asyncio.gather(*answers)
        finally:
            await pool.close()
        return finished

    assert asyncio.run(order()) == [0, 3, 1, 2]


def finishing_order(clients, **pool):
    async def order():
        workers, finished = Pool(most_waiting=8, niceness=0, **pool), []
        answers = []
        try:
            for client in clients:
                with suppress(Refusal):
                    answers.append(workers.run("warm_up", "war", seconds=60, client=client))
                    answers[-1].add_done_callback(lambda _, client=client: finished.append(client))
            waiting = workers.waiting
            await asyncio.gather(*answers)
        finally:
            await workers.close()
        return "".join(finished), waiting

    return asyncio.run(order())


def test_a_client_that_floods_the_queue_leaves_room_for_others_and_takes_turns_with_them():
    assert finishing_order("a" * 41 + "bbc", size=1) == ("aabcabaa", 7)


def test_a_spare_worker_is_kept_for_another_client():
    assert finishing_order("aaa", size=2, spare=1)[1] == 2
    assert finishing_order("aab", size=2, spare=1)[1] == 1
