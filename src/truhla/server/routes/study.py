"""The study board: positions, analysis, rollouts, and moves tried in a problem."""

import asyncio
from collections.abc import Awaitable
from typing import Annotated, Any, ClassVar

from fastapi import APIRouter, Request
from pydantic import Field

from truhla.bots.analysis import Rollout
from truhla.core.state import LONGEST_ACTION
from truhla.desk.analysis import (
    MOST_CANDIDATES,
    MOST_EFFORT,
    MOST_ROLLED_OUT,
    USUAL_CANDIDATES,
    Analysis,
    Attempt,
    analyst_of,
)
from truhla.desk.positions import PositionInfo
from truhla.records import Record, first_state
from truhla.server import bodies, limits
from truhla.server.errors import Refusal, log
from truhla.server.routes.board import Place
from truhla.server.routes.common import client_of, services_of, spend
from truhla.server.routes.files import ask_a_clerk
from truhla.server.routes.route import Answer, Route, answer
from truhla.server.workers.analysts import GLANCE, PATIENCE
from truhla.server.workers.process import WorkerFault

router = APIRouter(prefix="/api", route_class=Route)

Action = Annotated[str, Field(max_length=LONGEST_ACTION, examples=["enter"])]


class Position(bodies.Body):
    most_bytes: ClassVar[int] = limits.RECORD_BYTES

    text: Annotated[str, Field(max_length=20_000)] | None = Field(None, examples=["W:W31-50:B1-20"])
    setup: dict[str, Any] | None = None
    record: dict[str, Any] | None = None
    step: Annotated[int, Field(ge=0)] | None = None
    game: bodies.Word | None = None
    rules: bodies.Word | None = None
    options: dict[str, Any] | None = None


class Question(Place):
    effort: Annotated[int, Field(ge=0, le=MOST_EFFORT)] | None = None
    count: int = Field(USUAL_CANDIDATES, ge=1, le=MOST_CANDIDATES)


class Earlier(bodies.Body):
    games: int = Field(ge=0, le=100_000)
    sums: list[list[Annotated[float, Field(ge=-1e12, le=1e12)]]] = Field(max_length=MOST_ROLLED_OUT)


class Round(Place):
    actions: list[Action] = Field([], max_length=MOST_ROLLED_OUT)
    earlier: Earlier | None = None


class Try(Place):
    action: Action


@router.post("/position")
async def position(request: Request, body: Position) -> Answer[PositionInfo]:
    spend(request, limits.BOARDS)
    return await ask_a_clerk(request, "position", dict(body))


@router.post("/branches")
async def branches(request: Request, body: bodies.WithRecord) -> Answer[Record]:
    spend(request, limits.WORK)
    return await ask_a_clerk(request, "branched", body.record)


@router.post("/analysis")
async def analysis(request: Request, body: Question) -> Answer[Analysis]:
    patience = PATIENCE if body.effort is None else GLANCE
    return await _while_wanted(request, _asked(request, "analyse", dict(body), patience, body.effort == 0))


@router.post("/analysis/rollout")
async def rollout(request: Request, body: Round) -> Answer[Rollout]:
    arguments = dict(body) | {"earlier": body.earlier and dict(body.earlier)}
    return await _while_wanted(request, _asked(request, "roll_out", arguments, None))


@router.post("/analysis/attempt")
async def attempt(request: Request, body: Try) -> Answer[Attempt]:
    return await _while_wanted(request, _asked(request, "attempt", dict(body), PATIENCE / 5, glance=True))


async def _asked(
    request: Request, job: str, arguments: dict[str, Any], patience: float | None, glance: bool = False
) -> Answer[Any]:
    """If the engine is not ready within the patience, a clerk answers without it."""
    spend(request, limits.ANALYSES)
    analysts, game = services_of(request).analysts, first_state(arguments["record"]).game
    analyst_of(game)
    if patience is not None and not await analysts.pool.warmed(game.id, patience):
        return await ask_a_clerk(request, job, arguments | {"loading": True})
    try:
        return answer(await analysts.ask(job, game.id, client_of(request), glance, **arguments))
    except WorkerFault as fault:
        log.warning("no analysis of %s: %s", game.id, fault)
        raise Refusal(503, "analysis_failed", "The analysis did not finish") from None


async def _while_wanted(request: Request, work: Awaitable[Answer[Any]]) -> Answer[Any]:
    """Once the body has been read, all that can still come from a client is that it has gone."""
    working, gone = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Refusal(408, "unfinished", "The client has gone")
        return working.result()
    finally:
        working.cancel()
        gone.cancel()
