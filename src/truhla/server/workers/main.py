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


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER_BYTES) + data


def _listen(source: BinaryIO, inbox: SimpleQueue[bytes]) -> None:
    """Beside the job, so that even a job that never ends does not outlive a server that was killed."""
    while header := source.read(HEADER_BYTES):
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
    threading.Thread(target=_listen, args=(questions, inbox), daemon=True).start()
    while True:
        try:
            name, arguments, reports = pickle.loads(inbox.get())
            extra = [lambda done, total: say("progress", (done, total))] if reports else []
            say("done", getattr(jobs, name)(*arguments, *extra))
        except TruhlaError as error:
            say("refused", RecordError.like(error))
        except Exception as error:
            say("fault", whereabouts(error))


if __name__ == "__main__":
    main(int(sys.argv[1]))
