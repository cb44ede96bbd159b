"""A worker process. It reads jobs from its input, and lives only as long as that is open."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any, BinaryIO

from truhla.core.errors import TruhlaError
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
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a bot prints must not pass for an answer

    def say(kind: str, value: Any) -> None:
        answers.write(framed((kind, value)))
        answers.flush()

    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, inbox), daemon=True).start()
    while True:
        try:
            name, arguments, reports = pickle.loads(inbox.get())
            extra = [lambda done, total: say("progress", (done, total))] if reports else []
            say("done", getattr(jobs, name)(*arguments, *extra))
        except TruhlaError as error:
            say("refused", str(error))
        except Exception as error:
            say("fault", whereabouts(error))


if __name__ == "__main__":
    main(int(sys.argv[1]))
