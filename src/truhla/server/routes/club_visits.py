"""What the routes of a club share."""

from collections.abc import AsyncIterable, Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends, Path, Request
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, Field

from truhla.clubs.club import Asker
from truhla.clubs.draft import LAST
from truhla.core.state import Json
from truhla.core.text import checked_language
from truhla.server import answers, bodies, limits
from truhla.server.routes.common import Bearer, services_of, spend
from truhla.server.routes.route import Answer, answer
from truhla.server.services import Services

T = TypeVar("T")

Number = Annotated[int, Path(ge=0, le=LAST)]
Members = Annotated[list[bodies.Word], Field(max_length=512)]
Language = Annotated[str, AfterValidator(checked_language)] | None


class ClubVisit(NamedTuple):
    services: Services
    asker: Asker

    async def ask(self, command: Callable[..., T], *given: Any, **named: Any) -> T:
        return await self.services.clubs.perform(self.asker, command, *given, **named)

    async def done(
        self, command: Callable[..., object], *given: Any, **named: Any
    ) -> Answer[answers.Nothing]:
        await self.ask(command, *given, **named)
        return answer({})


async def _visit(request: Request, club_id: str, bearer: Bearer) -> ClubVisit:
    services = services_of(request)
    if request.method != "GET":
        spend(request, limits.CLUB_CHANGES)
    return ClubVisit(services, services.asker(club_id, [bearer.credentials] if bearer else []))


InClub = Annotated[ClubVisit, Depends(_visit)]


def file_of(media_type: str) -> Json:
    """The settings of a route that answers with a file."""
    described = {200: {"content": {media_type: {"schema": {"type": "string"}}}}}
    return {"response_class": StreamingResponse, "responses": described}


def download(name: str, media_type: str, pieces: AsyncIterable[str] | list[str]) -> StreamingResponse:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(pieces, media_type=media_type, headers=headers)
