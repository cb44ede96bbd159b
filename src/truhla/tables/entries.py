"""The kinds of entry in a table's log, as they are stored. Tokens are digests.

A key that the first release did not write is optional, and without it the entry means what it meant then.
"""

from typing import Literal, NotRequired, TypedDict

from truhla.core.options import Value
from truhla.tables.shapes import Settings


class StoredSeat(TypedDict, total=False):
    id: str
    name: str | None
    token: str | None
    level: str | None
    bot: int | None
    wins: int
    nonce: str
    ready: bool
    stand_in: str | None
    program: bool


class Opening(TypedDict):
    type: Literal["open"]
    game: str
    players: int
    rules: str
    options: dict[str, Value]
    position: str | None
    seats: list[StoredSeat]
    bench: NotRequired[list[StoredSeat]]
    settings: Settings
    host: str
    seed: str
    code: str
    date: str
    #: The table whose rematch this is.
    previous: NotRequired[str]
    #: The key of the club that it belongs to, and the tournament that it was opened for.
    club: NotRequired[str]
    tournament: NotRequired[int]


class Stamped(TypedDict, total=False):
    #: Seconds that the running clock has lost since the entry before.
    spent: float
    #: Unix time, on the entry that finishes the game.
    at: float


class Start(Stamped):
    type: Literal["start"]
    steps: list[str]
    edition: NotRequired[int]


class Steps(Stamped):
    """A seat's action and the chance steps behind it. A `flag` is the first release's loss on time."""

    type: Literal["act", "timeout", "flag"]
    seat: int
    steps: list[str]
    key: NotRequired[str]


class Skip(Stamped):
    type: Literal["skip"]
    steps: list[str]


class End(Stamped):
    type: Literal["end"]
    winners: list[int]
    scores: list[int]
    reason: NotRequired[str]


class SeatChange(Stamped):
    type: Literal["seat"]
    seat: int
    changes: StoredSeat


class NewSettings(Stamped):
    type: Literal["settings"]
    settings: Settings


class NewClaim(Stamped):
    type: Literal["claim"]
    id: str
    seat: int
    token: str


class ClaimNews(Stamped):
    type: Literal["claim_asked", "claim_refused"]
    id: str


class TakebackAsked(Stamped):
    type: Literal["takeback_asked"]
    seat: int
    agreed: list[int]


class TakebackRefused(Stamped):
    type: Literal["takeback_refused"]
    seat: int


class Takeback(Stamped):
    type: Literal["takeback"]
    seat: int
    #: The moves that it undoes lose their increments.
    increments: NotRequired[bool]


class Hint(Stamped):
    type: Literal["hint"]
    seat: int


class Next(Stamped):
    type: Literal["next"]
    id: str


class EndAsked(Stamped):
    type: Literal["end_asked"]
    seat: int


class Adoption(Stamped):
    type: Literal["club"]
    key: str


class Tick(Stamped):
    type: Literal["tick"]


Entry = (
    (Start | Steps | Skip | End)
    | (SeatChange | NewSettings | NewClaim | ClaimNews)
    | (TakebackAsked | TakebackRefused | Takeback | Hint | Next | Tick)
    | (EndAsked | Adoption)
)
