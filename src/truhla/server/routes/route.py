"""How a route of the API reads its body, and describes its answer."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from types import UnionType
from typing import (
    Any,
    Generic,
    NotRequired,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import orjson
import typing_extensions
from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from truhla.server import limits
from truhla.server.errors import Refusal

BODY_SECONDS = 60


T = TypeVar("T")


class Answer(Response, Generic[T]):
    """JSON of a type. mypy and the tests hold it to that type, so a request pays for no check."""

    media_type = "application/json"


def answer(content: T | bytes, status: int = 200) -> Answer[T]:
    """Bytes are JSON already."""
    return Answer(content if isinstance(content, bytes) else orjson.dumps(content), status)


class Route(APIRoute):
    """Its `body` is read as JSON, within the limits of its type. Its `Answer` gives its schema."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **settings: Any) -> None:
        if get_origin(returned := get_type_hints(endpoint)["return"]) is Answer:
            settings["response_model"] = for_pydantic(*get_args(returned))
        super().__init__(path, endpoint, **settings)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, kind = super().get_route_handler(), get_type_hints(self.endpoint).get("body")

        async def handle_json(request: Request) -> Response:
            body = await read_body(request, getattr(kind, "most_bytes", limits.BODY_BYTES))
            return await handle(_Parsed(request, body))

        return handle_json if kind else handle


@cache
def for_pydantic(kind: Any) -> Any:
    """The same type. Before Python 3.12, pydantic takes only the TypedDict of typing_extensions."""
    if is_typeddict(kind):
        keys = {key: for_pydantic(each) for key, each in get_type_hints(kind).items()}
        keys |= {key: NotRequired[keys[key]] for key in kind.__optional_keys__}
        return cast(Any, typing_extensions).TypedDict(kind.__name__, keys)
    origin: Any = Union if isinstance(kind, UnionType) else get_origin(kind)
    return origin[tuple(map(for_pydantic, get_args(kind)))] if origin else kind


class _Parsed(Request):
    """FastAPI's own parser would let through numbers too large to be stored, and nesting without end."""

    def __init__(self, request: Request, body: bytes) -> None:
        headers = [(b"content-type", b"application/json"), *request.headers.raw]  # whatever it was called
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._sent, self._parsed = body, body and limits.parse_json(body)

    async def body(self) -> bytes:
        return self._sent

    async def json(self) -> Any:
        return self._parsed


async def read_body(request: Request, most: int) -> bytes:
    body, chunks = bytearray(), request.stream()
    with suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(BODY_SECONDS):
            while max(int(request.headers.get("content-length", 0)), len(body)) <= most:
                if (chunk := await anext(chunks, None)) is None:
                    return bytes(body)
                body += chunk
        raise Refusal(413, "too_large", f"The body is larger than the limit of {most:,} bytes")
    raise Refusal(408, "unfinished", "The body did not arrive")
