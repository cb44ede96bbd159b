"""Taking in the file of all games that a pocket edition exports. Nothing that is here is overwritten."""

import json
from typing import Any, TypedDict

from truhla.core.state import Json
from truhla.formats.decoding import decode
from truhla.pocket.box import Box
from truhla.pocket.store import Row
from truhla.tables import tokens
from truhla.tables.errors import Refusal

FORMAT = 1
#: The key under which the page keeps its list of tables.
VISITS = "pocket.tables"


class Imported(TypedDict):
    #: For the page to join with what it keeps.
    kept: Json
    games: int
    #: Logs other than a table's that went on differently here, and stay as they are.
    clashes: int


async def take_in(box: Box, data: bytes) -> Imported:
    """A game that went on differently on the two devices is kept both ways."""
    logs, kept = _read(data)
    visits = {visit["id"]: visit for visit in kept.get(VISITS, ())}
    rows: list[Row] = []
    games = clashes = 0
    for name, entries in logs.items():
        own, is_table = await box.store.read(name), bool(tokens.REAL_ID.fullmatch(name))
        if own[: len(entries)] != entries[: len(own)]:
            if not is_table:
                clashes += 1
                continue
            visit, name = visits.get(name, {}), tokens.derived(name, json.dumps(entries))
            visit["id"], own = name, await box.store.read(name)
        rows += [(name, number + 1, entries[number]) for number in range(len(own), len(entries))]
        games += is_table and len(entries) > len(own)
    if not await box.store.append(rows):
        return await take_in(box, data)  # another tab has just written
    return {"kept": kept, "games": games, "clashes": clashes}


def _read(data: bytes) -> tuple[dict[str, list[Any]], Json]:
    match _parsed(data):
        case {"truhla_pocket": int(version)} if version > FORMAT:
            raise Refusal(422, "archive_too_new", "This file comes from a newer Truhla")
        case {"truhla_pocket": 1, "logs": dict(logs), "kept": dict(kept)} if _is_sound(logs, kept):
            return logs, kept
    raise Refusal(422, "not_an_archive", "This is not a whole file of exported games")


def _parsed(data: bytes) -> object:
    try:
        try:
            return json.loads(data)
        except UnicodeDecodeError:
            return json.loads(decode(data))
    except (ValueError, RecursionError):
        return None


def _is_sound(logs: Json, kept: Json) -> bool:
    visits = kept.get(VISITS, [])
    return (
        all(isinstance(log, list) and all(isinstance(entry, dict) for entry in log) for log in logs.values())
        and isinstance(visits, list)
        and all(map(_is_visit, visits))
    )


def _is_visit(visit: object) -> bool:
    match visit:
        case {"id": str(), "game": str(), "tokens": list(), "names": list(), "over": bool(), "seen": int()}:
            return True
    return False
