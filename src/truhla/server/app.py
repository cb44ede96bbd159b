"""The HTTP application."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from truhla.server.answers import Failure
from truhla.server.bodies import explained
from truhla.server.errors import Refusal, bad_request
from truhla.server.guard import Guard
from truhla.server.routes import (
    board,
    box,
    chronicle,
    clubs,
    files,
    health,
    hosting,
    joining,
    pages,
    playing,
    study,
    tournaments,
)
from truhla.server.routes.route import answer, for_pydantic
from truhla.server.services import Services

_FAILURE = {"description": "A refusal, with its cause", "model": for_pydantic(Failure)}


def create_app(services: Services) -> FastAPI:
    # The interactive docs would load scripts from another host.
    app = FastAPI(
        title="Truhla",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": _FAILURE, "5XX": _FAILURE},
    )
    app.state.services = services
    for module in (
        pages,
        playing,
        joining,
        hosting,
        box,
        files,
        board,
        study,
        clubs,
        chronicle,
        tournaments,
        health,
    ):
        app.include_router(module.router)
    app.add_middleware(Guard, services=services)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_unroutable)
    return app


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    raise bad_request(explained(error.errors()))


async def _unroutable(request: Request, error: HTTPException) -> Response:
    code = "not_found" if error.status_code == 404 else "bad_request"
    response = answer(Refusal(error.status_code, code, error.detail).body(), error.status_code)
    response.headers.update(error.headers or {})
    return response
