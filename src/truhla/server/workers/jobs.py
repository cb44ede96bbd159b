"""What a worker can be asked. Answers for the page are JSON already, to spare the event loop."""

from collections.abc import Callable

import orjson

from truhla import bots, formats, records
from truhla.bots import coach, generic
from truhla.core import fairness
from truhla.core.errors import RecordError, TruhlaError
from truhla.core.state import CHANCE, Json
from truhla.records import Record
from truhla.registry import game_class
from truhla.tables.thinking import Question, Thought
from truhla.tables.thinking import hint as hint
from truhla.tables.thinking import think as think

MOST_GAMES = 5000


def warm_up(game_id: str) -> None:
    bots.warm_up(game_class(game_id))


def improvise(asked: Question) -> Thought:
    """As `think`, by a bot that needs nothing compiled."""
    seen, level = asked.observation, "hard" if asked.level == "expert" else asked.level
    return Thought(generic.LEVELS[level](seen.game, seen.seat, asked.seed).act(seen))


def review(record: Record, report: Callable[[int, int], None]) -> bytes:
    return orjson.dumps(coach.review(record, report), option=orjson.OPT_SERIALIZE_NUMPY)


def read_file(data: bytes, rules: str | None) -> bytes:
    found: list[Record] = []
    errors: list[str] = []
    for game in formats.read(data, rules):
        if len(found) + len(errors) == MOST_GAMES:
            errors.append(f"only the first {MOST_GAMES:,} games of the file were read")
            break
        if isinstance(game, RecordError):
            errors.append(str(game))
        else:
            found.append(game)
    return _json({"records": found, "errors": errors})


def convert(record: Record, name: str) -> bytes:
    """The formats are given the record as reading a file would give it: checked, and spelled out."""
    checked = next(formats.read(orjson.dumps(record)))
    if isinstance(checked, RecordError):
        raise checked
    return _json({"text": formats.write([checked], name)})


def verify(record: Record) -> bytes:
    return _json(fairness.verify(record.get("dice"), records.states(record))._asdict())


def frames(record: Record, start: int, count: int) -> bytes:
    """A frame wherever a player is to act, and at the end."""
    game = records.first_state(record).game
    chosen: list[Json] = []
    total = 0
    steps: list[str] = []
    events: list[Json] = []
    for number, state in enumerate(records.states(record)):
        steps += [state.last] if number and state.last else []
        events += state.events(None)
        by_chance = state.actors == (CHANCE,)
        if by_chance and number < len(record["steps"]):
            continue
        if start <= total < start + count:
            frame = {"step": number, "steps": steps, "view": state.open_view(), "events": events}
            ending = {
                "result": state.result and state.result._asdict(),
                "ranking": state.result and state.ranking(),
            }
            chosen.append(frame | {"actors": () if by_chance else state.actors} | ending)
        total, steps, events = total + 1, [], []
    setup = {"players": game.players, "rules": game.rules, "options": dict(game.options)}
    return _json({"total": total, **setup, "frames": chosen})


def _json(answer: Json) -> bytes:
    try:
        return orjson.dumps(answer)
    except orjson.JSONEncodeError as error:
        raise TruhlaError(f"the record holds something that JSON cannot: {error}") from None
