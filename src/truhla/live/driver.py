"""Carries out a table's agenda: waits for its moments, and asks its bots."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Protocol

from truhla.live.errors import as_refusal, log
from truhla.live.room import Room
from truhla.tables import agenda, moves
from truhla.tables.errors import Refusal
from truhla.tables.table import Table

RETRY = 1.0


class Minds(Protocol):
    async def decide(self, table: Table, seat: int, level: str) -> tuple[str | None, float]:
        """A bot's action, or None to wait, and its reaction time."""

    def quick(self, table: Table, seat: int) -> str:
        """A legal action that needs no thought."""


class Driver:
    def __init__(self, room: Room, minds: Minds, pace: float, seek: Callable[[], None] | None) -> None:
        """Where processes share a store, `seek` asks for the right to drive this table."""
        self.room = room
        self.entitled = seek is None
        self.wanted = False
        self._table = room.table
        self._minds = minds
        self._pace = pace
        self._seek = seek
        self._bots: dict[int, tuple[tuple[int, str], asyncio.Task[None]]] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._stirred = asyncio.Event()

    def update(self) -> None:
        """Make the plans fit the table as it is now."""
        room = self.room
        due = None if room.gone else agenda.due(self._table, room.attended)
        turns = {} if room.gone else agenda.bot_turns(self._table)
        wanted, self.wanted = self.wanted, due is not None or bool(turns)
        if not (self.wanted or wanted):
            return
        if not (wanted or self.entitled) and self._seek:
            self._seek()
        # Waking at every tick notices somebody's return to a table that was left.
        self._set_alarm(min(due - room.now(), agenda.TICK) if self.entitled and due is not None else None)
        self._set_bots(turns if self.entitled else {})

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        # A loop's timers count whole milliseconds, and may ring a little early.
        later = asyncio.get_running_loop().call_later
        self._alarm = None if seconds is None else later(max(0.0, seconds) + 0.002, self._ring)

    def _ring(self) -> None:
        self.room.submit(partial(agenda.proceed, self.room.attended), self._rung)

    def _rung(self, refusal: Refusal | None) -> None:
        if refusal and self.entitled and self.wanted:
            self._set_alarm(RETRY)
        else:
            self.update()

    def _set_bots(self, turns: dict[int, str]) -> None:
        """A bot keeps its plan while the question stands, whatever the others do meanwhile."""
        asked = self._table.asked
        for seat, (turn, task) in list(self._bots.items()):
            if turn != (asked, turns.get(seat)):
                task.cancel()
                del self._bots[seat]
        for seat, level in turns.items():
            if seat not in self._bots:
                self._bots[seat] = (asked, level), asyncio.create_task(self._play(seat, level))
        self._stirred.set()

    async def _play(self, seat: int, level: str) -> None:
        """Runs until `update` finds that the seat's turn, or the question, has passed."""
        while True:
            try:
                await (self._react if self._table.play.state.timing else self._take_turn)(seat, level)
            except Exception as error:
                if as_refusal(error).status >= 500 or not self._table.play.state.timing:
                    await asyncio.sleep(RETRY)
            await asyncio.sleep(0)

    async def _take_turn(self, seat: int, level: str) -> None:
        table, version = self._table, self._table.version
        due = agenda.turn_due(table, seat, level, self._pace)
        action, _ = await self._minds.decide(table, seat, level)
        await asyncio.sleep(due - self.room.now())
        await self._act(seat, action or self._minds.quick(table, seat), version)

    async def _react(self, seat: int, level: str) -> None:
        table, now = self._table, self.room.now
        await asyncio.sleep(agenda.race_opens(table, seat) - now())
        began, version, seen = now(), table.version, table.moved
        action, reaction = await self._minds.decide(table, seat, level)
        due = agenda.reaction_due(table, began, reaction, self._pace)
        await asyncio.sleep(max(due - now(), agenda.LEAST_REACTION))
        if action is not None:
            await self._act(seat, action, version)
        elif not await self._moves_on(seen) and agenda.must_act(table):
            await self._act(seat, self._minds.quick(table, seat), version)

    async def _moves_on(self, seen: int) -> bool:
        """Wait for the next step, but not for ever."""
        try:
            async with asyncio.timeout(agenda.patience(self._table, self._pace)):
                while self._table.moved == seen:
                    self._stirred.clear()
                    await self._stirred.wait()
        except TimeoutError:
            return False
        return True

    async def _act(self, seat: int, action: str, version: int) -> None:
        try:
            await self.room.perform(partial(moves.act_as_bot, seat, action, version))
        except Refusal as refusal:
            # Losing a race is ordinary. A rule's refusal on a bot's own turn is not.
            if refusal.status == 422 and not self._table.play.state.timing:
                log.warning("a bot's action in %s was refused: %s", self._table.game.id, refusal.code)
            raise
