"""What a club keeps, as it is stored. Tokens are digests, and only the roster holds names."""

from typing import Literal, TypedDict

from truhla.core.options import Value
from truhla.tables.shapes import Settings

System = Literal["swiss", "round_robin"]
Unrated = Literal["bot", "guest", "stand_in", "hint", "takeback", "forfeit", "alone", "twice"]


class Member(TypedDict):
    name: str
    program: bool
    #: One for each device.
    tokens: list[str]
    #: The ids of those who were merged into this member. Older tables still know them so.
    aliases: list[str]


class Claim(TypedDict):
    member: str
    token: str
    digits: str
    time: float


class Roster(TypedDict):
    name: str
    link: str
    #: From it come the tokens that a repeated request must get again.
    secret: str
    locked: bool
    organisers: list[str]
    members: dict[str, Member]
    claims: dict[str, Claim]
    #: The ids of members who were removed.
    former: list[str]
    #: The seats' tokens at the table from which the club was made.
    inherited: list[str]


class Place(TypedDict):
    """Who had a seat. A guest is neither a member nor a bot."""

    member: str | None
    bot: int | None
    level: str | None


class Result(TypedDict):
    id: int
    time: float
    #: The date on which its evening began.
    evening: str
    game: str
    rules: str
    options: dict[str, Value]
    seats: list[Place]
    teams: list[list[int]]
    winners: list[int]
    scores: list[int] | None
    reason: str
    unrated: list[Unrated]
    struck: bool
    table: str | None
    entered_by: str | None
    #: The tournament, and the indices of its round and of the pairing.
    pairing: list[int] | None


class Entrant(TypedDict):
    #: One member, or a fixed pair.
    members: list[str]
    active: bool


class Pairing(TypedDict):
    #: Indices of entrants. Each sits at the seat of its place here, and a partner two seats further on.
    sides: list[int]
    table: str | None
    wooden: bool
    #: Seats. None until it is decided.
    winners: list[int] | None
    #: No game counts: only the winners get points.
    forfeit: bool
    result: int | None


class Round(TypedDict):
    pairings: list[Pairing]
    byes: list[int]


class Tournament(TypedDict):
    id: int
    name: str | None
    game: str
    players: int
    rules: str
    options: dict[str, Value]
    settings: Settings
    system: System
    wooden: bool
    #: The number of rounds, if the organiser has chosen it.
    length: int | None
    ended: bool
    entrants: list[Entrant]
    #: How many entrants there were at the first round.
    starters: int
    rounds: list[Round]
