"""All that leaves a table: snapshots, built up from one seat's view, and the record."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, cast

from truhla.records import record
from truhla.tables import moves, timers
from truhla.tables.clock import Clock
from truhla.tables.errors import Refusal
from truhla.tables.players import Player
from truhla.tables.shapes import ClubShown, Report, SeatShown, Snapshot, Surroundings, TableRecord
from truhla.tables.table import Table
from truhla.tables.tokens import watch_id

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
    #: At a club's table: the tokens as they came, before the club said whose seats they play.
    sent: tuple[str | None, ...] = ()
    member: bool = False
    organiser: bool = False

    def commands(self, table: Table) -> bool:
        """Whether it has power over other people's seats, which opening a club's table does not give."""
        return self.owner or self.organiser or (self._opened(table) and not table.club)

    def is_host(self, table: Table) -> bool:
        return self.commands(table) or (self._opened(table) and table.status == "lobby")

    def is_known(self, table: Table) -> bool:
        return self.token in table.seat_of or self.member or self.commands(table) or self._opened(table)

    def may_arrange(self, table: Table, seat: int) -> bool:
        """Who sits there, and under what name. In a tournament that is for the organiser alone."""
        if self.commands(table) or not table.club or "tournament" in table.opening:
            return self.commands(table)
        return seat in self.held(table) or (self.is_host(table) and seat not in table.seat_of.values())

    def _opened(self, table: Table) -> bool:
        return table.opening["host"] in (self.token, *(self.tokens or ()))

    def held(self, table: Table) -> set[int]:
        return {
            table.seat_of[token] for token in (self.token, *(self.tokens or ())) if token in table.seat_of
        }


def seats(table: Table, online: Collection[int]) -> list[SeatShown]:
    return [
        {
            "kind": "bot" if seat.level else "human",
            "name": player["name"] if player else None,
            "level": seat.level,
            "taken": player is not None,
            "ready": bool(seat.bot or seat.ready),
            "online": bool(seat.level) or number in online,
            "stand_in": seat.stand_in,
            "wins": table.wins(number),
            "player": player,
        }
        for number, (seat, player) in enumerate(zip(table.seats, table.players(), strict=True))
    ]


def snapshot(table: Table, viewer: Viewer, since: int, seated: list[SeatShown], now: float) -> Snapshot:
    """`seated` is what `seats` gives, which changes seldom."""
    state, seat, result = table.play.state, table.seat_of.get(viewer.token), table.result
    may_act = seat is not None and table.status == "playing" and not table.seats[seat].stand_in
    actions = state.actions(seat) if may_act else ()
    shot: Snapshot = {
        "id": watch_id(table.id) if viewer.watching else table.id,
        "game": table.game.id,
        "version": table.version,
        "status": table.status,
        "seats": seated,
        "seat": seat,
        "view": state.view(seat),
        "events": table.play.events(seat, since),
        "actors": table.actors,
        "actions": actions,
        "courtesies": state.courtesies(seat) if may_act else (),
        "result": result.as_json() if result else None,
        "ranking": state.ranking() if result else None,
    }
    if viewer.lean and seat is not None and len(actions) > MOST_LISTED_ACTIONS:
        shot["actions"], shot["parts"] = (), state.parts(seat)
    return shot if viewer.tokens is None else {**shot, **_surroundings(table, viewer, seat, now)}


def following_parts(table: Table, token: str | None, prefix: str) -> dict[str, Sequence[str]]:
    """The parts of an action that may follow a prefix, each with those that may follow it."""
    seat, state = moves.seat_held(table, token), table.play.state
    following = state.parts(seat, prefix) if seat in table.actors else ()
    return {part: state.parts(seat, f"{prefix} {part}".strip()) for part in following}


def open_code(table: Table) -> str | None:
    """The short code, while it leads to the table."""
    return None if table.result or table.settings["locked"] else table.opening["code"]


def _surroundings(table: Table, viewer: Viewer, seat: int | None, now: float) -> Surroundings:
    host, watching, tokens = viewer.is_host(table), viewer.watching, viewer.tokens or ()
    claims, control = {} if watching else table.claims, table.settings["clock"]
    code = table.opening["code"] if table.status == "lobby" else open_code(table)
    return {
        "players": table.game.players,
        "rules": table.game.rules,
        "options": dict(table.game.options),
        "settings": table.settings,
        "host": host,
        "held": [table.seat_of.get(token) for token in tokens],
        "lost": [table.lost[token] for token in tokens if token in table.lost and token not in table.seat_of],
        "code": None if watching else code,
        "watch": watch_id(table.id) if host else None,
        "watching": watching,
        "claims": [{"id": name, "seat": claim.seat} for name, claim in claims.items()],
        "handovers": [
            {"claim": name, "seat": claims[name].seat, "left": timers.seconds_until(moment, now)}
            for name, moment in timers.handovers(table).items()
            if name in claims
        ],
        "takeback": {
            "possible": moves.can_take_back(table, seat),
            "asked_by": table.takeback.asked_by if table.takeback else None,
            "waiting": moves.awaited_for_takeback(table),
        },
        "timer": timers.timer(table, now),
        "rest": timers.seconds_until(timers.rest_ends(table, seat), now),
        "clocks": (table.clock or Clock(control, table.game.players)).shown(now) if control else None,
        "skip": "running" if table.skipping else "possible" if moves.can_skip(table) else None,
        "next": watch_id(table.next) if table.next and watching else table.next,
        "commitment": table.commitment,
        "club": _club(table, table.club, viewer) if table.club else None,
    }


def _club(table: Table, key: str, viewer: Viewer) -> ClubShown:
    return {
        "key": key,
        "tournament": table.opening.get("tournament"),
        "organiser": viewer.commands(table),
        "ending": sorted(table.ending),
    }


def report_of(table: Table) -> Report | None:
    if not (table.result and table.outcome):
        return None
    players = [seat.player or Player("") for seat in table.seats]
    return {
        **table.result.as_json(),
        "game": table.game.id,
        "rules": table.game.rules,
        "options": dict(table.game.options),
        "teams": [list(team) for team in table.game.teams],
        "seats": [{"player": each.id or None, "bot": each.bot, "level": each.level} for each in players],
        "started": table.dice is not None,
        "tournament": table.opening.get("tournament"),
        "time": table.outcome["time"],
        "helped": table.outcome["helped"],
    }


def table_record(table: Table) -> TableRecord:
    if table.game.hidden and not table.result:
        raise Refusal(403, "record_hidden", "The record would show hidden cards: wait for the end")
    seated = table.players()
    names = [(player["name"] or f"Bot ({player['level']})") if player else "" for player in seated]
    extra = {
        "names": names,
        "seated": seated,
        "date": table.opening["date"],
        "position": table.opening["position"],
        "result": table.result and table.result.as_json(),
        "dice": table.result and table.dice and table.dice.revealed(),
    }
    given = {name: value for name, value in extra.items() if value is not None}
    return cast(TableRecord, record(table.game, table.play.steps, **given))
