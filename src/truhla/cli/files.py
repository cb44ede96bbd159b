"""Reading and writing the files that commands are given."""

import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

import typer

from truhla import formats
from truhla.cli.progress import progress
from truhla.core.errors import RecordError, TruhlaError
from truhla.records import Record
from truhla.terminal.output import BAD_INPUT, complain

T = TypeVar("T")


def read_records(path: Path | str, rules: str | None, encoding: str | None) -> Iterator[Record | RecordError]:
    """Each game of a file in any format: its record, or the error that spoils it. "-" is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else Path(path).open("rb") as file:
            data = file.read(formats.MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot read {path}: {reason(error)}") from error
    return formats.read(data, rules, encoding)


def read_only_record(path: Path, rules: str | None, encoding: str | None) -> Record:
    """The one game of a file."""
    games = list(islice(read_records(path, rules, encoding), 2))
    if len(games) != 1:
        raise RecordError(f"{path} must hold one game: take it out with `truhla convert --game N --to json`")
    if isinstance(games[0], RecordError):
        raise games[0]
    warn_of(games[0])
    return games[0]


def warn_of(record: Record) -> None:
    warnings = record.get("warnings")
    # A record may have come with anything under this key.
    for warning in warnings if isinstance(warnings, list) else ():
        if isinstance(warning, dict) and "message" in warning:
            complain(f"warning: {warning['message']}")


class GoodGames:
    """A file's games with their numbers, read as they are wanted.

    A bad one is reported, and fails the command at the end.
    """

    def __init__(self, path: Path, rules: str | None, encoding: str | None, only: int | None) -> None:
        games = enumerate(read_records(path, rules, encoding), 1)
        if only is None:
            first = list(islice(games, 2))
        else:
            first = list(deque(_counted(islice(games, only if only > 0 else None)), maxlen=1))
        if not first:
            raise RecordError(f"{path} holds no game")
        if only not in (None, first[0][0]):
            raise RecordError(f"--game must be 1 to {first[0][0]} for {path}, not {only}")
        self.single = len(first) == 1
        self.games = iter(first) if self.single else chain(first, games)
        self.spoiled = False

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        for number, game in self.games:
            if isinstance(game, RecordError):
                self.reject(game)
            else:
                warn_of(game)
                yield number, game

    def counted(self) -> Iterator[tuple[int, Record]]:
        """The same, while the terminal shows how many have been read."""
        return iter(self) if self.single else _counted(iter(self))

    def reject(self, cause: object) -> None:
        complain(cause)
        self.spoiled = True

    def finish(self) -> None:
        if self.spoiled:
            raise typer.Exit(BAD_INPUT)


def _counted(games: Iterator[tuple[int, T]]) -> Iterator[tuple[int, T]]:
    with progress("Reading game", counting=True) as report:
        for number, game in games:
            report(number, 0)
            yield number, game


def write_file(path: Path, text: str, *, replace: bool = False) -> None:
    """Write a new file or, with `replace`, swap an old one for it in one step, so that a crash loses none."""
    try:
        if replace and path.is_file():
            _swap(path.resolve(), text)
        else:
            _create(path, text)
    except FileExistsError as error:
        raise TruhlaError(f"{path} already exists: choose another name") from error
    except OSError as error:
        raise TruhlaError(f"cannot write {path}: {reason(error)}") from error


def _create(path: Path, text: str) -> None:
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink()
        raise


def _swap(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    _create(draft, text)
    draft.replace(path)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
