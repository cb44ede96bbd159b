"""The server's end of one worker process."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from truhla.server.workers.main import HEADER_BYTES, WITHDRAWAL, framed

Report = Callable[[int, int], None]


class WorkerFault(Exception):
    """A job crashed, overran, or lost its process."""


class Worker:
    def __init__(self, niceness: int) -> None:
        #: The games whose bots it has compiled or loaded.
        self.warm: set[str] = set()
        self.used_at = monotonic()
        self._niceness = niceness
        self._process: Process | None = None
        self._killed = False

    @property
    def alive(self) -> bool:
        return not self._killed and (self._process is None or self._process.returncode is None)

    async def call(self, job: str, arguments: tuple[Any, ...], seconds: float, report: Report | None) -> Any:
        try:
            async with asyncio.timeout(seconds):
                kind, value = await self._exchange(framed((job, arguments, bool(report))), report)
        except (OSError, EOFError, RuntimeError) as error:
            self.kill()
            cause = f"took over {seconds:g} s" if isinstance(error, TimeoutError) else "lost its process"
            raise WorkerFault(f"{job} {cause}") from None
        self.used_at = monotonic()
        if kind == "refused":
            raise value
        if kind == "fault":
            raise WorkerFault(f"{job} raised {value}")
        return value

    def withdraw(self) -> None:
        """Have the running job stop, if it is one that reports."""
        if self.alive and self._process and self._process.stdin:
            self._process.stdin.write(WITHDRAWAL)

    def kill(self) -> None:
        self._killed = True
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def stop(self) -> None:
        self.kill()
        if self._process:
            await self._process.wait()

    async def _exchange(self, job: bytes, report: Report | None) -> tuple[str, Any]:
        process = self._process = self._process or await self._start()
        assert process.stdin and process.stdout
        process.stdin.write(job)
        while True:
            size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
            kind, value = pickle.loads(await process.stdout.readexactly(size))
            if kind != "progress":
                return kind, value
            if report:
                report(*value)

    async def _start(self) -> Process:
        """Its error output is thrown away: a traceback or a stray print may name a hidden card."""
        command = (sys.executable, "-P", "-m", "truhla.server.workers.main", str(self._niceness))
        threads = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
        pipes: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": DEVNULL}
        return await asyncio.create_subprocess_exec(*command, env=os.environ | threads, **pipes)
