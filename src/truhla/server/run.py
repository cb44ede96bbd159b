"""Starting and stopping the server."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn

from truhla.core.errors import TruhlaError
from truhla.server.app import create_app
from truhla.server.config import Config
from truhla.server.live.socket import Socket
from truhla.server.services import Services
from truhla.server.store import store_at
from truhla.server.store.base import Store

#: Told the configuration, with the port that was taken, and the owner's token.
Ready = Callable[[Config, str], None]


def serve(config: Config, spare_ports: int, ready: Ready) -> None:
    """Serve until Ctrl-C or SIGTERM. If the port is busy, up to `spare_ports` after it are tried."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    _allow_many_sockets()
    store = store_at(config.db)
    try:
        store.open()
        with listen(config.host, config.port, spare_ports) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            config = replace(config, port=listener.getsockname()[1])
            with asyncio.Runner(loop_factory=_new_loop) as runner:
                runner.run(_serve(config, store, listener, ready))
    finally:
        store.close()


async def _serve(config: Config, store: Store, listener: socket.socket, ready: Ready) -> None:
    services = Services(config, store)
    sockets: Any = partial(Socket, services)
    server = uvicorn.Server(
        uvicorn.Config(
            create_app(services),
            ws=sockets,
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
    )
    # After its shutdown uvicorn raises the signal again, which must not cut ours short.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    async with services.running():
        # What start-up made lasts for good: the collector need not look at it again.
        gc.freeze()
        # A move makes no cycles, and a full collection stops every table: let them be rare.
        gc.set_threshold(10_000, 10, 10)
        ready(config, services.owner_token)
        await server.serve([listener])


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The selector loop is no way out: it cannot start workers.
        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
                return asyncio.ensure_future(keep_accepting(super().accept, listener))

        return asyncio.ProactorEventLoop(Proactor())
    import uvloop

    return uvloop.new_event_loop()


async def keep_accepting(accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket) -> Any:
    """Windows' loop closes the listener if an accept fails, as when a phone gives up (CPython bug 93821)."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() < 0:
                raise
            await asyncio.sleep(0.01)


def listen(host: str, port: int, spare_ports: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        if busy and spare_ports:
            return listen(host, port + 1, spare_ports - 1)
        cause = "the port is busy" if busy else str(error).partition(" (while")[0].rpartition("] ")[2]
        raise TruhlaError(f"cannot listen on {host}, port {port}: {cause}") from None


def _allow_many_sockets() -> None:
    """The usual soft limit is a few hundred open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
