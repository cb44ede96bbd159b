"""Records: the one format for saving, sharing and replaying a game."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from truhla.core.errors import IllegalAction, RecordError, TruhlaError, quoted
from truhla.core.game import Game
from truhla.core.state import CHANCE, State
from truhla.games import game_class

FORMAT = 1
MOST_STEPS = 500_000

Record = dict[str, Any]


def record(game: Game, steps: Iterable[str | None], **extra: Any) -> Record:
    """A record of the steps, as `State.last` spells them. `extra` may add `names`, `position` and more.

    It spells out every option, so that a later change of a default cannot change its meaning.
    """
    return {
        "format": FORMAT,
        "game": game.id,
        "players": game.players,
        "rules": game.rules,
        "options": dict(game.options),
        **extra,
        "steps": [step for step in steps if step],
    }


def replay(record: Mapping[str, Any]) -> State:
    """The final state of a record. RecordError names the step and the cause."""
    return deque(states(record), maxlen=1)[0]


def states(record: Mapping[str, Any]) -> Iterator[State]:
    """A record's first state, and then the state after each step."""
    state = first_state(record)
    steps = record.get("steps")
    if not isinstance(steps, list | tuple):
        raise RecordError('a record needs "steps", a list such as ["0 roll", "* 6"]')
    if len(steps) > MOST_STEPS:
        raise RecordError(f"the record has {len(steps):,} steps, and the limit is {MOST_STEPS:,}")
    yield state
    for number, step in enumerate(steps, 1):
        try:
            state = state.apply(*split_step(step))
        except (IllegalAction, RecordError) as error:
            raise RecordError(f"step {number} ({quoted(step)}): {error}") from error
        yield state


def first_state(record: Mapping[str, Any]) -> State:
    if not isinstance(record, Mapping) or "game" not in record:
        raise RecordError('a record is a JSON object with "game" and "steps"')
    version = record.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise RecordError(f"{quoted(version)} is not a record format")
    if version > FORMAT:
        raise RecordError(f"the record has format {quoted(version)}, newer than our {FORMAT}: update Truhla")
    options, position = record.get("options"), record.get("position")
    if not isinstance(options, Mapping | None) or not isinstance(position, str | None):
        raise RecordError('in a record, "options" is an object and "position" is a text')
    try:
        game = game_class(record["game"])(record.get("players"), record.get("rules"), options)
        return game.start() if position is None else game.position(position)
    except TruhlaError as error:
        raise RecordError(str(error)) from error


def split_step(step: object) -> tuple[int, str]:
    """The actor and the action of a step.

    >>> split_step("2 move 12")
    (2, 'move 12')
    """
    match step.split(maxsplit=1) if isinstance(step, str) else None:
        case ["*", outcome]:
            return CHANCE, outcome
        case [seat, action] if seat.isdecimal() and len(seat) < 4:
            return int(seat), action
    raise RecordError('a step is a seat number or *, a space and an action, such as "0 roll"')
