"""What routes share: finding the table, telling who asks, and answering."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from truhla.live.room import Room
from truhla.server.errors import Refusal
from truhla.server.limits import Rate
from truhla.server.routes.route import Answer, answer
from truhla.server.services import Services
from truhla.tables import moves
from truhla.tables.shapes import Snapshot
from truhla.tables.snapshots import Viewer
from truhla.tables.table import Command

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


def spend(request: Request, rate: Rate) -> None:
    services_of(request).limits.spend(rate, client_of(request))


class Visit(NamedTuple):
    """One request to one table."""

    services: Services
    room: Room
    viewer: Viewer

    def snapshot(self, since: int | None = None) -> Answer[Snapshot]:
        return answer(self.room.snapshot(self.viewer, self.room.table.version if since is None else since))

    def not_host(self) -> Refusal:
        status = 403 if self.viewer.token else 401
        if self.room.table.club:
            return Refusal(status, "not_organiser", "Only the club's organiser can do this")
        return Refusal(status, "not_host", "Only the host can do this")

    async def change(self, command: Command) -> Answer[Snapshot]:
        """Run a command, start the game if that has filled the table, and show the outcome."""
        before = self.room.table.version
        await self.room.change(command)
        self.services.minds.expect(self.room.table)
        return self.snapshot(before)


async def as_anybody(request: Request, table_id: str, bearer: Bearer) -> Visit:
    services, token = services_of(request), bearer.credentials if bearer else None
    viewer = services.viewer(table_id, token, [token] if token else [])
    room = await services.hall.room(table_id)
    return Visit(services, room, await services.clubs.recognised(room.table, viewer))


Anybody = Annotated[Visit, Depends(as_anybody)]


async def as_invited(visit: Anybody) -> Visit:
    if visit.viewer.watching:
        raise Refusal(403, "watching", "This link only watches")
    return visit


Invited = Annotated[Visit, Depends(as_invited)]


async def as_participant(visit: Invited) -> Visit:
    if not visit.viewer.is_host(visit.room.table):
        moves.seat_held(visit.room.table, visit.viewer.token)
    return visit


Participant = Annotated[Visit, Depends(as_participant)]


async def as_host(visit: Invited) -> Visit:
    if not visit.viewer.is_host(visit.room.table):
        raise visit.not_host()
    return visit


Host = Annotated[Visit, Depends(as_host)]


async def as_arranger(visit: Invited, seat: int) -> Visit:
    if not visit.viewer.may_arrange(visit.room.table, seat):
        raise visit.not_host()
    return visit


Arranger = Annotated[Visit, Depends(as_arranger)]
