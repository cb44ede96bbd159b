"""What is said on a club's socket: a hello with the device's tokens, and pings."""

import asyncio
from collections.abc import Mapping

import orjson
from pydantic import ValidationError

from truhla.live.lounge import Visitor
from truhla.server import limits
from truhla.server.bodies import Hello, explained
from truhla.server.errors import Refusal, as_refusal, bad_request
from truhla.server.live.session import Line
from truhla.server.services import Services


class ClubSession(Visitor):
    def __init__(self, line: Line, services: Services, address: str) -> None:
        super().__init__()
        self._line = line
        self._services = services
        self._address = address
        self._allowance = limits.Bucket(limits.MESSAGES) if services.limits.enforced else None
        self._greeting: asyncio.Task[None] | None = None

    @property
    def seated(self) -> bool:
        return self.key is not None

    def receive(self, data: bytes) -> None:
        try:
            if self._allowance:
                self._allowance.spend()
            message = limits.parse_json(data)
            if isinstance(message, dict) and "ping" in message:
                self.send({"pong": message["ping"]})
            else:
                hello = Hello.model_validate(message)
                self._stop_greeting()
                self._greeting = asyncio.create_task(self._greet(hello))
        except ValidationError as error:
            self.send(bad_request(explained(error.errors())).body())
        except Refusal as refusal:
            self.send(refusal.body())

    def send(self, message: Mapping[str, object]) -> None:
        if not self._line.stalled:
            self._line.send(orjson.dumps(message))

    def update(self, anyway: bool = False) -> None:
        """The client reads again, and has missed some views."""
        self.shown = None
        self._services.lounge.stir(self.key or "")

    def dismiss(self, refusal: Refusal) -> None:
        super().dismiss(refusal)
        self._line.close()

    def leave(self) -> None:
        self._stop_greeting()
        self._services.lounge.leave(self)

    def _stop_greeting(self) -> None:
        if self._greeting:
            self._greeting.cancel()

    async def _greet(self, hello: Hello) -> None:
        held = hello.tokens or ([hello.token] if hello.token else [])
        try:
            await self._services.lounge.enter(self, self._services.asker(self._address, held))
        except Exception as error:
            self.dismiss(as_refusal(error))
