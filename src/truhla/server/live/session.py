"""What is said on one table's socket."""

import asyncio
from collections import deque
from collections.abc import Mapping
from functools import partial
from time import monotonic
from typing import Any, Protocol

import orjson
from pydantic import ValidationError

from truhla.server import limits
from truhla.server.bodies import Hello, explained
from truhla.server.errors import Refusal, as_refusal, bad_request
from truhla.server.live.room import Room
from truhla.server.services import Services
from truhla.tables import moves
from truhla.tables.shapes import Snapshot
from truhla.tables.snapshots import Viewer

MOST_WAITING = 200


class Line(Protocol):
    #: The client has not read what it was sent.
    stalled: bool

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Session:
    def __init__(self, line: Line, services: Services, table_id: str) -> None:
        self.viewer = Viewer()
        self.room: Room | None = None
        self._line = line
        self._services = services
        self._table_id = table_id
        self._allowance = limits.Bucket(limits.MESSAGES) if services.limits.enforced else None
        self._tag: float | None = None
        #: The version up to which the client has its events.
        self._sent = 0
        self._greeting: asyncio.Task[None] | None = None
        #: Messages that came while a hello was being answered.
        self._waiting: deque[bytes] = deque()

    def receive(self, data: bytes) -> None:
        if self._greeting:
            self._waiting.append(data)
            if len(self._waiting) > MOST_WAITING:
                self.dismiss(Refusal(429, "too_fast", "Too many messages: wait for the first snapshot"))
            return
        key = None
        try:
            message = limits.parse_json(data)
            if type(message) is not dict:
                raise bad_request("A message is a JSON object")
            key = message.get("key")
            if self._allowance:
                self._allowance.spend()
            if "action" in message:
                self._act(message["action"], message.get("version"), key)
            elif "ping" in message:
                self._send({"pong": message["ping"], "version": self.room and self.room.table.version})
            elif self.room and "token" not in message:
                raise bad_request('A message has "action", "ping" or "token"')
            else:
                self._greeting = asyncio.create_task(self._greet(Hello.model_validate(message)))
        except ValidationError as error:
            self._answer(key, bad_request(explained(error.errors())))
        except Exception as error:
            self._answer(key, as_refusal(error))

    def update(self, anyway: bool = False) -> None:
        """A client that is behind gets one snapshot when it reads again, with every event that it missed."""
        if self.room and not self._line.stalled and (anyway or self._sent < self.room.table.version):
            self._send(self._snapshot(self.room))

    def dismiss(self, refusal: Refusal) -> None:
        self._answer(None, refusal)
        self._line.close()
        self.leave()

    def leave(self) -> None:
        self._waiting.clear()
        if self._greeting:
            self._greeting.cancel()
        if room := self.room:
            self.room = None
            room.guests.remove(self)
            room.used_at = monotonic()
            if not room.gone:
                room.count_heads()

    async def _greet(self, hello: Hello) -> None:
        try:
            room = await self._services.hall.room(self._table_id)
            if room.gone:
                raise room.gone
            self._enter(room, hello)
        except Exception as error:
            self.dismiss(as_refusal(error))
        self._greeting = None
        while self._waiting and not self._greeting:
            self.receive(self._waiting.popleft())

    def _enter(self, room: Room, hello: Hello) -> None:
        viewer = self._services.viewer(self._table_id, hello.token, hello.tokens, hello.lean)
        if viewer.token and hello.tokens is None and not viewer.is_known(room.table):
            raise Refusal(401, "bad_token", "That token is not one of this table's")
        if self.room is None:
            room.guests.append(self)
        self.viewer, self._tag = viewer, hello.tag
        self._sent = room.table.version if hello.since is None else hello.since
        # With no room for the moment, this socket is spared the snapshot that tells others of its coming.
        self.room = None
        room.count_heads()
        self.room = room
        self._send(self._snapshot(room))

    def _act(self, action: Any, version: Any, key: Any) -> None:
        if self.room is None:
            raise bad_request('The first message is a hello, such as {"token": null}')
        if type(action) is not str or not (version is None or type(version) is int):
            raise bad_request('"action" is a text, and "version" a whole number')
        if not (key is None or (type(key) is str and 0 < len(key) <= limits.KEY_LENGTH)):
            raise bad_request(f'"key" is a text of up to {limits.KEY_LENGTH} characters')
        self.room.submit(
            partial(moves.act, self.viewer.token, action, version, key), partial(self._answer, key)
        )

    def _answer(self, key: Any, refusal: Refusal | None) -> None:
        if refusal:
            self._send({**refusal.body(), "key": key})
        elif self.room:
            snapshot = self._snapshot(self.room)
            snapshot["ack"] = key
            self._send(snapshot)

    def _snapshot(self, room: Room) -> Snapshot:
        snapshot = room.snapshot(self.viewer, self._sent)
        self._sent = room.table.version
        if self._tag is not None:
            snapshot["tag"] = self._tag
        return snapshot

    def _send(self, message: Mapping[str, object]) -> None:
        self._line.send(orjson.dumps(message))
