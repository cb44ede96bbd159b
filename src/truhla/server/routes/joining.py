"""Making a table, and getting a seat at one."""

from datetime import date
from functools import partial

from fastapi import APIRouter, Request

from truhla.live.company import table_after
from truhla.server import answers, bodies, limits
from truhla.server.routes.common import Invited, Participant, Visit, client_of, services_of, spend
from truhla.server.routes.route import Answer, Route, answer
from truhla.tables import moves, seating, tokens
from truhla.tables.opening import Wish, new_table
from truhla.tables.shapes import Snapshot

router = APIRouter(prefix="/api", route_class=Route)


@router.post("/tables", status_code=201)
async def create_table(request: Request, body: bodies.NewTable) -> Answer[answers.IdAndToken]:
    hall = services_of(request).hall
    token = tokens.new_id(hall.random)
    entry = new_table(Wish(**dict(body)), tokens.digest(token), hall.random, date.today())
    spend(request, limits.TABLES)
    room = await hall.create(entry)
    await room.perform(moves.start)
    return answer({"id": room.table.id, "token": token}, 201)


@router.get("/codes/{code}")
async def find_table(request: Request, code: str) -> Answer[answers.Id]:
    """Only wrong codes count against the client."""
    services = services_of(request)
    spend(request, limits.GUESSES)
    room = await services.hall.by_code("".join(code.upper().replace("-", "").split()))
    services.limits.refund(limits.GUESSES, client_of(request))
    return answer({"id": room.table.id})


@router.post("/tables/{table_id}/seats/{seat}")
async def take_seat(visit: Invited, seat: int, body: bodies.Joining) -> Answer[answers.Token]:
    token, by_host = _token(visit, "seat", seat, body.key), visit.viewer.is_host(visit.room.table)
    await visit.change(
        partial(
            seating.join,
            seat,
            body.name,
            tokens.digest(token),
            body.nonce or "",
            by_host,
            program=body.program,
        )
    )
    return answer({"token": token})


@router.post("/tables/{table_id}/seats/{seat}/claims")
async def claim_seat(
    request: Request, visit: Invited, seat: int, body: bodies.Claiming | None = None
) -> Answer[answers.IdAndToken]:
    """The token does nothing until the host approves."""
    spend(request, limits.CLAIMS)
    token = _token(visit, "claim", seat, body.key if body else None)
    claim_id = tokens.derived(token, "claim")[:12]
    await visit.room.perform(partial(seating.claim, seat, claim_id, tokens.digest(token)))
    return answer({"id": claim_id, "token": token})


@router.post("/tables/{table_id}/ready")
async def be_ready(visit: Invited, body: bodies.Ready | None = None) -> Answer[Snapshot]:
    return await visit.change(partial(seating.ready, visit.viewer.token, (body and body.nonce) or ""))


@router.post("/tables/{table_id}/leave")
async def leave_seat(visit: Invited) -> Answer[Snapshot]:
    """The seat is free for anybody again. In a tournament it stays its member's."""
    if "tournament" in visit.room.table.opening:
        raise visit.not_host()
    return await visit.change(partial(seating.leave, visit.viewer.token))


@router.post("/tables/{table_id}/next")
async def next_table(
    request: Request, visit: Participant, body: bodies.Rematch | None = None
) -> Answer[answers.Id]:
    """One new table results, however many ask."""
    wish, charge = Wish(**dict(body or ())), partial(spend, request, limits.TABLES)
    return answer({"id": await table_after(visit.services.hall, visit.room, wish, charge)})


def _token(visit: Visit, purpose: str, seat: int, key: str | None) -> str:
    if key is None:
        return tokens.new_id(visit.services.hall.random)
    return tokens.derived(visit.services.secret, purpose, visit.room.table.id, seat, key)
