"""Truhla's own records: one in a file, one a line, or a list of them."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from truhla.core.errors import RecordError
from truhla.formats.limits import require_within
from truhla.records import Record, record, states

GAME: str | None = None
LOOSE = False
UNREADABLE: Mapping[bytes, tuple[str, str]] = {}
MOST_BROKEN = 100
MOST_RECORDS = 100_000
MOST_BRACKETS = 1_000_000

#: What a record may carry besides its game and steps, and what each must be.
EXTRAS = {"names": (list, "a list of texts"), "tags": (dict, "an object"), "date": (str, "a text")}

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"\s*")
_LINE_THAT_OPENS_A_RECORD = re.compile(r"^\{", re.MULTILINE)


def recognises(text: str) -> bool:
    """PDN may open with a brace or a bracket too, but then with a comment's words or a tag's name."""
    return bool(
        re.match(r"""\s*(\[\s*[\]\[{"\d]|\{\s*(\}|\Z|["'“][^\n{}]*?(:|\Z)|\w+\s*:\s*["'\d]))""", text)
    )


def read(text: str, rules: str | None = None) -> Iterator[Record | RecordError]:
    require_within(text.count("[") + text.count("{"), MOST_BRACKETS, "lists and objects")
    found = list(islice(_values(text), MOST_RECORDS + 1))
    require_within(len(found), MOST_RECORDS, "records")
    if not any(
        isinstance(value, RecordError) or (isinstance(value, dict) and "game" in value) for value in found
    ):
        raise RecordError(
            'the file holds no game: a record is a JSON object with "game" and "steps"', code="file_no_game"
        )
    for number, value in enumerate(found, 1):
        try:
            if isinstance(value, RecordError):
                raise value
            yield _standard(value, rules)
        except RecordError as error:
            joint = "," if str(error).startswith(("step ", "line ")) else ":"
            numbered = RecordError(
                f"game {number}{joint} {error}", code="in_game", number=number, cause=error
            )
            yield numbered if len(found) > 1 else error


def write(records: Iterable[Record]) -> str:
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records)


def _values(text: str) -> Iterator[Any]:
    """The JSON values that follow one another in the text. After a broken one, it goes on at the next."""
    at, broken = 0, 0
    while (at := _after_space(text, at)) < len(text):
        try:
            value, at = _DECODER.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            broken += 1
            if broken > MOST_BROKEN:
                raise RecordError(
                    f"more than {MOST_BROKEN} records are broken JSON", code="file_broken", most=MOST_BROKEN
                ) from error
            yield _fault(error, text.count("\n", 0, at) + 1)
            following = _LINE_THAT_OPENS_A_RECORD.search(text, at + 1)
            at = following.start() if following else len(text)
        else:
            yield from value if isinstance(value, list) else [value]


def _after_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _fault(error: Exception, first_line: int) -> RecordError:
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        if error.pos >= len(error.doc.rstrip()):
            cause = "the file ends in the middle of a record"
        message = f"line {error.lineno}, column {error.colno}: broken JSON: {cause[0].lower()}{cause[1:]}"
        return RecordError(message, code="broken_json", line=error.lineno)
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else "a number is too long"
    return RecordError(f"line {first_line}: broken JSON: {cause}", code="broken_json", line=first_line)


def _standard(value: Any, rules: str | None) -> Record:
    """The record with every step checked and in its standard spelling, and every option spelled out."""
    if isinstance(value, dict) and value.get("rules") is None:
        value = {**value, "rules": rules}
    played = states(value)
    game = next(played).game
    known = record(game, (state.last for state in played))
    extras = {key: item for key, item in value.items() if key not in known and item is not None}
    for key, (kind, description) in EXTRAS.items():
        if not isinstance(extras.get(key, kind()), kind):
            raise RecordError(f'in a record, "{key}" is {description}', code="record_field", field=key)
    if not all(isinstance(name, str | None) for name in extras.get("names", ())):
        raise RecordError('in a record, "names" is a list of texts', code="record_field", field="names")
    try:
        json.dumps(extras, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise RecordError(
            "the record holds a number or a character that JSON does not allow", code="record_value"
        ) from error
    return record(game, known["steps"], **extras)
