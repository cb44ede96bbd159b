"""What is said on one table's socket."""

import asyncio
from collections import deque
from collections.abc import Mapping
from typing import Any, Protocol

import orjson
from pydantic import ValidationError

from truhla.live.conversation import Conversation
from truhla.server import limits
from truhla.server.bodies import Hello, explained
from truhla.server.errors import Refusal, as_refusal, bad_request
from truhla.server.services import Services

MOST_WAITING = 200


class Line(Protocol):
    #: The client has not read what it was sent.
    stalled: bool

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Session(Conversation):
    def __init__(self, line: Line, services: Services, table_id: str) -> None:
        super().__init__()
        self._line = line
        self._services = services
        self._table_id = table_id
        self._allowance = limits.Bucket(limits.MESSAGES) if services.limits.enforced else None
        self._greeting: asyncio.Task[None] | None = None
        #: Messages that came while a hello was being answered.
        self._waiting: deque[bytes] = deque()

    @property
    def seated(self) -> bool:
        return self.room is not None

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
                self.send({"pong": message["ping"], "version": self.room and self.room.table.version})
            elif self.room and "token" not in message:
                raise bad_request('A message has "action", "ping" or "token"')
            else:
                self._greeting = asyncio.create_task(self._greet(Hello.model_validate(message)))
        except ValidationError as error:
            self.answer(key, bad_request(explained(error.errors())))
        except Exception as error:
            self.answer(key, as_refusal(error))

    def update(self, anyway: bool = False) -> None:
        """A client that is behind gets one snapshot when it reads again, with every event that it missed."""
        if not self._line.stalled:
            super().update(anyway)

    def dismiss(self, refusal: Refusal) -> None:
        super().dismiss(refusal)
        self._line.close()

    def leave(self) -> None:
        self._waiting.clear()
        if self._greeting:
            self._greeting.cancel()
        super().leave()

    async def _greet(self, hello: Hello) -> None:
        try:
            room = await self._services.hall.room(self._table_id)
            viewer = self._services.viewer(self._table_id, hello.token, hello.tokens, hello.lean)
            viewer = await self._services.clubs.recognised(room.table, viewer)
            self.enter(room, viewer, hello.since, hello.tag)
        except Exception as error:
            self.dismiss(as_refusal(error))
        self._greeting = None
        while self._waiting and not self._greeting:
            self.receive(self._waiting.popleft())

    def _act(self, action: Any, version: Any, key: Any) -> None:
        if type(action) is not str or not (version is None or type(version) is int):
            raise bad_request('"action" is a text, and "version" a whole number')
        if not (key is None or (type(key) is str and 0 < len(key) <= limits.KEY_LENGTH)):
            raise bad_request(f'"key" is a text of up to {limits.KEY_LENGTH} characters')
        self.act(action, version, key)

    def send(self, message: Mapping[str, object]) -> None:
        self._line.send(orjson.dumps(message))
