"""Game files and records. Nothing here needs a table, and workers do all of it."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from truhla import formats
from truhla.bots import coach
from truhla.desk.shapes import Converted, GamesRead, Replay, Verdict
from truhla.records import first_state
from truhla.server import answers, bodies, limits
from truhla.server.errors import Refusal, log
from truhla.server.routes.common import client_of, services_of, spend
from truhla.server.routes.route import Answer, Route, answer, read_body
from truhla.server.workers.process import WorkerFault

SECONDS = 60
_BYTES = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}

router = APIRouter(prefix="/api", route_class=Route)


async def _by_a_clerk(request: Request, job: str, *arguments: Any) -> Answer[Any]:
    spend(request, limits.WORK)
    return await ask_a_clerk(request, job, *arguments)


async def ask_a_clerk(request: Request, job: str, *arguments: Any) -> Answer[Any]:
    clerks = services_of(request).clerks
    try:
        return answer(await clerks.run(job, *arguments, seconds=SECONDS, client=client_of(request)))
    except WorkerFault as fault:
        log.warning("a file was not read: %s", fault)
        raise Refusal(503, "file_failed", "The server could not get through this file") from None


@router.post("/files", openapi_extra=_BYTES)
async def read_file(
    request: Request,
    rules: Annotated[str | None, Query(max_length=64)] = None,
    encoding: Annotated[str | None, Query(max_length=64)] = None,
) -> Answer[GamesRead]:
    data = await read_body(request, formats.MOST_BYTES)
    return await _by_a_clerk(request, "read_file", data, rules, encoding)


@router.post("/frames")
async def frames(request: Request, body: bodies.Frames) -> Answer[Replay]:
    return await _by_a_clerk(request, "frames", body.record, body.start, body.count)


@router.post("/convert")
async def convert(request: Request, body: bodies.Conversion) -> Answer[Converted]:
    return await _by_a_clerk(request, "convert", body.record, body.to)


@router.post("/verify")
async def verify(request: Request, body: bodies.WithRecord) -> Answer[Verdict]:
    return await _by_a_clerk(request, "verify", body.record)


@router.post("/reviews")
async def begin_review(request: Request, body: bodies.WithRecord) -> Answer[answers.Id]:
    spend(request, limits.WORK)
    game = first_state(body.record).game
    if not coach.can_review(game.id):
        raise Refusal(422, "no_coach", f"The coach does not review {game.id}")
    return answer({"id": await services_of(request).reviews.begin(body.record, client_of(request))})


@router.get("/reviews/{review_id}")
async def review(request: Request, review_id: str) -> Answer[answers.ReviewProgress]:
    return answer((await services_of(request).reviews.progress(review_id)).encode())
