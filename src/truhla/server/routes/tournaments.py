"""A club's tournaments."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from truhla.clubs import rounds, sheets, tournaments
from truhla.clubs.shapes import RoundShown, TournamentId, TournamentShown
from truhla.clubs.stored import System
from truhla.server import bodies, limits
from truhla.server.answers import Nothing
from truhla.server.live import tournaments as running
from truhla.server.routes.club_visits import InClub, Language, Members, Number, download, file_of
from truhla.server.routes.common import spend
from truhla.server.routes.route import Answer, Route, answer

router = APIRouter(prefix="/api/clubs/{club_id}/tournaments", route_class=Route)

PAIRING = "/{number}/rounds/{round_number}/pairings/{pairing}"


class Entrants(bodies.Body):
    members: Members


class NewTournament(bodies.GameChoice, Entrants, bodies.Claiming):
    game: bodies.Word = Field(examples=["horses"])
    system: System
    settings: bodies.Settings | None = None
    rounds: Annotated[int, Field(ge=1, le=tournaments.MOST_ROUNDS)] | None = None
    name: bodies.Name | None = None
    wooden: bool = Field(False, description="All of it is played on wooden boards, so no table is opened.")


class NextRound(bodies.Body):
    round: Annotated[int, Field(ge=1, le=1000)] | None = None


class Award(bodies.Body):
    winners: Members
    forfeit: bool = Field(False, description="No game was played, so only the winners get points.")


@router.post("", status_code=201)
async def create_tournament(visit: InClub, body: NewTournament) -> Answer[TournamentId]:
    return answer(await visit.ask(tournaments.create, **dict(body)), 201)


@router.get("/{number}")
async def look_at_tournament(visit: InClub, number: Number) -> Answer[TournamentShown]:
    return answer(await visit.ask(rounds.shown, number))


@router.get("/{number}/standings.csv", **file_of("text/csv"))
async def placings_sheet(visit: InClub, number: Number, language: Language = None) -> Response:
    return download(
        "standings.csv", "text/csv", [sheets.placings(await visit.ask(rounds.shown, number), language)]
    )


@router.delete("/{number}")
async def delete_tournament(visit: InClub, number: Number) -> Answer[Nothing]:
    await running.delete(visit.services, visit.asker, number)
    return answer({})


@router.post("/{number}/end")
async def end_tournament(visit: InClub, number: Number) -> Answer[Nothing]:
    return await visit.done(tournaments.end, number)


@router.post("/{number}/members")
async def enter_late(visit: InClub, number: Number, body: Entrants) -> Answer[Nothing]:
    return await visit.done(tournaments.enter, number, body.members)


@router.delete("/{number}/members/{member}")
async def withdraw(visit: InClub, number: Number, member: str) -> Answer[Nothing]:
    return await visit.done(tournaments.withdraw, number, member)


@router.post("/{number}/rounds", status_code=201)
async def start_round(
    request: Request, visit: InClub, number: Number, body: NextRound | None = None
) -> Answer[RoundShown]:
    spend(request, limits.WORK)
    return answer(
        await running.start_round(visit.services, visit.asker, number, body.round if body else None), 201
    )


@router.post("/{number}/rounds/{round_number}/bell")
async def ring_bell(visit: InClub, number: Number, round_number: Number) -> Answer[Nothing]:
    """Each game in play ends as it stands, and whoever has not sat down forfeits."""
    await running.ring_bell(visit.services, visit.asker, number, round_number)
    return answer({})


@router.put(PAIRING)
async def award_result(
    visit: InClub, number: Number, round_number: Number, pairing: Number, body: Award
) -> Answer[Nothing]:
    await running.award(
        visit.services, visit.asker, (number, round_number, pairing), body.winners, body.forfeit
    )
    return answer({})


@router.post(f"{PAIRING}/wooden")
async def play_on_wood(
    visit: InClub, number: Number, round_number: Number, pairing: Number
) -> Answer[Nothing]:
    await running.move_to_wood(visit.services, visit.asker, (number, round_number, pairing))
    return answer({})
