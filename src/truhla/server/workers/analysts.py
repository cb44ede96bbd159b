"""Analysis for the study board. It runs at the lowest priority, and a client has one search at a time."""

from typing import Any

from truhla.server.workers.pool import Pool

MOST_WAITING = 80
#: A worker that searches longer than this is stopped. The analysts' own limit is 3 seconds.
OVERRUN = 20.0
#: How long a request waits for an engine to load: one of a series that deepens, and one that stands alone.
GLANCE, PATIENCE = 0.1, 45.0


class Analysts:
    def __init__(self) -> None:
        self.pool = Pool(3, MOST_WAITING, niceness=19, spare=2)

    async def ask(self, job: str, game: str, client: str, glance: bool, **arguments: Any) -> bytes:
        """A glance goes first, and never waits for its client's deeper search in another tab."""
        turn = f"{client} glance" if glance else client
        answer = self.pool.run(
            job, arguments, seconds=OVERRUN, game=game, report=_ignore, urgent=glance, client=turn
        )
        found: bytes = await answer
        return found


def _ignore(done: int, total: int) -> None:
    """A job that reports can be stopped at each report."""
