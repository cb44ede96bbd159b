"""Append-only logs in the browser's database. Other tabs write to them too."""

import json
from collections.abc import Awaitable, Sequence
from typing import Any, Protocol, TypeVar

from truhla.tables.errors import Refusal

T = TypeVar("T")
#: A log's name, the entry's number from 1, and the entry.
Row = tuple[str, int, object]


class Logs(Protocol):
    """`web/pocket/logs.js`, with JSON texts for its lists."""

    def read(self, name: str, start: int) -> Awaitable[str]: ...

    def append(self, rows: str) -> Awaitable[bool]: ...

    def remove(self, name: str) -> Awaitable[None]: ...


class Store:
    def __init__(self, logs: Logs) -> None:
        #: The latest write did not succeed.
        self.failing = False
        self._logs = logs

    async def read(self, name: str, start: int = 1) -> list[Any]:
        entries: list[Any] = json.loads(await _explained(self._logs.read(name, start)))
        return entries

    async def append(self, rows: Sequence[Row]) -> bool:
        """All of the rows durably, or none: False if one is not the next of its log."""
        texts = [(name, number, json.dumps(entry, separators=(",", ":"))) for name, number, entry in rows]
        try:
            stored = await _explained(self._logs.append(json.dumps(texts)))
        except Refusal:
            self.failing = True
            raise
        self.failing = False
        return stored

    async def list_table(self, club: str, table_id: str, kept: bool) -> None:
        """A table is listed before it is stored, and struck off after it is deleted, so none is missed."""
        name = f"tables of {club}"
        while not await self.append([(name, len(await self.read(name)) + 1, {"id": table_id, "kept": kept})]):
            pass

    async def tables_of(self, club: str) -> list[str]:
        listed = {entry["id"]: entry["kept"] for entry in await self.read(f"tables of {club}")}
        return [table_id for table_id, kept in listed.items() if kept]

    async def delete(self, name: str) -> None:
        await _explained(self._logs.remove(name))


async def _explained(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:
        if getattr(error, "name", None) == "QuotaExceededError":
            raise Refusal(507, "storage_full", "This device has no room left for the games") from None
        raise Refusal(503, "storage_refused", "This browser does not let the games be stored") from None
