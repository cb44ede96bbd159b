"""Reading and writing the files that commands are given."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from truhla import formats
from truhla.core.errors import RecordError, TruhlaError
from truhla.records import Record


def read_records(path: Path | str, rules: str | None = None) -> Iterator[Record | RecordError]:
    """Each game of a file in any format: its record, or the error that spoils it. "-" is standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else Path(path).open("rb") as file:
            data = file.read(formats.MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot read {path}: {reason(error)}") from error
    return formats.read(data, rules)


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
