"""What the worker talks to. `web/pocket/messages.d.ts` describes the messages."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from importlib import import_module
from inspect import isawaitable, signature
from random import SystemRandom
from typing import Any

from truhla.core.state import Json
from truhla.live.errors import as_refusal
from truhla.pocket import routing
from truhla.pocket.channels import AtTable, Channel, Listener, Tell, viewer_of
from truhla.pocket.hall import Hall
from truhla.pocket.store import Logs, Store
from truhla.tables.errors import Refusal
from truhla.tables.snapshots import Viewer
from truhla.tables.table import Table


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
        self.on_club: Callable[[str], None] = lambda key: None
        self._post = post
        self._fetch = fetch
        self._channels: dict[int, Channel] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, text: str, data: bytes | memoryview = b"") -> None:
        match message := json.loads(text):
            case {"request": _}:
                self._tasks.add(task := asyncio.create_task(self._answer(message, bytes(data))))
                task.add_done_callback(self._tasks.discard)
            case {"channel": number, "open": path}:
                tell = partial(self._tell, number)
                self._channels[number] = Channel(partial(self._listener, path, tell), tell)
            case {"channel": number, "said": said}:
                self._channels[number].receive(said)
            case {"channel": number, "close": True}:
                self._channels.pop(number).close()
            case {"written": name}:
                self.hall.hear_of(name)
                self.on_club(name)
            case {"visible": visible}:
                self.hall.visible = visible
                self.hall.attend()

    async def _answer(self, request: Json, data: bytes) -> None:
        try:
            answer = await self._with_modules(partial(self._route, request, data))
            text = json.dumps({"request": request["request"], "answer": answer})
        except Exception as error:
            text = json.dumps({"request": request["request"], **as_refusal(error).body()})
        self._post(text)

    async def _route(self, request: Json, data: bytes) -> object:
        handler, texts = routing.find(request["method"], request["path"])
        body, token, wanted = request.get("body") or {}, request.get("token"), signature(handler).parameters
        at_hand = {"box": self, "token": token, "body": body, "data": data, "club": None}
        if "room" in wanted:
            room = at_hand["room"] = await self.hall.room(texts["table_id"])
            at_hand["viewer"] = await self.recognised(room.table, viewer_of(token, [token] if token else []))
        arguments = routing.arguments(handler, texts, body, at_hand)
        if arguments.pop("club", False) is None:
            clubs = await self._clubs()
            answer = clubs.clubs_of(self).perform(
                clubs.asker_of(texts["club_id"], token), handler, **arguments
            )
        else:
            answer = handler(**arguments)
        return (await answer if isawaitable(answer) else answer) or {}

    async def recognised(self, table: Table, viewer: Viewer) -> Viewer:
        if table.club:
            viewer = await (await self._clubs()).clubs_of(self).recognised(table, viewer)
        return viewer

    async def _listener(self, path: str, tell: Tell) -> Listener:
        kind, _, address = path.partition("/")
        if kind == "tables":
            return AtTable(self.hall, address, tell, self.recognised)
        listener: Listener = (await self._clubs()).ClubChannel(self, address, tell)
        return listener

    async def _clubs(self) -> Any:
        async def load() -> object:
            return import_module("truhla.pocket.clubs")

        return await self._with_modules(load)

    async def _with_modules(
        self, work: Callable[[], Awaitable[object]], missing: str | None = None
    ) -> object:
        """Work that needs a module which has yet to be fetched is run again."""
        try:
            return await work()
        except ModuleNotFoundError as error:
            if missing == error.name or not await self._bring(error.name or ""):
                raise
            return await self._with_modules(work, error.name)

    async def _bring(self, module: str) -> bool:
        try:
            return await self._fetch(module)
        except Exception:
            raise Refusal(503, "python_download", "A part of the box did not arrive") from None

    def _tell(self, number: int, said: Mapping[str, object]) -> None:
        self._post(json.dumps({"channel": number, "said": said}))
