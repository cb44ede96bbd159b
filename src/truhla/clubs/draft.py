"""A club is rows of JSON, each under a name and a number. A request reads the few that it needs.

What it changes is gathered in a draft. The caller stores all of a draft or none, and only if the club is
still at the version that was read. Otherwise the request is decided again.
"""

import json
from collections.abc import Collection, Sequence
from typing import Any, Protocol

from truhla.tables.entries import Opening
from truhla.tables.shapes import Report

LAST = 2**31 - 1


class Shelf(Protocol):
    """One club's rows, at one moment."""

    @property
    def key(self) -> str: ...

    @property
    def version(self) -> int:
        """0 if there is no such club."""

    def row(self, name: str, number: int) -> str | None: ...

    def rows(self, name: str, first: int, last: int, count: int) -> Sequence[tuple[int, str]]:
        """Up to `count` rows with numbers from `first` to `last`, the highest first."""

    def uncounted(self) -> Sequence[tuple[str, Report | None]]:
        """The club's tables whose games it has not counted, the newest first. A finished one has a report."""

    def kept(self, table_ids: Collection[str]) -> Collection[str]:
        """Those of some tables that have not been deleted."""


class Draft:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        #: Tables to create, and tables whose reports have been counted.
        self.opened: dict[str, Opening] = {}
        self.counted: list[str] = []
        self._read: dict[tuple[str, int], Any] = {}
        self._changed: set[tuple[str, int]] = set()

    @property
    def blank(self) -> bool:
        return not (self._changed or self.opened or self.counted)

    def get(self, name: str, number: int = 0) -> Any:
        if (name, number) not in self._read:
            self._read[name, number] = json.loads(self.shelf.row(name, number) or "null")
        return self._read[name, number]

    def put(self, name: str, value: Any, number: int = 0) -> None:
        """None deletes the row. The value is stored as it stands when the request ends."""
        self._read[name, number] = value
        self._changed.add((name, number))

    def edit(self, name: str) -> dict[str, Any]:
        """A row that holds an object, to be changed in place."""
        value: dict[str, Any] = self.get(name) or {}
        self.put(name, value)
        return value

    def newest(self, name: str, first: int = 1, last: int = LAST, count: int = LAST) -> dict[int, Any]:
        """Rows as they are stored, without this draft's changes."""
        return {number: json.loads(text) for number, text in self.shelf.rows(name, first, last, count)}

    def changes(self) -> list[tuple[str, int, str | None]]:
        values = ((place, self._read[place]) for place in sorted(self._changed))
        return [
            (name, number, None if value is None else json.dumps(value, separators=(",", ":")))
            for (name, number), value in values
        ]
