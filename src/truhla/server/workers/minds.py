"""Bots' decisions and hints for live tables. A table always gets an answer, and soon."""

import asyncio
import os
import secrets
from contextlib import suppress
from random import Random

from truhla.bots import compiles
from truhla.bots.base import RandomBot
from truhla.bots.reasons import ONLY
from truhla.core.errors import TruhlaError
from truhla.core.game import Game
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


def _needs_engine(game: Game, level: str) -> bool:
    return level == "expert" or (level.isdecimal() and compiles(type(game), level))


class Minds:
    def __init__(self) -> None:
        self.pool = Pool(min(8, max(2, (os.cpu_count() or 1) - 1)), MOST_WAITING, niceness=10)
        self.faults = 0
        self._random = Random()
        self._compiler = Worker(niceness=19)
        self._compiling: asyncio.Task[None] | None = None

    def expect(self, table: Table) -> None:
        """Get ready for a table's experts before they are asked."""
        experts = any(_needs_engine(table.game, seat.bot) for seat in table.seats if seat.bot)
        if experts and table.game.has_choices and not table.result and not self.pool.is_warm(table.game.id):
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
            able = await self._able(game, level, LOADING)
            state = table.play.state
            action, reaction, *_ = await self._ask("think", table, seat, able)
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

    async def hint(self, table: Table, seat: int, client: str) -> Thought:
        actions, game = table.play.state.actions(seat), table.game.id
        if len(actions) == 1:
            return Thought(actions[0], reason=ONLY)
        try:
            level = await self._able(table.game, "expert", LOADING / 2)
            return await self._ask("hint", table, seat, level, client=client)
        except WorkerFault as fault:
            log.warning("no hint in %s: %s", game, fault)
            raise Refusal(503, "no_hint", "The coach has no hint just now") from None

    async def _able(self, game: Game, level: str, within: float) -> str:
        """The level, or `hard` for one whose engine is not ready in time."""
        return level if not _needs_engine(game, level) or await self.pool.warmed(game.id, within) else "hard"

    async def _ask(self, job: str, table: Table, seat: int, level: str, client: str = "") -> Thought:
        asked, keep = question(table, seat, level, secrets.randbits(62))
        engine, urgent = table.game.id if _needs_engine(table.game, level) else None, bool(table.people())
        answer = self.pool.run(job, asked, seconds=OVERRUN, game=engine, urgent=urgent, client=client)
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
