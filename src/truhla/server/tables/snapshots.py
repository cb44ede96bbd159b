"""All that leaves a table: snapshots, built up from one seat's view, and the record."""

from collections.abc import Collection
from time import monotonic
from typing import NamedTuple

import orjson

from truhla.core.state import Json
from truhla.records import Record, record
from truhla.server.errors import Refusal
from truhla.server.tables import moves, timers
from truhla.server.tables.table import Table
from truhla.server.tokens import watch_id

MOST_LISTED_ACTIONS = 300


class Viewer(NamedTuple):
    """Who is looking. Tokens are digests."""

    #: Chooses whose view is sent.
    token: str | None = None
    #: All that the device holds. None asks for the short snapshot.
    tokens: tuple[str, ...] | None = None
    owner: bool = False
    watching: bool = False
    lean: bool = False

    def is_host(self, table: Table) -> bool:
        return self.owner or table.host == self.token or table.host in (self.tokens or ())

    def is_known(self, table: Table) -> bool:
        return self.token in table.seat_of or self.is_host(table)


def seats(table: Table, online: Collection[int]) -> list[Json]:
    return [
        {
            "kind": "bot" if seat.level else "human",
            "name": seat.name,
            "level": seat.level,
            "taken": bool(seat.level or seat.token),
            "ready": bool(seat.bot or seat.ready),
            "online": bool(seat.level) or number in online,
            "stand_in": seat.stand_in,
            "wins": table.wins(number),
        }
        for number, seat in enumerate(table.seats)
    ]


def snapshot(table: Table, viewer: Viewer, since: int, seated: orjson.Fragment) -> Json:
    """`seated` is `seats` as JSON, which changes seldom."""
    state, seat = table.play.state, table.seat_of.get(viewer.token)
    may_act = seat is not None and table.status == "playing" and not table.seats[seat].stand_in
    actions = state.actions(seat) if may_act else ()
    shot = {
        "id": watch_id(table.id) if viewer.watching else table.id,
        "game": table.game.id,
        "version": table.version,
        "status": table.status,
        "seats": seated,
        "seat": seat,
        "view": state.view(seat),
        "events": orjson.Fragment(table.play.events(seat, since)),
        "actors": table.actors,
        "actions": actions,
        "courtesies": state.courtesies(seat) if may_act else (),
        "result": table.result and table.result._asdict(),
    }
    if viewer.lean and seat is not None and len(actions) > MOST_LISTED_ACTIONS:
        shot |= {"actions": (), "parts": state.parts(seat)}
    if viewer.tokens is not None:
        shot |= _surroundings(table, viewer, seat)
    return shot


def _surroundings(table: Table, viewer: Viewer, seat: int | None) -> Json:
    host, watching = viewer.is_host(table), viewer.watching
    return {
        "players": table.game.players,
        "rules": table.game.rules,
        "options": dict(table.game.options),
        "settings": table.settings.model_dump(),
        "host": host,
        "held": [table.seat_of.get(token) for token in viewer.tokens or ()],
        "code": table.code if table.status == "lobby" and not watching else None,
        "watch": watch_id(table.id) if host else None,
        "watching": watching,
        "claims": [] if watching else [{"id": name, "seat": c.seat} for name, c in table.claims.items()],
        "takeback": {
            "possible": moves.can_take_back(table, seat),
            "asked_by": table.takeback and table.takeback.asked_by,
            "waiting": moves.awaited_for_takeback(table),
        },
        "timer": timers.timer(table),
        "rest": round(max(0.0, timers.rest_ends(table, seat) - monotonic()), 3),
        "clocks": timers.clocks(table),
        "next": watch_id(table.next) if table.next and watching else table.next,
        "commitment": table.commitment,
    }


def names(table: Table) -> list[str]:
    return [seat.name or (f"Bot ({seat.level})" if seat.level else "") for seat in table.seats]


def table_record(table: Table) -> Record:
    if table.game.hidden and not table.result:
        raise Refusal(403, "record_hidden", "The record would show hidden cards: wait for the end")
    extra: Json = {"names": names(table), "date": table.date}
    if table.position is not None:
        extra["position"] = table.position
    if table.result:
        extra["result"] = table.result._asdict()
    if table.result and table.dice:
        extra["dice"] = table.dice.revealed()
    return record(table.game, table.play.steps, **extra)
