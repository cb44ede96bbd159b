"""The commands about who sits where, and about the settings. Tokens come here as digests."""

from collections.abc import Collection
from typing import Unpack

from truhla.core.state import Json
from truhla.tables import settings
from truhla.tables.entries import StoredSeat
from truhla.tables.errors import Refusal
from truhla.tables.moves import seat_held
from truhla.tables.players import Seat, level_of, tidy_name
from truhla.tables.table import Change, Claim, Table


def join(
    number: int, name: str, token: str, nonce: str, by_host: bool, table: Table, program: bool = False
) -> Change | None:
    name, seat = tidy_name(name), _seat(table, number)
    if seat.token == token:
        return None
    if seat.player:
        raise Refusal(409, "seat_taken", "That seat is taken")
    if not by_host:
        _require_unlocked(table)
    return _changed(number, name=name, token=token, nonce=nonce, ready=True, stand_in=None, program=program)


def ready(token: str | None, nonce: str, table: Table) -> Change | None:
    number = seat_held(table, token)
    if table.status != "lobby" or table.seats[number].ready:
        return None
    return _changed(number, ready=True, nonce=nonce, stand_in=None)


def set_kind(number: int, kind: str, table: Table) -> Change | None:
    """A bot stands in for a person who is playing or awaited, and takes any other seat outright."""
    level, seat = level_of(kind, table.game), _seat(table, number)
    if seat.bot == level:
        return None
    if seat.level and level:
        return _changed(number, level=level)
    if seat.token and (table.status != "lobby" or not seat.ready):
        return _changed(number, stand_in=level)
    return _changed(number, level=level, token=None, nonce="", ready=False, stand_in=None)


def rename(number: int, name: str, table: Table) -> Change:
    name = tidy_name(name)
    _require_person(table, number)
    return _changed(number, name=name)


def remove(number: int, table: Table) -> Change:
    _require_person(table, number)
    return _changed(number, token=None, nonce="", ready=False)


def leave(token: str | None, table: Table) -> Change | None:
    """A finished game keeps its players."""
    seat = seat_held(table, token)
    return None if table.result else remove(seat, table)


def claim(number: int, claim_id: str, token: str, table: Table) -> Change | None:
    _require_person(table, number)
    if claim_id in table.claims or table.seats[number].token == token:
        return None
    _require_unlocked(table)
    return Change({"type": "claim", "id": claim_id, "seat": number, "token": token})


def answer_claim(claim_id: str, approve: bool, present: Collection[int], table: Table) -> Change | None:
    """The earlier token stops working, and a stand-in leaves. Whoever is `present` is asked first."""
    number, token, asked_at = _claim(table, claim_id)
    if not approve:
        return Change({"type": "claim_refused", "id": claim_id})
    if number in present:
        return Change({"type": "claim_asked", "id": claim_id}) if asked_at is None else None
    return _changed(number, token=token, stand_in=None)


def is_asked(table: Table, claim_id: str, token: str | None) -> bool:
    """Whether the token's holder has been asked to give their seat to this claim."""
    asked = table.claims.get(claim_id)
    return asked is not None and asked.asked_at is not None and asked.seat == table.seat_of.get(token)


def change_settings(changes: Json, table: Table) -> Change | None:
    wanted = settings.changed(table.settings, changes, table.game)
    if wanted == table.settings:
        return None
    if wanted["clock"] != table.settings["clock"] and table.status != "lobby":
        raise Refusal(409, "already_started", "The clock can be changed only before the game starts")
    return Change({"type": "settings", "settings": wanted})


def adopt(key: str, table: Table) -> Change | None:
    return None if table.club else Change({"type": "club", "key": key})


def _claim(table: Table, claim_id: str) -> Claim:
    if claim_id not in table.claims:
        raise Refusal(404, "no_claim", "There is no such claim")
    return table.claims[claim_id]


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Refusal(404, "no_such_seat", f"This table's seats are 0 to {len(table.seats) - 1}")
    return table.seats[number]


def _require_person(table: Table, number: int) -> None:
    if not _seat(table, number).token:
        raise Refusal(409, "nobody_there", "No person has taken that seat")


def _require_unlocked(table: Table) -> None:
    if table.settings["locked"]:
        raise Refusal(403, "locked", "The host has locked the table")


def _changed(number: int, **changes: Unpack[StoredSeat]) -> Change:
    return Change({"type": "seat", "seat": number, "changes": changes})
