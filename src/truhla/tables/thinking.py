"""Asking a bot for a move or a hint. The thinking needs no table, so it can be done in another process."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

from truhla import bots
from truhla.bots.base import Bot, Remembering
from truhla.bots.reasons import UNKNOWN, Explained, Reason, explain, why
from truhla.core.observation import Observation
from truhla.tables.table import Table


class Question(NamedTuple):
    observation: Observation
    level: str
    seed: int
    #: What the bot made of earlier events. The observation then has only those since.
    memory: object


class Thought(NamedTuple):
    #: None waits for the next step.
    action: str | None
    reaction: float = 0.0
    memory: object = None
    reason: Reason = UNKNOWN


class Hint(TypedDict):
    action: str | None
    reason: Explained


def question(table: Table, seat: int, level: str, seed: int) -> tuple[Question, Callable[[Thought], None]]:
    """What to ask, and what to do with the answer so that the next question is no longer than this one."""
    play = table.play
    memories, shown = play.memories, len(play.shown)
    memory, read = memories.get((seat, level), (None, 0))

    def keep(thought: Thought) -> None:
        if thought.memory is not None:
            memories[seat, level] = thought.memory, shown

    return Question(Observation.of(play.state, seat, play.game_events(seat, read)), level, seed, memory), keep


def think(asked: Question) -> Thought:
    bot = _bot(asked)
    reaction = float(bot.reaction())
    return Thought(bot.act(asked.observation), reaction, _memory(bot, asked))


def hint(asked: Question) -> Thought:
    bot = _bot(asked)
    action, memory = bot.suggest(asked.observation), _memory(bot, asked)
    return Thought(action, memory=memory, reason=why(asked.observation, action, memory))


def worded(thought: Thought, table: Table) -> Hint:
    names = [(player and player["name"]) or "" for player in table.players()]
    return {"action": thought.action, "reason": explain(table.game, thought.reason, names)}


def _bot(asked: Question) -> Bot:
    seen = asked.observation
    bot = bots.create(seen.game, asked.level, seen.seat, asked.seed)
    if isinstance(bot, Remembering) and asked.memory is not None:
        bot.resume(asked.memory, seen.events)
    return bot


def _memory(bot: Bot, asked: Question) -> object:
    return bot.recall(asked.observation.events) if isinstance(bot, Remembering) else None
