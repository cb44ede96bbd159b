"""What every HTTP request passes first: limits on the way in, and headers on the way out."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from truhla.desk.pages import POLICY
from truhla.server import limits
from truhla.server.errors import as_refusal
from truhla.server.routes.route import answer
from truhla.server.services import Services

_POLICY = f"frame-ancestors 'none'; {POLICY}"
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
                self._count(scope, headers)
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            refusal = as_refusal(error)
            if not begun:
                await answer(refusal.body(), refusal.status)(scope, receive, send_with_headers)

    def _headers(self, path: str, host: str) -> list[tuple[bytes, bytes]]:
        always = [
            (b"x-content-type-options", b"nosniff"),
            (b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache"),
        ]
        # Scripts and styles run under their page's policy. Their own would be a tenth of a table's bytes.
        if path.startswith("/static/") and path.endswith((".js", ".css")):
            return always
        # In Safari 15, 'self' does not cover the page's own socket.
        hosts = [host, *(self._services.config.public_address or "").split("/")[2:3]]
        sockets = "".join(
            f" ws://{each} wss://{each}" for each in dict.fromkeys(hosts) if _HOST.fullmatch(each)
        )
        return [
            (b"content-security-policy", (_POLICY + sockets).encode()),
            (b"referrer-policy", b"no-referrer"),
            *always,
        ]

    def _count(self, scope: Scope, headers: Headers) -> None:
        peer = scope.get("client") or ("",)
        client = self._services.limits.client(peer[0], ",".join(headers.getlist("x-forwarded-for")))
        scope["client"] = (client, 0)
        self._services.limits.spend(limits.REQUESTS, client)
