"""Saving a game, without ever writing over a file that holds something else."""

import json
import os
from itertools import count
from pathlib import Path

from truhla import formats
from truhla.cli.files import write_file
from truhla.records import Record


class Saves:
    def __init__(self) -> None:
        #: The file that this game lives in, and what we know it to hold.
        self.path: Path | None = None
        self.text = ""

    def adopt(self, path: Path, record: Record) -> None:
        """Go on in the file that a game was resumed from, if nothing but such a save is in it."""
        text = formats.write([record], "json")
        if holds(path, text):
            self.path, self.text = path, text

    def save(self, record: Record, wanted: Path | None = None) -> Path:
        """Write to the wanted file, else to the game's own, else under a new name in this folder."""
        text = formats.write([record], "json")
        own = self.path if self.path and holds(self.path, self.text) else None
        path = wanted or own or unused_name(record["game"])
        write_file(path, text, replace=own is not None and path.absolute() == own.absolute())
        self.path, self.text = path, text
        return path


def holds(path: Path, text: str) -> bool:
    try:
        is_small = path.is_file() and path.stat().st_size <= formats.MOST_BYTES
        return is_small and bool(json.loads(path.read_bytes()) == json.loads(text))
    except (OSError, ValueError):
        return False


def unused_name(stem: str) -> Path:
    names = (Path(f"{stem}.json" if number == 1 else f"{stem}-{number}.json") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
