"""The box itself: its games, their rulebooks, and how to reach it. These routes run in threads."""

import io
from typing import Annotated, cast

import orjson
from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import AfterValidator

from truhla.core.state import Json
from truhla.core.text import ENGLISH, checked_language
from truhla.desk import lessons
from truhla.desk.jobs import described
from truhla.desk.rules import Rulebook, rulebook_page
from truhla.desk.shapes import GameInfo
from truhla.desk.texts import PageTexts, page_texts
from truhla.lessons.course import LESSON, Lesson
from truhla.registry import catalog, game_class
from truhla.server import answers
from truhla.server.addresses import addresses, on_loopback
from truhla.server.errors import Refusal, bad_request, log, whereabouts
from truhla.server.limits import WORK
from truhla.server.routes.common import services_of, spend
from truhla.server.routes.pages import revalidated
from truhla.server.routes.route import Answer, Route, T, answer

Language = Annotated[str, AfterValidator(checked_language)]

QR_BYTES = 300
_SVG: dict[int | str, Json] = {200: {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}}

router = APIRouter(prefix="/api", route_class=Route)


def _revalidated(request: Request, content: T) -> Answer[T]:
    return cast(Answer[T], revalidated(request, orjson.dumps(content), "application/json"))


def _known(game_id: str) -> str:
    if game_id not in catalog():
        raise Refusal(404, "no_game", f"There is no such game; the games are {', '.join(catalog())}")
    return game_id


@router.get("/games")
def games(request: Request) -> Answer[answers.Games]:
    """A plug-in that cannot be loaded is left out."""
    found = []
    for game_id in catalog():
        try:
            found.append(described(game_id))
        except Exception as error:
            log.error("the game %s cannot be loaded: %s", game_id, whereabouts(error))
    return _revalidated(request, {"games": found})


@router.get("/games/{game_id}")
def game(request: Request, game_id: str) -> Answer[GameInfo]:
    return _revalidated(request, described(_known(game_id)))


@router.get("/games/{game_id}/rulebook")
def rules(
    request: Request,
    game_id: str,
    language: Language = ENGLISH,
    rules: str | None = None,
    options: Annotated[str, Query(max_length=1000)] = "",
) -> Answer[Rulebook]:
    """The rules as a preset plays them. `options` are changes to it: `name=value`, parted by commas."""
    return _revalidated(request, rulebook_page(_known(game_id), language, rules, options))


@router.get("/games/{game_id}/lesson")
def lesson(
    request: Request, game_id: str, language: Language = ENGLISH, rules: str | None = None
) -> Answer[Lesson]:
    """The scenes in which one learns a preset."""
    if not LESSON.is_in(game_class(_known(game_id))):
        raise Refusal(404, "no_lesson", "This game has no lesson")
    return _revalidated(request, lessons.lesson(game_id, language, rules))


@router.get("/texts")
def texts(
    request: Request,
    languages: Annotated[str, Query(max_length=400)] = "",
    game: str | None = None,
    part: str = "",
) -> Answer[PageTexts]:
    """The page's texts, in the first of the languages, parted by commas, that the box has."""
    game_id = None if game is None else _known(game)
    return _revalidated(request, page_texts(languages.split(","), game_id, part))


@router.get("/addresses")
def reachable_at(request: Request) -> Answer[answers.Addresses]:
    config = services_of(request).config
    return answer({"addresses": addresses(config), "loopback": on_loopback(config)})


async def _counted_as_work(request: Request) -> None:
    spend(request, WORK)


@router.get("/qr", dependencies=[Depends(_counted_as_work)], response_class=Response, responses=_SVG)
def qr_code(text: Annotated[str, Query(min_length=1)]) -> Response:
    import segno

    if len(text.encode()) > QR_BYTES:
        raise bad_request(f"A QR code here holds up to {QR_BYTES} bytes")
    drawing = io.BytesIO()
    segno.make_qr(text, error="m").save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Response(drawing.getvalue(), media_type="image/svg+xml")
