"""Looking at a table, and playing at it."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from truhla.core.state import LONGEST_ACTION
from truhla.server import answers, bodies, limits
from truhla.server.errors import Refusal
from truhla.server.routes.common import Anybody, Invited, Participant, client_of, spend
from truhla.server.routes.route import Answer, Route, answer
from truhla.tables import moves
from truhla.tables.shapes import Snapshot, TableRecord
from truhla.tables.snapshots import following_parts, table_record
from truhla.tables.thinking import Hint, worded

router = APIRouter(prefix="/api/tables/{table_id}", route_class=Route)


@router.get("")
async def look(visit: Anybody, since: bodies.Version | None = None, lean: bool = False) -> Answer[Snapshot]:
    if visit.viewer.token and not visit.viewer.is_known(visit.room.table):
        raise Refusal(401, "bad_token", "That token is not one of this table's")
    return visit._replace(viewer=visit.viewer._replace(lean=lean)).snapshot(since)


@router.get("/record")
async def record(visit: Anybody) -> Answer[TableRecord]:
    return answer(table_record(visit.room.table))


@router.get("/parts")
async def parts(
    visit: Invited, prefix: Annotated[str, Query(max_length=LONGEST_ACTION)] = ""
) -> Answer[answers.Parts]:
    """The parts that may follow a prefix, each with those that may follow it."""
    return answer({"parts": following_parts(visit.room.table, visit.viewer.token, prefix)})


@router.post("/actions")
async def act(visit: Invited, body: bodies.Action) -> Answer[Snapshot]:
    """The snapshot has the events since `version`, or else from this action on."""
    table, token = visit.room.table, visit.viewer.token
    seat, since = moves.seat_held(table, token), table.version
    visit.services.limits.spend(limits.MESSAGES, token or "")
    await visit.room.perform(partial(moves.act, token, body.action, body.version, body.key))
    if body.key is not None:
        since = table.keys.get((seat, body.key), since + 1) - 1
    return visit.snapshot(since if body.version is None else body.version)


@router.post("/takeback")
async def ask_takeback(visit: Invited) -> Answer[Snapshot]:
    return await visit.change(partial(moves.ask_takeback, visit.viewer.token))


@router.post("/takeback/answer")
async def answer_takeback(visit: Invited, body: bodies.Consent) -> Answer[Snapshot]:
    return await visit.change(partial(moves.answer_takeback, visit.viewer.token, body.accept))


@router.post("/skip")
async def skip(visit: Participant) -> Answer[Snapshot]:
    return await visit.change(moves.skip)


@router.post("/hint")
async def hint(request: Request, visit: Invited) -> Answer[Hint]:
    """The table hears of a hint before its taker does."""
    table = visit.room.table
    take = partial(moves.take_hint, visit.viewer.token, table.version)
    take(table)
    spend(request, limits.WORK)
    thought = await visit.services.minds.hint(table, table.seat_of[visit.viewer.token], client_of(request))
    await visit.room.perform(take)
    return answer(worded(thought, table))
