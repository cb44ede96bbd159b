"""Bots and hints, thought out on the worker's one thread."""

import asyncio
from collections.abc import Callable
from random import Random

from truhla import bots
from truhla.live.errors import as_refusal
from truhla.tables import thinking
from truhla.tables.agenda import quick_action
from truhla.tables.table import Table
from truhla.tables.thinking import Question, Thought


class Minds:
    def __init__(self) -> None:
        self._random = Random()

    async def decide(self, table: Table, seat: int, level: str) -> tuple[str | None, float]:
        """A bot's action, or None to wait, and its reaction time. A bot that fails does not stop the game."""
        await asyncio.sleep(0)  # what people have asked goes first
        state = table.play.state
        actions = state.actions(seat)
        if len(actions) == 1 and not state.timing:
            return actions[0], 0.0
        try:
            action, reaction = self._ask(thinking.think, table, seat, level)[:2]
            if action in (*actions, *state.courtesies(seat)) or (action is None and state.timing):
                return action, reaction
        except Exception as error:
            as_refusal(error)  # logged
        return self.quick(table, seat), 0.0

    def quick(self, table: Table, seat: int) -> str:
        return quick_action(table, seat, self._random)

    def hint(self, table: Table, seat: int) -> Thought:
        return self._ask(thinking.hint, table, seat, "expert")

    def _ask(self, job: Callable[[Question], Thought], table: Table, seat: int, level: str) -> Thought:
        """The strongest level that can run here plays for one that cannot."""
        able = ("random", *bots.steps(table.game), *bots.levels(table.game))
        level = level if level in able else able[-1]
        asked, keep = thinking.question(table, seat, level, self._random.getrandbits(62))
        keep(thought := job(asked))
        return thought
