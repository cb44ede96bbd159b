"""Bots' decisions and hints for live tables. A table always gets an answer, and soon."""

import asyncio
import os
import secrets
from contextlib import suppress
from random import Random
from typing import Any

from truhla.bots.base import RandomBot
from truhla.core.errors import TruhlaError
from truhla.registry import catalog
from truhla.server.errors import Refusal, log
from truhla.server.workers.pool import WARM_UP_SECONDS, Pool
from truhla.server.workers.process import Worker, WorkerFault
from truhla.tables.agenda import quick_action
from truhla.tables.table import Table
from truhla.tables.thinking import Thought, question

#: A worker that thinks longer than this is stopped.
OVERRUN = 8.0
#: The longest that a table waits for a bot, the queue included.
PATIENCE = 12.0
#: Loading compiled code takes less than this. Compiling takes more, and nobody waits for it.
LOADING = 4.0
MOST_WAITING = 512


class Minds:
    def __init__(self) -> None:
        self.pool = Pool(min(8, max(2, (os.cpu_count() or 1) - 1)), MOST_WAITING, niceness=10)
        self.faults = 0
        self._random = Random()
        self._compiler = Worker(niceness=19)
        self._compiling: asyncio.Task[None] | None = None

    def expect(self, table: Table) -> None:
        """Get ready for a table's bots before they are asked."""
        thinkers = any(seat.bot not in (None, "random") for seat in table.seats)
        if thinkers and table.game.has_choices and not table.result and not self.pool.is_warm(table.game.id):
            self.pool.warm_up(table.game.id)

    def compile_all(self) -> None:
        """Fill the cache of compiled code while people are still choosing a game."""
        self._compiling = self._compiling or asyncio.create_task(self._compile_all())

    async def close(self) -> None:
        if self._compiling:
            self._compiling.cancel()
        await asyncio.gather(self._compiler.stop(), self.pool.close())

    async def decide(self, table: Table, seat: int, level: str) -> tuple[str | None, float]:
        """A bot's action, or None to wait, and its reaction time. Its seed owes nothing to the table's."""
        state, game = table.play.state, table.game
        actions = state.actions(seat)
        if level == "random" or not game.has_choices or (len(actions) == 1 and not state.timing):
            return self._random.choice(actions), self._reaction(table, seat)
        try:
            ready = await self.pool.warmed(game.id, within=LOADING)
            state = table.play.state
            action, reaction, _ = await self._think(table, seat, level, ready)
            if action in (*state.actions(seat), *state.courtesies(seat)) or (action is None and state.timing):
                return action, reaction
            cause = "think chose an action that is not legal"
        except WorkerFault as fault:
            cause = str(fault)
        except TruhlaError as error:
            cause = "too much work is waiting" if isinstance(error, Refusal) else "think broke a rule"
        self.faults += 1
        log.warning("the %s bot of %s was replaced for one move: %s", level, game.id, cause)
        return self.quick(table, seat), self._reaction(table, seat)

    def quick(self, table: Table, seat: int) -> str:
        return quick_action(table, seat, self._random)

    async def hint(self, table: Table, seat: int, client: str) -> str | None:
        actions, game = table.play.state.actions(seat), table.game.id
        if len(actions) == 1:
            return actions[0]
        try:
            return (await self._ask("hint", table, seat, "expert", game=game, client=client)).action
        except WorkerFault as fault:
            if game in self.pool.warming:
                raise Refusal(503, "warming_up", "The coach is getting ready: try in a minute") from None
            log.warning("no hint in %s: %s", game, fault)
            raise Refusal(503, "no_hint", "The coach has no hint just now") from None

    async def _think(self, table: Table, seat: int, level: str, ready: bool) -> Thought:
        """While a game's own bots are being compiled, the search that suits any game stands in."""
        if not ready and table.play.state.timing:
            return Thought(None, self._reaction(table, seat))
        job, game = ("think", table.game.id) if ready else ("improvise", None)
        return await self._ask(job, table, seat, level, game=game)

    async def _ask(self, job: str, table: Table, seat: int, level: str, **queueing: Any) -> Thought:
        asked, keep = question(table, seat, level, secrets.randbits(62))
        answer = self.pool.run(job, asked, seconds=OVERRUN, urgent=bool(table.people()), **queueing)
        try:
            async with asyncio.timeout(PATIENCE):
                thought: Thought = await answer
        except TimeoutError:
            raise WorkerFault(f"{job} had no answer within {PATIENCE:g} s") from None
        keep(thought)
        return thought

    def _reaction(self, table: Table, seat: int) -> float:
        timed = table.play.state.timing
        return RandomBot(table.game, seat, self._random.getrandbits(32)).reaction() if timed else 0.0

    async def _compile_all(self) -> None:
        for game in catalog():
            with suppress(WorkerFault, TruhlaError):
                if self._compiler.alive:
                    await self._compiler.call("warm_up", (game,), WARM_UP_SECONDS, None)
        await self._compiler.stop()
