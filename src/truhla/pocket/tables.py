"""The routes of a table. Whoever holds the device is its host, so tokens only tell the seats apart."""

from datetime import date
from functools import partial

from truhla.core.state import Json
from truhla.live.company import table_after
from truhla.live.room import Room
from truhla.pocket.box import Box
from truhla.tables import moves, seating, tokens
from truhla.tables.opening import Wish, new_table
from truhla.tables.players import level_of
from truhla.tables.shapes import Snapshot, TableRecord
from truhla.tables.snapshots import Viewer, following_parts, table_record
from truhla.tables.table import Command
from truhla.tables.thinking import Hint, worded


async def create(box: Box, body: Json) -> Json:
    token = tokens.new_id(box.hall.random)
    room = await box.hall.create(new_table(_wish(body), tokens.digest(token), box.hall.random, date.today()))
    await room.perform(moves.start)
    return {"id": room.table.id, "token": token}


async def next_table(box: Box, room: Room, body: Json) -> Json:
    return {"id": await table_after(box.hall, room, _wish(body))}


async def delete(box: Box, table_id: str) -> Json:
    await box.hall.delete(table_id)
    return {}


def look(room: Room, token: str | None, since: int | None = None) -> Snapshot:
    viewer = Viewer(_held(token), (tokens.digest(token),) if token else (), owner=True)
    return room.snapshot(viewer, room.table.version if since is None else since)


def record(room: Room) -> TableRecord:
    return table_record(room.table)


def parts(room: Room, token: str | None, prefix: str = "") -> Json:
    return {"parts": following_parts(room.table, _held(token), prefix)}


async def take_seat(box: Box, room: Room, seat: int, name: str, nonce: str = "") -> Json:
    token = tokens.new_id(box.hall.random)
    await room.change(partial(seating.join, seat, name, tokens.digest(token), nonce, True))
    return {"token": token}


async def claim_seat(box: Box, room: Room, seat: int) -> Json:
    token, claim_id = tokens.new_id(box.hall.random), tokens.new_code(box.hall.random)
    await room.perform(partial(seating.claim, seat, claim_id, tokens.digest(token)))
    return {"id": claim_id, "token": token}


async def answer_claim(room: Room, token: str | None, claim_id: str, approve: bool) -> Snapshot:
    return await _change(room, token, partial(seating.answer_claim, claim_id, approve, ()))


async def change_seat(room: Room, token: str | None, seat: int, kind: str) -> Snapshot:
    return await _change(room, token, partial(seating.set_kind, seat, level_of(kind)))


async def rename_player(room: Room, token: str | None, seat: int, name: str) -> Snapshot:
    return await _change(room, token, partial(seating.rename, seat, name))


async def remove_player(room: Room, token: str | None, seat: int) -> Snapshot:
    return await _change(room, token, partial(seating.remove, seat))


async def be_ready(room: Room, token: str | None, nonce: str = "") -> Snapshot:
    return await _change(room, token, partial(seating.ready, _held(token), nonce))


async def change_settings(room: Room, token: str | None, settings: Json) -> Snapshot:
    return await _change(room, token, partial(seating.change_settings, settings))


async def act(
    room: Room, token: str | None, action: str, version: int | None = None, key: str | None = None
) -> Snapshot:
    return await _change(room, token, partial(moves.act, _held(token), action, version, key))


async def ask_takeback(room: Room, token: str | None) -> Snapshot:
    return await _change(room, token, partial(moves.ask_takeback, _held(token)))


async def answer_takeback(room: Room, token: str | None, accept: bool) -> Snapshot:
    return await _change(room, token, partial(moves.answer_takeback, _held(token), accept))


async def skip(room: Room, token: str | None) -> Snapshot:
    return await _change(room, token, moves.skip)


async def end_game(room: Room, token: str | None, forfeit: int | None = None) -> Snapshot:
    return await _change(room, token, moves.end if forfeit is None else partial(moves.forfeit, forfeit))


async def hint(box: Box, room: Room, token: str | None) -> Hint:
    table = room.table
    take = partial(moves.take_hint, _held(token), table.version)
    take(table)
    thought = box.hall.minds.hint(table, table.seat_of[_held(token)])
    await room.perform(take)
    return worded(thought, table)


async def _change(room: Room, token: str | None, command: Command) -> Snapshot:
    before = room.table.version
    await room.change(command)
    return look(room, token, before)


def _held(token: str | None) -> str | None:
    return tokens.digest(token) if token else None


def _wish(body: Json) -> Wish:
    return Wish(**{name: body[name] for name in Wish._fields if name in body})
