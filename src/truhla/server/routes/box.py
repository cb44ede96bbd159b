"""The box itself: its games, their rulebooks, and how to reach it. These routes run in threads."""

import io
from functools import cache
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import AfterValidator

from truhla import bots, formats, rulebook
from truhla.bots import coach
from truhla.core.state import Json
from truhla.core.text import ENGLISH, checked_language
from truhla.desk.texts import page_texts
from truhla.registry import catalog, game_class, web_folder
from truhla.server.addresses import addresses, on_loopback
from truhla.server.errors import Refusal, bad_request, log, whereabouts
from truhla.server.limits import WORK
from truhla.server.routes.common import answer, services_of, spend
from truhla.server.routes.pages import revalidated
from truhla.server.routes.route import Route

Language = Annotated[str, AfterValidator(checked_language)]

QR_BYTES = 300

router = APIRouter(prefix="/api", route_class=Route)


@cache
def described(game_id: str) -> Json:
    kind = game_class(game_id)
    length = web_folder(game_id) / "games" / game_id / "length.json"
    return kind.describe() | {
        "levels": bots.levels(kind),
        "review": coach.can_review(game_id),
        "formats": formats.names_for(game_id),
        "minutes": orjson.loads(length.read_bytes()) if length.is_file() else None,
    }


def _known(game_id: str) -> str:
    if game_id not in catalog():
        raise Refusal(404, "no_game", f"There is no such game; the games are {', '.join(catalog())}")
    return game_id


@router.get("/games")
def games(request: Request) -> Response:
    """A plug-in that cannot be loaded is left out."""
    found = []
    for game_id in catalog():
        try:
            found.append(described(game_id))
        except Exception as error:
            log.error("the game %s cannot be loaded: %s", game_id, whereabouts(error))
    return revalidated(request, orjson.dumps({"games": found}), "application/json")


@router.get("/games/{game_id}")
def game(request: Request, game_id: str) -> Response:
    return revalidated(request, orjson.dumps(described(_known(game_id))), "application/json")


@router.get("/games/{game_id}/rulebook")
def rules(request: Request, game_id: str, language: Language = ENGLISH) -> Response:
    html = rulebook.html(_known(game_id), language)
    return revalidated(request, orjson.dumps({"html": html}), "application/json")


@router.get("/texts")
def texts(
    request: Request, languages: Annotated[str, Query(max_length=400)] = "", game: str | None = None
) -> Response:
    """The page's texts, in the first of the languages, parted by commas, that the box has."""
    found = page_texts(languages.split(","), None if game is None else _known(game))
    return revalidated(request, orjson.dumps(found), "application/json")


@router.get("/addresses")
def reachable_at(request: Request) -> Response:
    config = services_of(request).config
    return answer({"addresses": addresses(config), "loopback": on_loopback(config)})


async def _counted_as_work(request: Request) -> None:
    spend(request, WORK)


@router.get("/qr", dependencies=[Depends(_counted_as_work)])
def qr_code(text: Annotated[str, Query(min_length=1)]) -> Response:
    import segno

    if len(text.encode()) > QR_BYTES:
        raise bad_request(f"A QR code here holds up to {QR_BYTES} bytes")
    drawing = io.BytesIO()
    segno.make_qr(text, error="m").save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Response(drawing.getvalue(), media_type="image/svg+xml")
