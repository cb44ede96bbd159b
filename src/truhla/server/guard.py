"""What every HTTP request passes first: limits on the way in, and headers on the way out."""

import asyncio
import re

import orjson
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from truhla import formats
from truhla.server import limits
from truhla.server.errors import Refusal, as_refusal
from truhla.server.routes.common import answer
from truhla.server.services import Services

BODY_SECONDS = 60
FILE_ROUTE = "/api/files"
RECORD_ROUTES = ("/api/frames", "/api/convert", "/api/reviews", "/api/verify")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HOST = re.compile(r"[A-Za-z0-9._-]+(:\d+)?")


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        path = scope["path"] = self._services.config.local_path(scope["path"])
        begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                message["headers"] = [*message["headers"], *self._headers(path, headers.get("host", ""))]
            await send(message)

        try:
            if path.startswith("/api/"):
                receive = await self._admitted(scope, headers, receive)
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            refusal = as_refusal(error)
            if not begun:
                await answer(refusal.body(), refusal.status)(scope, receive, send_with_headers)

    def _headers(self, path: str, host: str) -> list[tuple[bytes, bytes]]:
        # In Safari 15, 'self' does not cover the page's own socket.
        hosts = [host, *(self._services.config.public_address or "").split("/")[2:3]]
        sockets = "".join(
            f" ws://{each} wss://{each}" for each in dict.fromkeys(hosts) if _HOST.fullmatch(each)
        )
        return [
            (b"content-security-policy", (_POLICY + sockets).encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", b"no-referrer"),
            (b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache"),
        ]

    async def _admitted(self, scope: Scope, headers: Headers, receive: Receive) -> Receive:
        """Count the request, and read its body, which is JSON whatever it is called."""
        peer, path = scope.get("client") or ("",), scope["path"]
        client = self._services.limits.client(peer[0], ",".join(headers.getlist("x-forwarded-for")))
        scope["client"] = (client, 0)
        self._services.limits.spend(limits.REQUESTS, client)
        most = limits.RECORD_BYTES if path in RECORD_ROUTES else limits.BODY_BYTES
        body = await _read(receive, headers, formats.MOST_BYTES if path == FILE_ROUTE else most)
        if body and path != FILE_ROUTE:
            # Written again, so that no route meets a number too large to be stored or sent back.
            body = orjson.dumps(limits.parse_json(body))
            kept = [header for header in scope["headers"] if header[0] != b"content-type"]
            scope["headers"] = [*kept, (b"content-type", b"application/json")]
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return receive_again


async def _read(receive: Receive, headers: Headers, most: int) -> bytes:
    body = bytearray()
    declared = int(headers.get("content-length", 0))
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while max(declared, len(body)) <= most:
                message = await receive()
                if message["type"] != "http.request":
                    break
                body += message.get("body", b"")
                if not message.get("more_body") and len(body) <= most:
                    return bytes(body)
            else:
                raise Refusal(413, "too_large", f"The body is larger than the limit of {most:,} bytes")
    except TimeoutError:
        pass
    raise Refusal(408, "unfinished", "The body did not arrive")
