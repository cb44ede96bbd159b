"""Making a table, and getting a seat at one."""

from functools import partial

from fastapi import APIRouter, Request, Response

from truhla.registry import game_class
from truhla.server import bodies, limits, tokens
from truhla.server.errors import Refusal
from truhla.server.routes.common import Invited, Visit, answer, client_of, services_of, spend
from truhla.server.routes.route import Route
from truhla.server.tables import moves, seating
from truhla.server.tables.opening import opening, rematch
from truhla.server.tables.settings import Settings
from truhla.server.tables.table import Change, Seat

router = APIRouter(prefix="/api", route_class=Route)


@router.post("/tables", status_code=201)
async def create_table(request: Request, body: bodies.NewTable) -> Response:
    players = len(body.seats) if body.players is None and body.seats else body.players
    game = game_class(body.game)(players, body.rules, body.options)
    kinds = ["human"] * game.players if body.seats is None else body.seats
    seats = [Seat(level=seating.level_of(kind)) for kind in kinds]
    token = tokens.new_id()
    entry = opening(game, body.position, seats, body.settings or Settings(), tokens.digest(token))
    spend(request, limits.TABLES)
    room = await services_of(request).hall.create(entry)
    await room.perform(moves.start)
    return answer({"id": room.table.id, "token": token}, 201)


@router.get("/codes/{code}")
async def find_table(request: Request, code: str) -> Response:
    """Only wrong codes count against the client."""
    services = services_of(request)
    spend(request, limits.GUESSES)
    room = await services.hall.by_code("".join(code.upper().replace("-", "").split()))
    services.limits.refund(limits.GUESSES, client_of(request))
    return answer({"id": room.table.id})


@router.post("/tables/{table_id}/seats/{seat}")
async def take_seat(visit: Invited, seat: int, body: bodies.Joining) -> Response:
    token, by_host = _token(visit, "seat", seat, body.key), visit.viewer.is_host(visit.room.table)
    await visit.change(
        partial(seating.join, seat, body.name, tokens.digest(token), body.nonce or "", by_host)
    )
    return answer({"token": token})


@router.post("/tables/{table_id}/seats/{seat}/claims")
async def claim_seat(
    request: Request, visit: Invited, seat: int, body: bodies.Claiming | None = None
) -> Response:
    """The token does nothing until the host approves."""
    spend(request, limits.CLAIMS)
    token = _token(visit, "claim", seat, body.key if body else None)
    claim_id = tokens.derived(token, "claim")[:12]
    await visit.room.perform(partial(seating.claim, seat, claim_id, tokens.digest(token)))
    return answer({"id": claim_id, "token": token})


@router.post("/tables/{table_id}/ready")
async def be_ready(visit: Invited, body: bodies.Ready | None = None) -> Response:
    return await visit.change(partial(seating.ready, visit.viewer.token, (body and body.nonce) or ""))


@router.post("/tables/{table_id}/next")
async def next_table(request: Request, visit: Invited, body: bodies.Rematch | None = None) -> Response:
    """One new table results, however many ask."""
    hall, room, table = visit.services.hall, visit.room, visit.room.table
    if not visit.viewer.is_host(table):
        moves.seat_held(table, visit.viewer.token)
    if not table.result:
        raise Refusal(409, "not_over", "The game is not over yet")
    async with room.rematch:
        if not table.next:
            wish = body or bodies.Rematch()
            entry = rematch(table, wish.game, wish.players, wish.rules, wish.options)
            spend(request, limits.TABLES)
            made = (await hall.create(entry)).table.id
            await room.perform(lambda table: None if table.next else Change({"type": "next", "id": made}))
            if table.next != made:  # another process was quicker
                await hall.delete(made)
    return answer({"id": table.next})


def _token(visit: Visit, purpose: str, seat: int, key: str | None) -> str:
    if key is None:
        return tokens.new_id()
    return tokens.derived(visit.services.secret, purpose, visit.room.table.id, seat, key)
