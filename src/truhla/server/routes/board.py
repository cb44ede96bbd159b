"""Moving on a board that belongs to no table."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from truhla.core.state import LONGEST_ACTION
from truhla.desk.board import MOST_PLAYED, Board, BoardParts
from truhla.server import bodies, limits
from truhla.server.routes.common import spend
from truhla.server.routes.files import ask_a_clerk
from truhla.server.routes.route import Answer, Route

router = APIRouter(prefix="/api/board", route_class=Route)


class Place(bodies.WithRecord):
    step: Annotated[int, Field(ge=0)] | None = None


class Trial(Place):
    play: list[str] = Field([], max_length=MOST_PLAYED, examples=[["0 roll", "* 4"]])
    seat: int | None = None


class Prefix(Place):
    seat: int
    prefix: str = Field("", max_length=LONGEST_ACTION)


@router.post("")
async def board(request: Request, body: Trial) -> Answer[Board]:
    spend(request, limits.BOARDS)
    return await ask_a_clerk(request, "board", body.record, body.step, body.play, body.seat)


@router.post("/parts")
async def board_parts(request: Request, body: Prefix) -> Answer[BoardParts]:
    spend(request, limits.BOARDS)
    return await ask_a_clerk(request, "board_parts", body.record, body.step, body.seat, body.prefix)
