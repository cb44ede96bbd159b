"""A club's results, standings and files."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from truhla.clubs import chronicle, results, sheets, standings
from truhla.clubs.draft import LAST
from truhla.clubs.shapes import Chronicle, ClubResult, Opponents, Period, RatingChart, Standings
from truhla.live import exports
from truhla.server import bodies, limits
from truhla.server.routes.club_visits import InClub, Language, Members, Number, download, file_of
from truhla.server.routes.common import spend
from truhla.server.routes.route import Answer, Route, answer

router = APIRouter(prefix="/api/clubs/{club_id}", route_class=Route)

Id = Annotated[str | None, Query(max_length=limits.KEY_LENGTH, pattern=r"^[\w.-]*$")]
CSV, LINES = "text/csv", "application/x-ndjson"


class WoodenGame(bodies.Claiming):
    game: bodies.Word
    rules: bodies.Word | None = None
    members: Members
    winners: Members


class Striking(bodies.Body):
    struck: bool


@router.post("/results", status_code=201)
async def enter_result(visit: InClub, body: WoodenGame) -> Answer[ClubResult]:
    return answer(await visit.ask(results.enter, **dict(body)), 201)


@router.patch("/results/{number}")
async def strike_result(visit: InClub, number: Number, body: Striking) -> Answer[ClubResult]:
    return answer(await visit.ask(results.strike, number, body.struck))


@router.get("/results")
async def list_results(
    visit: InClub,
    game: Id = None,
    member: Id = None,
    before: Annotated[int, Query(ge=1, le=LAST)] = LAST,
    count: Annotated[int, Query(ge=1)] = 50,
) -> Answer[Chronicle]:
    return answer(await visit.ask(chronicle.page, game, member, before, count))


@router.get("/standings")
async def club_standings(visit: InClub, game: Id = None, period: Period = "all") -> Answer[Standings]:
    return answer(await visit.ask(standings.standings, game, period))


@router.get("/members/{member}/opponents")
async def head_to_head(visit: InClub, member: str, game: Id = None) -> Answer[Opponents]:
    return answer(await visit.ask(standings.opponents, member, game))


@router.get("/ratings")
async def ratings(visit: InClub, game: Id = None) -> Answer[RatingChart]:
    return answer(await visit.ask(standings.chart, game))


@router.get("/standings.csv", **file_of(CSV))
async def standings_sheet(
    visit: InClub, game: Id = None, period: Period = "all", language: Language = None
) -> Response:
    table = await visit.ask(standings.standings, game, period)
    return download("standings.csv", CSV, [sheets.standings(table, language)])


@router.get("/results.csv", **file_of(CSV))
async def results_sheet(request: Request, visit: InClub, language: Language = None) -> Response:
    await _admit(request, visit)
    return download("results.csv", CSV, exports.results(visit.services.clubs, visit.asker, language))


@router.get("/records.jsonl", **file_of(LINES))
async def all_records(request: Request, visit: InClub) -> Response:
    await _admit(request, visit)
    return download("records.jsonl", LINES, exports.records(visit.services.clubs, visit.asker))


async def _admit(request: Request, visit: InClub) -> None:
    """A file that has begun can no longer be refused."""
    spend(request, limits.WORK)
    await visit.ask(lambda club: None)
