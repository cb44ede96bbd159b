"""Records: the one format for saving, sharing and replaying a game."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NotRequired, TypedDict, TypeGuard, cast

from truhla.core.errors import IllegalAction, RecordError, TruhlaError, quoted
from truhla.core.game import Game
from truhla.core.options import Value
from truhla.core.state import CHANCE, ENDINGS, ResultJson, State
from truhla.registry import game_class

#: Format 2 adds the steps that broke the rules but stood. A record without one is written as format 1.
FORMAT = 2
MOST_STEPS = 500_000
_IRREGULAR = re.compile(r"[0-9]+! ")


class Branch(TypedDict):
    """Other steps from some moment of a game."""

    #: The earlier branch that it leaves, or None for the game itself, and after how many of that one's steps.
    parent: int | None
    step: int
    steps: list[str]
    notes: list[Any]


class Record(TypedDict):
    """docs/terminal.md describes each key. Readers keep any other keys as they are."""

    format: int
    game: str
    players: int
    rules: str
    options: dict[str, Value]
    steps: list[str]
    position: NotRequired[str]
    result: NotRequired[ResultJson]
    names: NotRequired[Sequence[str | None]]
    seats: NotRequired[list[str]]
    date: NotRequired[str]
    tags: NotRequired[dict[str, Any]]
    notes: NotRequired[list[Any]]
    branches: NotRequired[list[Branch]]
    #: What was odd in the file that it came from: each has a "code", a "message" and "details".
    warnings: NotRequired[list[dict[str, Any]]]
    dice: NotRequired[dict[str, Any]]


def record(game: Game, steps: Iterable[str | None], **extra: Any) -> Record:
    """A record of the steps, as `State.last` spells them. `extra` may add `names`, `position` and more.

    It spells out every option, so that a later change of a default cannot change its meaning.
    """
    setup = {"game": game.id, "players": game.players, "rules": game.rules, "options": dict(game.options)}
    taken = [step for step in steps if step]
    return cast(
        Record, {"format": 2 if any(map(_IRREGULAR.match, taken)) else 1, **setup, **extra, "steps": taken}
    )


def replay(record: Mapping[str, Any]) -> State:
    """The final state of a record. RecordError names the step and the cause."""
    return deque(states(record), maxlen=1)[0]


def states(record: Mapping[str, Any]) -> Iterator[State]:
    """A record's first state, and then the state after each step. The last has a table's ending, if any."""
    state = first_state(record)
    steps = record.get("steps")
    if not isinstance(steps, list | tuple):
        raise RecordError(
            'a record needs "steps", a list such as ["0 roll", "* 6"]', code="record_field", field="steps"
        )
    if len(steps) > MOST_STEPS:
        raise RecordError(
            f"the record has {len(steps):,} steps, and the limit is {MOST_STEPS:,}",
            code="record_too_long",
            most=MOST_STEPS,
        )
    for number, reached in enumerate(onward(state, steps)):
        yield reached if number < len(steps) else _ended(reached, record)


def onward(state: State, steps: Iterable[str], taken: int = 0) -> Iterator[State]:
    """A state to which `taken` steps have led, and then the state after each further step."""
    for number, step in enumerate(steps, taken + 1):
        yield state
        try:
            state = after_step(state, step)
        except (IllegalAction, RecordError) as error:
            raise RecordError(
                f"step {number} ({quoted(step)}): {error}",
                code="at_step",
                number=number,
                step=quoted(step),
                cause=error,
                game=state.game.id,
                rules=state.game.rules,
            ) from error
    yield state


def after_step(state: State, step: str) -> State:
    seat, action = split_step(step)
    return state.overruled(seat, action) if _IRREGULAR.match(step) else state.apply(seat, action)


def _ended(state: State, record: Mapping[str, Any]) -> State:
    result = record.get("result")
    if not isinstance(result, Mapping) or result.get("reason") not in ENDINGS:
        return state
    winners, scores, players = result.get("winners"), result.get("scores"), state.game.players
    if not (_numbers(winners) and _numbers(scores) and len(scores) == players):
        raise RecordError(
            'in a record, "result" has a list of "winners" and a score for each seat',
            code="record_field",
            field="result",
        )
    if len(set(winners) & set(range(players))) != len(winners):
        raise RecordError(
            f'the winners in "result" must be different seats from 0 to {players - 1}',
            code="record_field",
            field="result",
        )
    if not state.result:
        # A save from the terminal may have gone on past the end that the host once gave it.
        played_on = "seats" in record and result["reason"] == "ended" and tuple(scores) != state.standings()
        return state if played_on else state.end(winners, result["reason"], scores)
    # A fallen flag may be stored as a resignation. Any other end by the rules stands.
    if result["reason"] == "time" and (state.result.reason, list(state.result.winners)) == (
        "resignation",
        list(winners),
    ):
        return state.but(told=(), result=state.result._replace(reason="time"))
    return state


def _numbers(value: object) -> TypeGuard[Sequence[int]]:
    return isinstance(value, list | tuple) and all(type(each) is int for each in value)


def first_state(record: Mapping[str, Any]) -> State:
    if not isinstance(record, Mapping) or "game" not in record:
        raise RecordError(
            'a record is a JSON object with "game" and "steps"', code="record_field", field="game"
        )
    version = record.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise RecordError(f"{quoted(version)} is not a record format", code="record_field", field="format")
    if version > FORMAT:
        raise RecordError(
            f"the record has format {quoted(version)}, newer than our {FORMAT}: update Truhla",
            code="record_newer",
        )
    options, position = record.get("options"), record.get("position")
    if not isinstance(options, Mapping | None) or not isinstance(position, str | None):
        raise RecordError(
            'in a record, "options" is an object and "position" is a text',
            code="record_field",
            field="position" if isinstance(options, Mapping | None) else "options",
        )
    try:
        game = game_class(record["game"])(record.get("players"), record.get("rules"), options)
        return game.start() if position is None else game.position(position)
    except TruhlaError as error:
        raise RecordError.like(error) from error


def split_step(step: object) -> tuple[int, str]:
    """The actor and the action of a step.

    >>> split_step("2 move 12")
    (2, 'move 12')
    """
    match step.split(maxsplit=1) if isinstance(step, str) else None:
        case ["*", outcome]:
            return CHANCE, outcome
        case [seat, action] if seat.removesuffix("!").isdecimal() and len(seat) < 4:
            return int(seat.removesuffix("!")), action
    raise RecordError(
        'a step is a seat number or *, a space and an action, such as "0 roll"', code="step_malformed"
    )
