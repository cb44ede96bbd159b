"""A server as its clients see it. A connection that breaks is made again, for a while."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from truhla.core.errors import OptionError, TruhlaError, quoted
from truhla.core.state import Json
from truhla.terminal.output import complain, one_line

#: Seconds: for one answer, between two tries, and until a server that has gone is given up.
ANSWER, PAUSE, PATIENCE = 20, 0.5, 600
#: These pass, so the same is asked again.
PASSING = {"store_failed", "try_again", "stopping", "busy", "too_fast"}
_LINK = re.compile(r"(?P<base>https?://[^\s?#]+/)(?P<kind>[tc])/(?P<id>[a-z2-7]{26})(?:[/?#]\S*)?")


class Refused(TruhlaError):
    def __init__(self, error: Json) -> None:
        super().__init__(one_line(str(error["message"])), code=error["code"])
        self.details = error.get("details", {})


class Link(NamedTuple):
    base: str
    is_club: bool
    id: str


def read_link(text: str) -> Link:
    if not (found := _LINK.fullmatch(text.strip())):
        raise OptionError(f"{quoted(text)} is not a table's or a club's link, such as http://host:8000/t/ID")
    return Link(found["base"], found["kind"] == "c", found["id"])


class Box:
    def __init__(self, base: str) -> None:
        self._base = base
        self._opener = build_opener(ProxyHandler({}))
        #: A server that has never answered is not waited for.
        self._heard_at: float | None = None
        self._lost = False

    def ask(self, path: str, body: Json | None = None, token: str | None = None) -> Json:
        """Every request that changes something must be safe to repeat."""
        while True:
            with self.enduring():
                return self.ask_once(path, body, token)

    def ask_once(self, path: str, body: Json | None = None, token: str | None = None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = Request(
            f"{self._base}api/{path}", None if body is None else json.dumps(body).encode(), headers
        )
        try:
            response = self._opener.open(request, timeout=ANSWER)
        except HTTPError as refusal:
            response = refusal
        with response:
            return self._checked(response.read())

    def socket(self, path: str) -> ClientConnection:
        return connect(f"ws{self._base[4:]}api/{path}/ws", proxy=None, open_timeout=ANSWER, max_size=None)

    def receive(self, socket: ClientConnection, seconds: float | None = None) -> Json | None:
        try:
            return self._checked(socket.recv(seconds))
        except TimeoutError:
            return None

    @contextmanager
    def enduring(self) -> Iterator[None]:
        """Swallows a break, after a pause, so that the loop around it tries again."""
        try:
            yield
        except (OSError, HTTPException, WebSocketException, Refused) as error:
            if isinstance(error, Refused) and error.code not in PASSING:
                raise
            if not self._lost and self._heard_at is not None:
                self._heard_at, self._lost = time.monotonic(), True
                complain("the connection is lost; trying again")
            if self._heard_at is None or time.monotonic() - self._heard_at > PATIENCE:
                raise TruhlaError(
                    f"{self._base} does not answer: {getattr(error, 'reason', error)}"
                ) from None
            time.sleep(PAUSE)

    def _checked(self, text: str | bytes) -> Json:
        try:
            answer = json.loads(text)
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise HTTPException("what answers there is not Truhla")
        if "error" in answer:
            raise Refused(answer["error"])
        self._heard_at, self._lost = time.monotonic(), False
        return answer
