"""How a route of the API reads its body."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from truhla.server import limits
from truhla.server.errors import Refusal

BODY_SECONDS = 60


class Route(APIRoute):
    """Its parameter `body` is read as JSON, within the limits of that type of body."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, kind = super().get_route_handler(), get_type_hints(self.endpoint).get("body")

        async def handle_json(request: Request) -> Response:
            body = await read_body(request, getattr(kind, "most_bytes", limits.BODY_BYTES))
            return await handle(_Parsed(request, body))

        return handle_json if kind else handle


class _Parsed(Request):
    """FastAPI's own parser would let through numbers too large to be stored, and nesting without end."""

    def __init__(self, request: Request, body: bytes) -> None:
        headers = [(b"content-type", b"application/json"), *request.headers.raw]  # whatever it was called
        super().__init__({**request.scope, "headers": headers})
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
