"""Game files, told apart by their content: our own JSON, and the formats that games declare."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Protocol, runtime_checkable

from truhla.core.errors import OptionError, RecordError, quoted
from truhla.core.parts import Part
from truhla.core.state import Json, State
from truhla.formats import json
from truhla.formats.decoding import decode
from truhla.records import Branch, Record
from truhla.registry import game_classes

__all__ = ["MOST_BYTES", "names_for", "read", "write"]

MOST_BYTES = 16_000_000


@runtime_checkable
class Format(Protocol):
    #: The id of the one game that its files hold, or None for any.
    GAME: str | None
    #: Its `recognises` may also say yes to another format's files, so it is asked last.
    LOOSE: bool
    #: Other programs' files that it cannot read, by their first bytes: the program, and how to export.
    UNREADABLE: Mapping[bytes, tuple[str, str]]

    def recognises(self, text: str) -> bool: ...

    def read(self, text: str, rules: str | None = None) -> Iterator[Record | RecordError]: ...

    def write(self, records: Iterable[Record]) -> str: ...


@runtime_checkable
class Annotating(Protocol):
    """A format whose variations a record keeps as text."""

    def branches_of(self, note: Json, line: Sequence[State], first: int) -> list[Branch]: ...


FORMATS: Part[Format] = Part("formats", Format)


def read(
    data: bytes, rules: str | None = None, encoding: str | None = None
) -> Iterator[Record | RecordError]:
    """Each game of a file: its record, or the error that spoils it. A file that is bad as a whole raises.

    `rules` names the preset, for files that do not say it. Without an `encoding`, that is guessed.
    """
    if len(data) > MOST_BYTES:
        raise RecordError(
            f"the file is larger than the limit of {MOST_BYTES // 1_000_000} MB",
            code="file_too_large",
            most=MOST_BYTES // 1_000_000,
        )
    for name, kind in _known().items():
        for start, (what, export) in kind.UNREADABLE.items():
            if data.startswith(start):
                message = f"this is {what}, which Truhla does not read: export it as .{name} with {export}"
                raise RecordError(message, code="foreign_format", format=name, export=export)
    text = decode(data, encoding)
    if not text.strip():
        raise RecordError("the file is empty", code="file_empty")
    for kind in _known().values():
        if kind.recognises(text):
            return kind.read(text, rules)
    raise RecordError(
        f"this is not a game file: Truhla reads the formats {', '.join(_known())}",
        code="file_unknown",
        formats=", ".join(_known()),
    )


def write(records: Iterable[Record], name: str) -> str:
    """The text of a file in the named format."""
    kind, records = _known()[checked_name(name)], list(records)
    for record in records:
        if kind.GAME not in (None, record["game"]):
            raise RecordError(
                f"{name} holds only {kind.GAME}, and this is {record['game']}",
                code="format_unfit",
                format=name,
            )
    return kind.write(records)


def names_for(game_id: str) -> tuple[str, ...]:
    """The formats that can hold a game."""
    return tuple(name for name, kind in _known().items() if kind.GAME in (None, game_id))


def checked_name(name: str) -> str:
    if name not in _known():
        raise OptionError(
            f"there is no format {quoted(name)}; the formats are {', '.join(_known())}",
            code="format_unfit",
            format=name,
        )
    return name


@cache
def _known() -> dict[str, Format]:
    """In the order in which they are tried: from the easiest to recognise to the loosest."""
    known: dict[str, Format] = {"json": json}
    for game in game_classes():
        for name in FORMATS.names(game):
            if name not in known and (kind := FORMATS.of(game, name)):
                known[name] = kind
    return dict(sorted(known.items(), key=lambda item: item[1].LOOSE))
