"""What a table does by itself: it starts, its bots play, and its time runs out."""

import asyncio
from collections.abc import Callable
from functools import partial
from time import monotonic

from truhla.server.errors import Refusal, as_refusal, log
from truhla.server.live.room import Room
from truhla.server.tables import moves, timers
from truhla.server.workers.minds import Minds

#: Seconds between two writings of a running clock: the most that a crash gives back to a player.
TICK = 5.0
RETRY = 1.0
#: The pace at which `Bot.reaction` is meant.
NATURAL_PACE = 0.9
#: Even with no pace, bots in a race must leave room for everything else.
LEAST_REACTION = 0.01
#: With hidden cards these levels always take this long, or the time would tell how hard the choice was.
THINKING = {"hard": 0.7, "expert": 1.2}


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
        self._arrangement = 0
        self._automatic = True

    def update(self) -> None:
        """Make the plans fit the table as it is now."""
        table = self._table
        if self._arrangement != table.arrangement:
            self._arrangement = table.arrangement
            bots = any(seat.bot for seat in table.seats)
            self._automatic = bots or table.status == "lobby" or bool(table.clocks)
        if not (self._automatic or self._alarm or self._bots or table.play.state.timing):
            return
        due = None if self.room.gone else self._due()
        playing = table.status == "playing" and not self.room.gone
        turns = {seat: level for seat in table.actors if playing and (level := table.seats[seat].bot)}
        wanted, self.wanted = self.wanted, due is not None or bool(turns)
        if self.wanted and not wanted and not self.entitled and self._seek:
            self._seek()
        self._set_alarm(due if self.entitled else None)
        self._set_bots(turns if self.entitled else {})

    def _due(self) -> float | None:
        table = self._table
        if table.status == "lobby":
            return 0.0 if all(seat.bot or seat.ready for seat in table.seats) else None
        moments = [deadline[0]] if (deadline := timers.deadline(table)) else []
        if (seat := table.on_the_clock) is not None:
            moments.append(table.entered_at + min(TICK, table.clocks[seat]))
        return min(moments, default=None)

    def _set_alarm(self, due: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        # A loop's timers count whole milliseconds, and may ring a little early.
        later = asyncio.get_running_loop().call_later
        self._alarm = None if due is None else later(max(0.0, due - monotonic()) + 0.002, self._ring)

    def _ring(self) -> None:
        command = moves.start if self._table.status == "lobby" else moves.keep_time
        self.room.submit(command, self._rung)

    def _rung(self, refusal: Refusal | None) -> None:
        if refusal and self.entitled and not self.room.gone:
            self._set_alarm(monotonic() + RETRY)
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
        pause = timers.bot_pause(table, seat, self._pace)
        if pause and table.game.hidden and table.game.has_choices:
            pause = max(pause, THINKING.get(level, 0.0))
        due = table.moved_at + pause
        action, _ = await self._minds.decide(table, seat, level)
        await asyncio.sleep(due - monotonic())
        await self._act(seat, action or self._minds.quick(table, seat), version)

    async def _react(self, seat: int, level: str) -> None:
        table = self._table
        await asyncio.sleep(max(timers.countdown_ends(table), timers.rest_ends(table, seat)) - monotonic())
        began, version, seen = monotonic(), table.version, table.moved
        action, reaction = await self._minds.decide(table, seat, level)
        pace = timers.PACE[table.settings.pace] * self._pace / NATURAL_PACE
        await asyncio.sleep(max(began + reaction * pace - monotonic(), LEAST_REACTION))
        if action is not None:
            await self._act(seat, action, version)
        elif not await self._moves_on(seen, patience=max(3 * pace, 0.2)):
            timing, people = table.play.state.timing, set(table.people())
            if timing and (timing.fallback or not people & set(table.actors)):
                await self._act(seat, self._minds.quick(table, seat), version)

    async def _moves_on(self, seen: int, patience: float) -> bool:
        """Wait for the next step. A bot that waits is asked again in the end, so that no table hangs."""
        try:
            async with asyncio.timeout(patience):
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
