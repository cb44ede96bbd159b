"""What the worker talks to. `web/pocket/messages.d.ts` describes the messages."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from inspect import isawaitable, signature
from random import SystemRandom
from typing import Any

from truhla.core.state import Json
from truhla.live.conversation import Conversation
from truhla.live.errors import as_refusal
from truhla.pocket import routing
from truhla.pocket.hall import Hall
from truhla.pocket.store import Logs, Store
from truhla.tables.errors import Refusal
from truhla.tables.snapshots import Viewer
from truhla.tables.tokens import digest


class Box:
    def __init__(
        self,
        logs: Logs,
        post: Callable[[str], None],
        fetch: Callable[[str], Awaitable[bool]],
        pace: float = 1,
    ) -> None:
        """`post` sends a message to the page. `fetch` brings a missing module, if the site has it."""
        self.store = Store(logs)
        self.hall = Hall(self.store, SystemRandom(), pace)
        self._post = post
        self._fetch = fetch
        self._channels: dict[int, Channel] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, text: str, data: bytes | memoryview = b"") -> None:
        match message := json.loads(text):
            case {"request": _}:
                self._tasks.add(task := asyncio.create_task(self._answer(message, bytes(data))))
                task.add_done_callback(self._tasks.discard)
            case {"channel": number, "open": table_id}:
                self._channels[number] = Channel(self.hall, table_id, lambda said: self._tell(number, said))
            case {"channel": number, "said": said}:
                self._channels[number].receive(said)
            case {"channel": number, "close": True}:
                self._channels.pop(number).close()
            case {"written": name}:
                self.hall.hear_of(name)
            case {"visible": visible}:
                self.hall.visible = visible
                self.hall.attend()

    async def _answer(self, request: Json, data: bytes) -> None:
        try:
            text = json.dumps({"request": request["request"], "answer": await self._route(request, data)})
        except Exception as error:
            text = json.dumps({"request": request["request"], **as_refusal(error).body()})
        self._post(text)

    async def _route(self, request: Json, data: bytes, missing: str | None = None) -> object:
        """A request that needs a module which has yet to be fetched is run again."""
        try:
            handler, texts = routing.find(request["method"], request["path"])
            body = request.get("body") or {}
            at_hand = {"box": self, "token": request.get("token"), "body": body, "data": data}
            if "room" in signature(handler).parameters:
                at_hand["room"] = await self.hall.room(texts["table_id"])
            answer = handler(**routing.arguments(handler, texts, body, at_hand))
            return await answer if isawaitable(answer) else answer
        except ModuleNotFoundError as error:
            if missing == error.name or not await self._bring(error.name or ""):
                raise
            return await self._route(request, data, error.name)

    async def _bring(self, module: str) -> bool:
        try:
            return await self._fetch(module)
        except Exception:
            raise Refusal(503, "python_download", "A part of the box did not arrive") from None

    def _tell(self, number: int, said: Mapping[str, object]) -> None:
        self._post(json.dumps({"channel": number, "said": said}))


class Channel(Conversation):
    """What a socket is to the server."""

    def __init__(self, hall: Hall, table_id: str, tell: Callable[[Mapping[str, object]], None]) -> None:
        super().__init__()
        self._hall = hall
        self._table_id = table_id
        self._tell = tell
        self._heard: asyncio.Queue[Json] = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen())

    def send(self, message: Mapping[str, object]) -> None:
        self._tell(message)

    def receive(self, message: Json) -> None:
        self._heard.put_nowait(message)

    def close(self) -> None:
        self._listening.cancel()
        self.leave()
        self._hall.attend()

    async def _listen(self) -> None:
        while True:
            message = await self._heard.get()
            try:
                if "action" in message:
                    self.act(message["action"], message.get("version"), message.get("key"))
                else:
                    await self._greet(**message)
            except Exception as error:
                self.answer(message.get("key"), as_refusal(error))

    async def _greet(self, token: str | None = None, tokens: list[str] | None = None, **more: Any) -> None:
        held = None if tokens is None else tuple(map(digest, tokens))
        viewer = Viewer(digest(token) if token else None, held, owner=True, lean=more.get("lean", False))
        room = self.room or await self._hall.room(self._table_id)
        self.enter(room, viewer, more.get("since"), more.get("tag"))
        self._hall.attend()
