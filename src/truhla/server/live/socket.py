"""The WebSocket, to which uvicorn hands a connection that asks for an upgrade.

It calls the session directly, since through ASGI a move takes a fifth more CPU time. For that it relies on
what uvicorn does not document: the handshake comes again in one piece, and all that are in
`server_state.connections` get `shutdown`. So uvicorn's version is capped, and test_guards.py tests both.
"""

import asyncio
import re
from time import monotonic
from typing import Any, cast
from urllib.parse import unquote

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from truhla.server import limits
from truhla.server.errors import Refusal
from truhla.server.live.club_session import ClubSession
from truhla.server.live.session import Session
from truhla.server.services import Services

PATH = re.compile(r"/api/(tables|clubs)/([^/]+)/ws")
#: Other programs on the same host leave cookies that we never read, and websockets refuses a line over 8 kB.
_COOKIES = re.compile(rb"\r\ncookie:[^\r]*", re.IGNORECASE)
#: Seconds: to say hello, to start reading again, before a ping, and to be heard at all.
HELLO, STALL, QUIET, SILENCE = 10, 10, 15, 45
#: A client with this much unread is sent no more news, and one with the larger amount is dropped at once.
UNREAD_BYTES, MOST_UNREAD_BYTES = 256 * 1024, 8 * 1024 * 1024


class Socket(asyncio.Protocol):
    def __init__(self, services: Services, server_state: Any, **_: Any) -> None:
        self.stalled = False
        self._services = services
        self._connections: set[Any] = server_state.connections
        self._wire = ServerProtocol(max_size=limits.MESSAGE_BYTES)
        self._session: Session | ClubSession | None = None
        self._client = ""
        self._closed = False
        self._fragments: list[bytes] = []
        self._opened_at = self._heard_at = self._stalled_at = monotonic()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(UNREAD_BYTES)
        self._connections.add(self)
        self._services.sockets.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._services.sockets.discard(self)
        if session := self._session:
            self._session = None
            self._services.limits.close_socket(self._client)
            session.leave()

    def data_received(self, data: bytes) -> None:
        self._heard_at = monotonic()
        if self._wire.state is State.CONNECTING:
            data = _COOKIES.sub(b"", data)
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self._shake_hands(event)
        self._flush()

    def pause_writing(self) -> None:
        self.stalled, self._stalled_at = True, monotonic()
        self._transport.pause_reading()

    def resume_writing(self) -> None:
        self.stalled = False
        if self._session and not self._transport.is_closing():
            self._transport.resume_reading()
            self._session.update(anyway=True)

    def send(self, text: bytes) -> None:
        if self.stalled and self._transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._drop()
        elif self._wire.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(_text_frame(text))

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        """The connection lasts until the client agrees, so that it can still read why."""
        self._closed = True
        if self._wire.state is State.OPEN:
            self._wire.send_close(code)
            self._flush()

    def shutdown(self) -> None:
        """uvicorn is stopping."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    def check(self, now: float) -> None:
        """Drop a client that is gone, or does not read, or has not said hello."""
        seated = self._session and self._session.seated
        if self.stalled and now - self._stalled_at > STALL:
            self._drop()
        elif now - self._heard_at > SILENCE or (not seated and now - self._opened_at > HELLO):
            self._transport.abort()
        elif now - self._heard_at > QUIET and self._wire.state is State.OPEN:
            self._wire.send_ping(b"")
            self._flush()

    def _drop(self) -> None:
        self._services.dropped += not self._transport.is_closing()
        self._closed = True
        self._transport.abort()

    def _shake_hands(self, request: Request) -> None:
        services = self._services
        route = PATH.fullmatch(services.config.local_path(unquote(request.path.partition("?")[0])))
        response = self._wire.accept(request) if route else self._wire.reject(404, "No such socket\n")
        self._wire.send_response(response)
        self._flush()
        if not route or response.status_code != 101:
            return
        peer = self._transport.get_extra_info("peername") or ("",)
        self._client = services.limits.client(peer[0], ",".join(request.headers.get_all("X-Forwarded-For")))
        session = (Session if route[1] == "tables" else ClubSession)(self, services, route[2])
        try:
            services.limits.open_socket(self._client)
        except Refusal as refusal:
            session.dismiss(refusal)
        else:
            self._session = session

    def _take(self, frame: Frame) -> None:
        if frame.opcode > Opcode.BINARY or not self._session or self._closed:
            return
        if frame.fin and not self._fragments:
            self._session.receive(bytes(frame.data))
        elif frame.fin:
            message, self._fragments = b"".join([*self._fragments, frame.data]), []
            self._session.receive(message)
        elif frame.data:
            self._fragments.append(bytes(frame.data))

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._transport.close()


def _text_frame(text: bytes) -> bytes:
    """A server's frame is a length and the text. The library's general way costs a tenth of a move."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    return (b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)) + text
