"""One device's place at a table: what it is sent, and when."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from time import monotonic

from truhla.live.room import Room
from truhla.tables import moves
from truhla.tables.errors import Refusal, bad_request
from truhla.tables.shapes import Snapshot
from truhla.tables.snapshots import Viewer


class Conversation(ABC):
    def __init__(self) -> None:
        self.viewer = Viewer()
        self.room: Room | None = None
        self._tag: float | None = None
        #: The version up to which the client has its events.
        self._sent = 0

    @abstractmethod
    def send(self, message: Mapping[str, object]) -> None: ...

    def enter(self, room: Room, viewer: Viewer, since: int | None, tag: float | None) -> None:
        """Answer a hello."""
        if room.gone:
            raise room.gone
        if viewer.token and viewer.tokens is None and not viewer.is_known(room.table):
            raise Refusal(401, "bad_token", "That token is not one of this table's")
        if self.room is None:
            room.guests.append(self)
        self.viewer, self._tag = viewer, tag
        self._sent = room.table.version if since is None else since
        # With no room for the moment, this guest is spared the snapshot that tells others of its coming.
        self.room = None
        room.count_heads()
        self.room = room
        self.send(self._snapshot(room))

    def act(self, action: str, version: int | None, key: str | None) -> None:
        if self.room is None:
            raise bad_request('The first message is a hello, such as {"token": null}')
        self.room.submit(
            partial(moves.act, self.viewer.token, action, version, key), partial(self.answer, key)
        )

    def answer(self, key: str | None, refusal: Refusal | None) -> None:
        if refusal:
            self.send({**refusal.body(), "key": key})
        elif self.room:
            snapshot = self._snapshot(self.room)
            snapshot["ack"] = key
            self.send(snapshot)

    def update(self, anyway: bool = False) -> None:
        if self.room and (anyway or self._sent < self.room.table.version):
            self.send(self._snapshot(self.room))

    def dismiss(self, refusal: Refusal) -> None:
        self.answer(None, refusal)
        self.leave()

    def leave(self) -> None:
        if room := self.room:
            self.room = None
            room.guests.remove(self)
            room.used_at = monotonic()
            if not room.gone:
                room.count_heads()

    def _snapshot(self, room: Room) -> Snapshot:
        snapshot = room.snapshot(self.viewer, self._sent)
        self._sent = room.table.version
        if self._tag is not None:
            snapshot["tag"] = self._tag
        return snapshot
