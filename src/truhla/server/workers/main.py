"""A worker process. It reads jobs from its input, and lives only as long as that is open."""

import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue
from typing import Any, BinaryIO

from truhla.core.errors import RecordError, TruhlaError
from truhla.server.errors import whereabouts
from truhla.server.workers import jobs

HEADER_BYTES = 4
#: An empty message stops the running job at its next report.
WITHDRAWAL = bytes(HEADER_BYTES)


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER_BYTES) + data


class _Withdrawn(Exception):
    """Nobody waits for the job's answer any more."""


def _listen(source: BinaryIO, inbox: SimpleQueue[bytes], withdrawn: threading.Event) -> None:
    """Beside the job, so that even a job that never ends does not outlive a server that was killed."""
    while header := source.read(HEADER_BYTES):
        if header == WITHDRAWAL:
            withdrawn.set()
        else:
            withdrawn.clear()
            inbox.put(source.read(int.from_bytes(header)))
    os._exit(0)


def main(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl-C to us too; the server stops us
    # The pipes move out of reach of a bot that prints or reads.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)

    def say(kind: str, value: Any) -> None:
        answers.write(framed((kind, value)))
        answers.flush()

    inbox: SimpleQueue[bytes] = SimpleQueue()
    withdrawn = threading.Event()

    def report(done: int, total: int) -> None:
        if withdrawn.is_set():
            raise _Withdrawn
        if total:
            say("progress", (done, total))

    threading.Thread(target=_listen, args=(questions, inbox, withdrawn), daemon=True).start()
    while True:
        try:
            name, arguments, reports = pickle.loads(inbox.get())
            say("done", getattr(jobs, name)(*arguments, *[report] * reports))
        except _Withdrawn:
            say("done", None)
        except TruhlaError as error:
            say("refused", RecordError.like(error))
        except Exception as error:
            say("fault", whereabouts(error))


if __name__ == "__main__":
    main(int(sys.argv[1]))
