"""What only a table's host, or the server's owner, may do."""

from functools import partial

from fastapi import APIRouter, Request

from truhla.server import answers, bodies
from truhla.server.errors import Refusal
from truhla.server.routes.common import (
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
from truhla.tables.players import level_of
from truhla.tables.shapes import Snapshot

MOST_LISTED = 200

router = APIRouter(prefix="/api", route_class=Route)


@router.patch("/tables/{table_id}")
async def change_settings(visit: Host, body: bodies.NewSettings) -> Answer[Snapshot]:
    return await visit.change(partial(seating.change_settings, body.settings))


@router.put("/tables/{table_id}/seats/{seat}")
async def change_seat(visit: Host, seat: int, body: bodies.SeatKind) -> Answer[Snapshot]:
    return await visit.change(partial(seating.set_kind, seat, level_of(body.kind)))


@router.patch("/tables/{table_id}/seats/{seat}")
async def rename_player(visit: Host, seat: int, body: bodies.Renaming) -> Answer[Snapshot]:
    return await visit.change(partial(seating.rename, seat, body.name))


@router.delete("/tables/{table_id}/seats/{seat}")
async def remove_player(visit: Host, seat: int) -> Answer[Snapshot]:
    return await visit.change(partial(seating.remove, seat))


@router.post("/tables/{table_id}/claims/{claim_id}")
async def answer_claim(visit: Invited, claim_id: str, body: bodies.Approval) -> Answer[Snapshot]:
    """The host answers, and so may a seat's holder who has been asked."""
    present: set[int] = set()
    if not seating.is_asked(visit.room.table, claim_id, visit.viewer.token):
        await as_host(visit)
        present = visit.room.present(but_hosts=True) if body.ask else present
    return await visit.change(partial(seating.answer_claim, claim_id, body.approve, present))


@router.post("/tables/{table_id}/end")
async def end_game(visit: Host, body: bodies.Ending | None = None) -> Answer[Snapshot]:
    loser = body.forfeit if body else None
    return await visit.change(moves.end if loser is None else partial(moves.forfeit, loser))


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
    if not _is_owner(services, bearer):
        raise Refusal(403 if bearer else 401, "not_owner", "Only whoever runs the server can do this")
    return answer({"tables": await services.journal.read(services.journal.store.newest, MOST_LISTED)})


def _is_owner(services: Services, bearer: Bearer) -> bool:
    return bearer is not None and services.viewer("", bearer.credentials, None).owner
