"""Players for benchmarks/server.py: two sockets at each table of Little Horses."""

import asyncio
import gc
import os
import random
import time
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect


class Pair:
    """A table whose two seats play at random."""

    def __init__(self, table: Any, as_page: bool) -> None:
        self.table = table
        self.as_page = as_page
        self.sockets: list[ClientConnection] = []
        self.shots: list[dict[str, Any]] = []

    async def sit_down(self) -> None:
        url = f"ws{self.table.server.url[4:]}/api/tables/{self.table.id}/ws"
        for token in (self.table.tokens[0], self.table.tokens[1]):
            socket = await connect(url, proxy=None, ping_interval=None)
            hello = {"token": token, "tokens": [token], "lean": True} if self.as_page else {"token": token}
            await socket.send(orjson.dumps(hello), text=True)
            self.sockets.append(socket)
            self.shots.append(orjson.loads(await socket.recv()))

    async def leave(self) -> None:
        for socket in self.sockets:
            await socket.close()

    async def move(self) -> float:
        """Returns the seconds until the other player saw the move."""
        seat = self.shots[0]["actors"][0]
        version, action = self.shots[seat]["version"], random.choice(self.shots[seat]["actions"])
        message = orjson.dumps({"action": action, "version": version, "key": os.urandom(8).hex()})
        sent = time.perf_counter()
        await self.sockets[seat].send(message, text=True)
        await self._await_news(1 - seat, version)
        seen = time.perf_counter()
        await self._await_news(seat, version)
        return seen - sent

    async def _await_news(self, seat: int, version: int) -> None:
        while self.shots[seat]["version"] <= version:
            self.shots[seat] = orjson.loads(await self.sockets[seat].recv(decode=False))

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()


async def seated(server: Any, tables: int, as_page: bool) -> list[Pair]:
    made = await asyncio.to_thread(lambda: [server.table("horses") for _ in range(tables)])
    pairs = [Pair(table, as_page) for table in made]
    for pair in pairs:
        await pair.sit_down()
    return pairs


async def at_a_steady_rate(pairs: list[Pair], per_second: float, seconds: float) -> list[float]:
    """Each move's latency. A move that the one before it has delayed counts from when it was due."""
    gc.freeze()  # a pause of the players' own collector is not the server's latency
    period, begin, latencies = len(pairs) / per_second, time.perf_counter(), []

    async def play(pair: Pair) -> None:
        due = begin + random.uniform(0, period)
        while due < begin + seconds and pair.shots[0]["actors"]:
            late = max(0, time.perf_counter() - due)
            await asyncio.sleep(due - time.perf_counter())
            latencies.append(late + await pair.move())
            due += period

    await asyncio.gather(*map(play, pairs))
    return latencies
