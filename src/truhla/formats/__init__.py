"""Game files, told apart by their content.

A format is a module with `GAME` (the id of the one game that it holds, or None), `recognises(text)`,
`read(text, rules)` and `write(records)`.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType

from truhla.core.errors import OptionError, RecordError, quoted
from truhla.formats.decoding import decode
from truhla.records import Record

__all__ = ["MOST_BYTES", "names_for", "read", "write"]

MOST_BYTES = 16_000_000

#: From the easiest to recognise to the loosest.
NAMES = ("json", "mat", "pdn")


def read(data: bytes, rules: str | None = None) -> Iterator[Record | RecordError]:
    """Each game of a file: its record, or the error that spoils it. A file that is bad as a whole raises.

    `rules` names the preset, for files that do not say it.
    """
    if len(data) > MOST_BYTES:
        raise RecordError(f"the file is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    text = decode(data)
    if not text.strip():
        raise RecordError("the file is empty")
    for name in NAMES:
        if _module(name).recognises(text):
            games: Iterator[Record | RecordError] = _module(name).read(text, rules)
            return games
    raise RecordError("this is not a game file: Truhla reads its own JSON records, PDN and Jellyfish .mat")


def write(records: Iterable[Record], name: str) -> str:
    """The text of a file in the named format."""
    records = list(records)
    for record in records:
        _require_fit(record, name)
    text: str = _module(name).write(records)
    return text


def names_for(game_id: str) -> tuple[str, ...]:
    """The formats that can hold a game."""
    return tuple(name for name in NAMES if _module(name).GAME in (None, game_id))


def _require_fit(record: Record, name: str) -> None:
    if (held := _module(name).GAME) not in (None, record["game"]):
        raise RecordError(f"{name} holds only {held}, and this is {record['game']}")


def checked_name(name: str) -> str:
    if name not in NAMES:
        raise OptionError(f"there is no format {quoted(name)}; the formats are {', '.join(NAMES)}")
    return name


def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{checked_name(name)}")
