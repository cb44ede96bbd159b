"""What a socket is to the server."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from truhla.core.state import Json
from truhla.live.conversation import Conversation
from truhla.live.errors import as_refusal
from truhla.pocket.hall import Hall
from truhla.tables.snapshots import Viewer
from truhla.tables.table import Table
from truhla.tables.tokens import digest

Tell = Callable[[Mapping[str, object]], None]
Recognise = Callable[[Table, Viewer], Awaitable[Viewer]]


class Listener(Protocol):
    async def hear(self, message: Json) -> None: ...

    def close(self) -> None: ...


class Channel:
    """Hands over the messages in their order."""

    def __init__(self, open_listener: Callable[[], Awaitable[Listener]], tell: Tell) -> None:
        self._listener: Listener | None = None
        self._heard: asyncio.Queue[Json] = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen(open_listener, tell))

    def receive(self, message: Json) -> None:
        self._heard.put_nowait(message)

    def close(self) -> None:
        self._listening.cancel()
        if self._listener:
            self._listener.close()

    async def _listen(self, open_listener: Callable[[], Awaitable[Listener]], tell: Tell) -> None:
        while True:
            message = await self._heard.get()
            try:
                self._listener = self._listener or await open_listener()
                await self._listener.hear(message)
            except Exception as error:
                tell({**as_refusal(error).body(), "key": message.get("key")})


class AtTable(Conversation):
    def __init__(self, hall: Hall, table_id: str, tell: Tell, recognise: Recognise) -> None:
        super().__init__()
        self._hall, self._table_id, self._tell, self._recognise = hall, table_id, tell, recognise

    def send(self, message: Mapping[str, object]) -> None:
        self._tell(message)

    async def hear(self, message: Json) -> None:
        if "action" in message:
            self.act(message["action"], message.get("version"), message.get("key"))
            return
        room = self.room or await self._hall.room(self._table_id)
        viewer = viewer_of(message.get("token"), message.get("tokens"), message.get("lean", False))
        self.enter(room, await self._recognise(room.table, viewer), message.get("since"), message.get("tag"))
        self._hall.attend()

    def close(self) -> None:
        self.leave()
        self._hall.attend()


def viewer_of(token: str | None, held: list[str] | None, lean: bool = False) -> Viewer:
    """Whoever holds the device is every table's host, so tokens only tell the seats apart."""
    digests = None if held is None else tuple(map(digest, held))
    return Viewer(digest(token) if token else None, digests, owner=True, lean=lean)
