"""The routes of a table."""

from contextlib import suppress
from datetime import date
from functools import partial

from truhla.core.state import Json
from truhla.live.company import table_after
from truhla.live.room import Room
from truhla.pocket.box import Box
from truhla.tables import moves, seating, tokens
from truhla.tables.errors import Refusal
from truhla.tables.opening import Wish, new_table
from truhla.tables.shapes import Snapshot, TableRecord
from truhla.tables.snapshots import Viewer, following_parts, table_record
from truhla.tables.table import Command
from truhla.tables.thinking import Hint, worded


async def create(box: Box, body: Json) -> Json:
    token = tokens.new_id(box.hall.random)
    room = await box.hall.create(
        new_table(Wish.of(body), tokens.digest(token), box.hall.random, date.today())
    )
    await room.perform(moves.start)
    return {"id": room.table.id, "token": token}


async def next_table(box: Box, room: Room, body: Json) -> Json:
    return {"id": await table_after(box.hall, room, Wish.of(body))}


async def delete(box: Box, table_id: str) -> None:
    """A club counts the game first, since its result is read from the table's log."""
    with suppress(Refusal):  # one that is damaged can be deleted too
        if club := (await box.hall.room(table_id)).table.club:
            from truhla.pocket.clubs import clubs_of

            await clubs_of(box).settled(club, lambda _: None)
    await box.hall.delete(table_id)


def look(room: Room, viewer: Viewer, since: int | None = None) -> Snapshot:
    return room.snapshot(viewer, room.table.version if since is None else since)


def record(room: Room) -> TableRecord:
    return table_record(room.table)


def parts(room: Room, viewer: Viewer, prefix: str = "") -> Json:
    return {"parts": following_parts(room.table, viewer.token, prefix)}


async def take_seat(box: Box, room: Room, seat: int, name: str, nonce: str = "") -> Json:
    token = tokens.new_id(box.hall.random)
    await room.change(partial(seating.join, seat, name, tokens.digest(token), nonce, True))
    return {"token": token}


async def claim_seat(box: Box, room: Room, seat: int) -> Json:
    token, claim_id = tokens.new_id(box.hall.random), tokens.new_code(box.hall.random)
    await room.perform(partial(seating.claim, seat, claim_id, tokens.digest(token)))
    return {"id": claim_id, "token": token}


async def answer_claim(room: Room, viewer: Viewer, claim_id: str, approve: bool) -> Snapshot:
    return await _change(room, viewer, partial(seating.answer_claim, claim_id, approve, ()))


async def change_seat(room: Room, viewer: Viewer, seat: int, kind: str) -> Snapshot:
    return await _change(room, viewer, partial(seating.set_kind, seat, kind))


async def rename_player(room: Room, viewer: Viewer, seat: int, name: str) -> Snapshot:
    return await _change(room, viewer, partial(seating.rename, seat, name))


async def remove_player(room: Room, viewer: Viewer, seat: int) -> Snapshot:
    return await _change(room, viewer, partial(seating.remove, seat))


async def be_ready(room: Room, viewer: Viewer, nonce: str = "") -> Snapshot:
    return await _change(room, viewer, partial(seating.ready, viewer.token, nonce))


async def change_settings(room: Room, viewer: Viewer, settings: Json) -> Snapshot:
    return await _change(room, viewer, partial(seating.change_settings, settings))


async def act(
    room: Room, viewer: Viewer, action: str, version: int | None = None, key: str | None = None
) -> Snapshot:
    return await _change(room, viewer, partial(moves.act, viewer.token, action, version, key))


async def ask_takeback(room: Room, viewer: Viewer) -> Snapshot:
    return await _change(room, viewer, partial(moves.ask_takeback, viewer.token))


async def answer_takeback(room: Room, viewer: Viewer, accept: bool) -> Snapshot:
    return await _change(room, viewer, partial(moves.answer_takeback, viewer.token, accept))


async def skip(room: Room, viewer: Viewer) -> Snapshot:
    return await _change(room, viewer, moves.skip)


async def end_game(room: Room, viewer: Viewer, forfeit: int | None = None) -> Snapshot:
    return await _change(room, viewer, moves.end if forfeit is None else partial(moves.forfeit, forfeit))


async def hint(box: Box, room: Room, viewer: Viewer) -> Hint:
    table = room.table
    take = partial(moves.take_hint, viewer.token, table.version)
    take(table)
    thought = box.hall.minds.hint(table, table.seat_of[viewer.token])
    await room.perform(take)
    return worded(thought, table)


async def _change(room: Room, viewer: Viewer, command: Command) -> Snapshot:
    before = room.table.version
    await room.change(command)
    return look(room, viewer, before)
