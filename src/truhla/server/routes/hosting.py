"""What only a table's host, a club's organiser or the server's owner may do."""

from functools import partial

from fastapi import APIRouter, Request

from truhla.clubs.shapes import OwnersClubs
from truhla.server import answers, bodies
from truhla.server.errors import Refusal
from truhla.server.routes.common import (
    Arranger,
    Bearer,
    Host,
    Invited,
    as_anybody,
    as_host,
    as_invited,
    services_of,
)
from truhla.server.routes.route import Answer, Route, answer
from truhla.server.services import Services
from truhla.tables import moves, seating, tokens
from truhla.tables.shapes import Snapshot

MOST_LISTED = 200

router = APIRouter(prefix="/api", route_class=Route)


@router.patch("/tables/{table_id}")
async def change_settings(visit: Host, body: bodies.NewSettings) -> Answer[Snapshot]:
    return await visit.change(partial(seating.change_settings, body.settings))


@router.put("/tables/{table_id}/seats/{seat}")
async def change_seat(visit: Arranger, seat: int, body: bodies.SeatKind) -> Answer[Snapshot]:
    return await visit.change(partial(seating.set_kind, seat, body.kind))


@router.patch("/tables/{table_id}/seats/{seat}")
async def rename_player(visit: Arranger, seat: int, body: bodies.Renaming) -> Answer[Snapshot]:
    return await visit.change(partial(seating.rename, seat, body.name))


@router.delete("/tables/{table_id}/seats/{seat}")
async def remove_player(visit: Arranger, seat: int) -> Answer[Snapshot]:
    return await visit.change(partial(seating.remove, seat))


@router.post("/tables/{table_id}/claims/{claim_id}")
async def answer_claim(visit: Invited, claim_id: str, body: bodies.Approval) -> Answer[Snapshot]:
    """The host answers, and so may a seat's holder who has been asked."""
    present: set[int] = set()
    table, claim = visit.room.table, visit.room.table.claims.get(claim_id)
    concerned = (
        table.club and claim and claim.seat in visit.viewer.held(table) and "tournament" not in table.opening
    )
    if not (concerned or seating.is_asked(table, claim_id, visit.viewer.token)):
        if not visit.viewer.commands(table):
            raise visit.not_host()
        present = visit.room.present(but_hosts=True) if body.ask else present
    return await visit.change(partial(seating.answer_claim, claim_id, body.approve, present))


@router.post("/tables/{table_id}/end")
async def end_game(visit: Invited, body: bodies.Ending | None = None) -> Answer[Snapshot]:
    """At a club's table a member may also give up their own seat, or end a game against bots."""
    table, loser = visit.room.table, body.forfeit if body else None
    concerned = set(table.seat_of.values()) if loser is None else {loser}
    if not (
        visit.viewer.commands(table) or (table.club and concerned and concerned <= visit.viewer.held(table))
    ):
        raise visit.not_host()
    return await visit.change(moves.end if loser is None else partial(moves.forfeit, loser))


@router.post("/tables/{table_id}/end/agree")
async def agree_to_end(visit: Invited) -> Answer[Snapshot]:
    return await visit.change(partial(moves.agree_to_end, visit.viewer.token))


@router.delete("/tables/{table_id}")
async def delete_table(request: Request, table_id: str, bearer: Bearer) -> Answer[answers.Nothing]:
    """The owner can delete even a table that does not open."""
    services = services_of(request)
    if not (_is_owner(services, bearer) and tokens.REAL_ID.fullmatch(table_id)):
        await as_host(await as_invited(await as_anybody(request, table_id, bearer)))
    await services.hall.delete(table_id)
    return answer({})


@router.get("/owner/tables")
async def list_tables(request: Request, bearer: Bearer) -> Answer[answers.Tables]:
    services = services_of(request)
    _require_owner(services, bearer)
    return answer({"tables": await services.journal.read(services.journal.store.newest, MOST_LISTED)})


@router.get("/owner/clubs")
async def list_clubs(request: Request, bearer: Bearer) -> Answer[OwnersClubs]:
    services = services_of(request)
    _require_owner(services, bearer)
    return answer({"clubs": await services.cupboard.newest(MOST_LISTED)})


def _require_owner(services: Services, bearer: Bearer) -> None:
    if not _is_owner(services, bearer):
        raise Refusal(403 if bearer else 401, "not_owner", "Only whoever runs the server can do this")


def _is_owner(services: Services, bearer: Bearer) -> bool:
    return bearer is not None and services.viewer("", bearer.credentials, None).owner
