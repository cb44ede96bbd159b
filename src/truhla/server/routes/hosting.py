"""What only a table's host, or the server's owner, may do."""

from functools import partial

import orjson
from fastapi import APIRouter, Request, Response

from truhla.server import bodies, tokens
from truhla.server.errors import Refusal
from truhla.server.routes.common import Bearer, Host, answer, as_anybody, as_host, as_invited, services_of
from truhla.server.routes.route import Route
from truhla.server.services import Services
from truhla.server.tables import moves, seating

MOST_LISTED = 200

router = APIRouter(prefix="/api", route_class=Route)


@router.patch("/tables/{table_id}")
async def change_settings(visit: Host, body: bodies.NewSettings) -> Response:
    changes = body.settings.model_dump(include=body.settings.model_fields_set)
    return await visit.change(partial(seating.change_settings, changes))


@router.put("/tables/{table_id}/seats/{seat}")
async def change_seat(visit: Host, seat: int, body: bodies.SeatKind) -> Response:
    return await visit.change(partial(seating.set_kind, seat, seating.level_of(body.kind)))


@router.patch("/tables/{table_id}/seats/{seat}")
async def rename_player(visit: Host, seat: int, body: bodies.Renaming) -> Response:
    return await visit.change(partial(seating.rename, seat, body.name))


@router.delete("/tables/{table_id}/seats/{seat}")
async def remove_player(visit: Host, seat: int) -> Response:
    return await visit.change(partial(seating.remove, seat))


@router.post("/tables/{table_id}/claims/{claim_id}")
async def answer_claim(visit: Host, claim_id: str, body: bodies.Approval) -> Response:
    return await visit.change(partial(seating.answer_claim, claim_id, body.approve))


@router.post("/tables/{table_id}/end")
async def end_game(visit: Host) -> Response:
    return await visit.change(moves.end)


@router.delete("/tables/{table_id}")
async def delete_table(request: Request, table_id: str, bearer: Bearer) -> Response:
    """The owner can delete even a table that does not open."""
    services = services_of(request)
    if not (_is_owner(services, bearer) and tokens.REAL_ID.fullmatch(table_id)):
        await as_host(await as_invited(await as_anybody(request, table_id, bearer)))
    await services.hall.delete(table_id)
    return answer({})


@router.get("/owner/tables")
async def list_tables(request: Request, bearer: Bearer) -> Response:
    services = services_of(request)
    if not _is_owner(services, bearer):
        raise Refusal(403 if bearer else 401, "not_owner", "Only whoever runs the server can do this")
    journal = services.journal
    journal.flush_summaries()
    listed = [
        {"id": s.id, "game": s.game, "names": orjson.loads(s.names), "status": s.status, "updated": s.updated}
        for s in await journal.write(journal.store.newest, MOST_LISTED)
    ]
    return answer({"tables": listed})


def _is_owner(services: Services, bearer: Bearer) -> bool:
    return bearer is not None and services.viewer("", bearer.credentials, None).owner
