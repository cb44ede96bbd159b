"""How the server says no, and how it logs its own faults."""

from truhla.live.errors import as_refusal, damaged, log, no_table, too_busy, whereabouts
from truhla.tables.errors import Refusal, bad_request

__all__ = [
    "Refusal",
    "StoreError",
    "as_refusal",
    "bad_request",
    "damaged",
    "log",
    "no_table",
    "too_busy",
    "whereabouts",
]


class StoreError(Refusal):
    """The database cannot be used, for now or for good."""

    def __init__(self, message: str) -> None:
        super().__init__(503, "store_failed", message)
