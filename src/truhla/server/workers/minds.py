"""Bots' decisions and hints for live tables. A table always gets an answer, and soon."""

import asyncio
import os
import secrets
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any

from truhla.bots.base import RandomBot
from truhla.core.errors import TruhlaError
from truhla.core.observation import Observation
from truhla.games import catalog
from truhla.server.errors import Refusal, log
from truhla.server.tables.table import Table
from truhla.server.workers.pool import WARM_UP_SECONDS, Pool
from truhla.server.workers.process import Worker, WorkerFault

#: A worker that thinks longer than this is stopped.
OVERRUN = 8.0
#: The longest that a table waits for a bot, the queue included.
PATIENCE = 12.0
#: Loading compiled code takes less than this. Compiling takes more, and nobody waits for it.
LOADING = 6.0
MOST_WAITING = 256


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
            action, reaction = await self._ask("think", table, seat, level)
            if action in (*actions, *state.courtesies(seat)) or (action is None and state.timing):
                return action, reaction
            cause = "think chose an action that is not legal"
        except WorkerFault as fault:
            cause = str(fault)
        except Refusal as refusal:
            cause = "" if refusal.code == "warming_up" else "too much work is waiting"
        except TruhlaError:
            cause = "think broke a rule"
        if cause:
            self.faults += 1
            log.warning("the %s bot of %s was replaced for one move: %s", level, game.id, cause)
        return self.quick(table, seat), self._reaction(table, seat)

    def quick(self, table: Table, seat: int) -> str:
        """A legal action that needs no thought."""
        state = table.play.state
        actions, timing = state.actions(seat), state.timing
        if timing and timing.fallback and timing.fallback in actions:
            return timing.fallback
        races = [action for action in actions if timing and action.split()[0] in timing.races]
        return self._random.choice(races or actions)

    async def hint(self, table: Table, seat: int) -> str:
        actions = table.play.state.actions(seat)
        try:
            action: str = actions[0] if len(actions) == 1 else await self._ask("hint", table, seat)
        except WorkerFault as fault:
            log.warning("no hint in %s: %s", table.game.id, fault)
            raise Refusal(503, "no_hint", "The coach has no hint just now") from None
        return action

    async def _ask(self, job: str, table: Table, seat: int, *arguments: str) -> Any:
        game, play = table.game.id, table.play
        seen = Observation.of(play.state, seat), play.events(seat, 0)
        seed, awaited = secrets.randbits(62), bool(table.people())
        answer = self.pool.run(job, *seen, *arguments, seed, seconds=OVERRUN, game=game, urgent=awaited)
        cold = not self.pool.is_warm(game)
        patience = self.pool.warming.get(game, monotonic()) + LOADING - monotonic() if cold else PATIENCE
        try:
            await asyncio.wait([answer], timeout=max(0.0, patience))
            if cold and self.pool.is_warm(game):
                await asyncio.wait([answer], timeout=PATIENCE)
            if answer.done():
                return answer.result()
        finally:
            answer.cancel()
        if not self.pool.is_warm(game):
            raise Refusal(503, "warming_up", "The coach is still getting ready: try again in a minute")
        raise WorkerFault(f"{job} had no answer within {PATIENCE:g} s")

    def _reaction(self, table: Table, seat: int) -> float:
        timed = table.play.state.timing
        return RandomBot(table.game, seat, self._random.getrandbits(32)).reaction() if timed else 0.0

    async def _compile_all(self) -> None:
        for game in catalog():
            with suppress(WorkerFault, TruhlaError):
                if self._compiler.alive:
                    await self._compiler.call("warm_up", (game,), WARM_UP_SECONDS, None)
        await self._compiler.stop()
