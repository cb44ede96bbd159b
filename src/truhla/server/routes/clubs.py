"""A club, its members and its tables."""

from fastapi import APIRouter, Request
from pydantic import Field

from truhla.clubs import members, seats
from truhla.clubs.shapes import Admission, ClubAccess, ClubLink, ClubView, MemberClaim
from truhla.server import bodies, limits
from truhla.server.answers import Nothing
from truhla.server.routes.club_visits import InClub
from truhla.server.routes.common import Bearer, as_anybody, as_host, as_invited, services_of, spend
from truhla.server.routes.route import Answer, Route, answer
from truhla.tables import moves
from truhla.tables.opening import Wish

router = APIRouter(prefix="/api/clubs", route_class=Route)


class NewClub(bodies.Renaming):
    table: bodies.Word | None = Field(None, description="Make it of this table's company. Needs its host.")


class Arrangement(bodies.Body):
    name: bodies.Name | None = None
    locked: bool | None = None


class Recovery(bodies.Body):
    keep: bool = Field(True, description="The earlier organisers' tokens go on working.")


class NewMember(bodies.Renaming, bodies.Claiming):
    program: bool = False


class Merger(bodies.Body):
    into: bodies.Word


class Recognition(bodies.Body):
    approve: bool
    keep: bool = Field(False, description="The member's earlier devices stay in.")


class ClubsTable(bodies.NewTable):
    key: bodies.Key | None = None


@router.post("", status_code=201)
async def found_club(request: Request, bearer: Bearer, body: NewClub) -> Answer[ClubAccess]:
    spend(request, limits.CLUBS)
    visit = (
        await as_host(await as_invited(await as_anybody(request, body.table, bearer))) if body.table else None
    )
    return answer(await services_of(request).clubs.found(body.name, visit.room if visit else None), 201)


@router.get("/{club_id}")
async def look_at_club(visit: InClub) -> Answer[ClubView]:
    return answer(await visit.services.lounge.view(visit.asker))


@router.patch("/{club_id}")
async def arrange_club(visit: InClub, body: Arrangement) -> Answer[Nothing]:
    return await visit.done(members.arrange, **dict(body))


@router.delete("/{club_id}")
async def delete_club(visit: InClub) -> Answer[Nothing]:
    await visit.services.clubs.delete(visit.asker)
    return answer({})


@router.post("/{club_id}/link")
async def change_link(visit: InClub) -> Answer[ClubLink]:
    return answer(await visit.ask(members.change_link))


@router.post("/{club_id}/organisers", status_code=201)
async def add_organiser(visit: InClub, body: Recovery | None = None) -> Answer[ClubAccess]:
    """The server's owner may ask too, which recovers a club."""
    return answer(await visit.ask(members.add_organiser, **dict(body or ())), 201)


@router.post("/{club_id}/members", status_code=201)
async def join_club(visit: InClub, body: NewMember) -> Answer[Admission]:
    return answer(await visit.ask(members.join, **dict(body)), 201)


@router.patch("/{club_id}/members/{member}")
async def rename_member(visit: InClub, member: str, body: bodies.Renaming) -> Answer[Nothing]:
    return await visit.done(members.rename, member, body.name)


@router.delete("/{club_id}/members/{member}")
async def remove_member(visit: InClub, member: str) -> Answer[Nothing]:
    return await visit.done(members.remove, member)


@router.post("/{club_id}/members/{member}/merge")
async def merge_members(visit: InClub, member: str, body: Merger) -> Answer[Nothing]:
    return await visit.done(members.merge, member, body.into)


@router.post("/{club_id}/members/{member}/claims")
async def claim_member(
    request: Request, visit: InClub, member: str, body: bodies.Claiming | None = None
) -> Answer[MemberClaim]:
    spend(request, limits.CLAIMS)
    return answer(await visit.ask(members.claim, member, **dict(body or ())))


@router.post("/{club_id}/claims/{claim_id}")
async def answer_member_claim(visit: InClub, claim_id: str, body: Recognition) -> Answer[Nothing]:
    return await visit.done(members.answer_claim, claim_id, **dict(body))


@router.post("/{club_id}/tables", status_code=201)
async def open_club_table(request: Request, visit: InClub, body: ClubsTable) -> Answer[Admission]:
    spend(request, limits.TABLES)
    opened = await visit.ask(seats.open_table, Wish.of(dict(body)), body.key)
    await (await visit.services.hall.room(opened["id"])).perform(moves.start)
    return answer(opened, 201)
