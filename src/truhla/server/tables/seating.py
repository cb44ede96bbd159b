"""The commands about who sits where, and about the settings. Tokens come here as digests."""

from dataclasses import asdict
from typing import Any

from truhla.bots import LEVELS
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.server.errors import Refusal
from truhla.server.tables.moves import seat_held
from truhla.server.tables.settings import Settings
from truhla.server.tables.table import Change, Seat, Table

DEFAULT_LEVEL = "medium"


def level_of(kind: str) -> str | None:
    """The level in a kind of seat, "human" or "bot:LEVEL"."""
    if kind == "human":
        return None
    levels = {"bot": DEFAULT_LEVEL} | {f"bot:{level}": level for level in ("random", *LEVELS)}
    if kind not in levels:
        raise OptionError(f"a seat is human or {', '.join(list(levels)[1:])}, not {quoted(kind)}")
    return levels[kind]


def check_settings(game: Game, settings: Settings) -> None:
    if settings.clock and not game.clocked:
        raise OptionError(f"{game.id} is not played with a clock")


def join(number: int, name: str, token: str, nonce: str, by_host: bool, table: Table) -> Change | None:
    seat = _seat(table, number)
    if seat.token == token:
        return None
    if seat.token or seat.level:
        raise Refusal(409, "seat_taken", "That seat is taken")
    if not by_host:
        _require_unlocked(table)
    return _changed(number, name=name, token=token, nonce=nonce, ready=True, stand_in=None)


def ready(token: str | None, nonce: str, table: Table) -> Change | None:
    number = seat_held(table, token)
    if table.status != "lobby" or table.seats[number].ready:
        return None
    return _changed(number, ready=True, nonce=nonce, stand_in=None)


def set_kind(number: int, level: str | None, table: Table) -> Change | None:
    """A bot stands in for a person who is playing or awaited, and takes any other seat outright."""
    seat = _seat(table, number)
    if seat.bot == level:
        return None
    if seat.level and level:
        return _changed(number, level=level)
    if seat.token and (table.status != "lobby" or not seat.ready):
        return _changed(number, stand_in=level)
    return _changed(number, **asdict(Seat(level=level)))


def rename(number: int, name: str, table: Table) -> Change:
    _require_person(table, number)
    return _changed(number, name=name)


def remove(number: int, table: Table) -> Change:
    _require_person(table, number)
    return _changed(number, **asdict(Seat(stand_in=table.seats[number].stand_in)))


def claim(number: int, claim_id: str, token: str, table: Table) -> Change | None:
    _require_person(table, number)
    if claim_id in table.claims or table.seats[number].token == token:
        return None
    _require_unlocked(table)
    return Change({"type": "claim", "id": claim_id, "seat": number, "token": token})


def answer_claim(claim_id: str, approve: bool, table: Table) -> Change:
    """The seat's earlier token stops working, and a bot that stood in leaves."""
    if claim_id not in table.claims:
        raise Refusal(404, "no_claim", "There is no such claim")
    number, token = table.claims[claim_id]
    if approve:
        return _changed(number, token=token, stand_in=None)
    return Change({"type": "claim_refused", "id": claim_id})


def change_settings(changes: Json, table: Table) -> Change | None:
    settings = Settings(**table.settings.model_dump() | changes)
    if settings == table.settings:
        return None
    check_settings(table.game, settings)
    if settings.clock != table.settings.clock and table.status != "lobby":
        raise Refusal(409, "already_started", "The clock can be changed only before the game starts")
    return Change({"type": "settings", "settings": settings.model_dump()})


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Refusal(404, "no_such_seat", f"This table's seats are 0 to {len(table.seats) - 1}")
    return table.seats[number]


def _require_person(table: Table, number: int) -> None:
    if not _seat(table, number).token:
        raise Refusal(409, "nobody_there", "No person has taken that seat")


def _require_unlocked(table: Table) -> None:
    if table.settings.locked:
        raise Refusal(403, "locked", "The host has locked the table")


def _changed(number: int, **changes: Any) -> Change:
    return Change({"type": "seat", "seat": number, "changes": changes})
