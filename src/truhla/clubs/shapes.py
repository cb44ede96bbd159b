"""The JSON that leaves a club. The keys are public: they may be added to, never changed or dropped."""

from typing import Literal, TypedDict

from truhla.clubs.stored import System, Unrated
from truhla.core.options import Value
from truhla.tables.shapes import Settings, Status

Period = Literal["evening", "year", "all"]
TournamentStatus = Literal["lobby", "playing", "over"]


class ClubAccess(TypedDict):
    #: The club's link.
    id: str
    key: str
    token: str


class ClubLink(TypedDict):
    id: str


class Admission(TypedDict):
    id: str
    token: str


class MemberClaim(Admission):
    digits: str


class Held(TypedDict):
    role: Literal["organiser", "member", "waiting"] | None
    member: str | None


class MemberShown(TypedDict):
    id: str
    name: str
    program: bool
    here: bool


class MemberClaimShown(TypedDict):
    id: str
    member: str
    digits: str


class Occupant(TypedDict):
    member: str | None
    name: str | None
    bot: int | None
    level: str | None


class ClubSeat(Occupant):
    taken: bool
    ready: bool
    online: bool


class OwnSeat(TypedDict):
    member: str
    seat: int
    invited: bool
    turn: bool


class ClubTable(TypedDict):
    id: str
    watch: str
    game: str
    rules: str
    date: str
    status: Status
    tournament: int | None
    seats: list[ClubSeat]
    yours: list[OwnSeat]


class TournamentListed(TypedDict):
    id: int
    name: str | None
    game: str
    system: System
    status: TournamentStatus
    round: int
    planned: int


class ClubView(TypedDict):
    id: str
    key: str
    watch: str
    name: str
    locked: bool
    watching: bool
    version: int
    organiser: bool
    held: list[Held]
    members: list[MemberShown]
    claims: list[MemberClaimShown]
    tables: list[ClubTable]
    tournaments: list[TournamentListed]


class ClubResult(TypedDict):
    id: int
    time: float
    game: str
    rules: str
    options: dict[str, Value]
    seats: list[Occupant]
    winners: list[int]
    scores: list[int] | None
    reason: str
    rated: bool
    unrated: list[Unrated]
    struck: bool
    table: str | None
    entered_by: str | None
    tournament: int | None


class Chronicle(TypedDict):
    results: list[ClubResult]
    more: bool


class Tally(TypedDict):
    member: str
    name: str
    played: int
    won: int
    drawn: int
    lost: int


class Standing(Tally):
    rating: int
    provisional: bool


class Standings(TypedDict):
    rows: list[Standing]
    #: Those that have rated results, the most played first.
    games: list[str]


class Opponents(TypedDict):
    rows: list[Tally]


class RatingPoint(TypedDict):
    result: int
    time: float
    rating: int


class RatingSeries(TypedDict):
    member: str
    name: str
    points: list[RatingPoint]


class RatingChart(TypedDict):
    series: list[RatingSeries]


class PairingShown(TypedDict):
    members: list[str]
    table: str | None
    watch: str | None
    wooden: bool
    winners: list[str] | None
    points: list[float] | None
    forfeit: bool
    result: int | None


class RoundShown(TypedDict):
    round: int
    pairings: list[PairingShown]
    byes: list[str]


class Placing(TypedDict):
    member: str
    #: None once the member has been removed.
    name: str | None
    points: float
    rank: int
    tiebreak: float
    played: int
    partner: str | None
    active: bool


class TournamentShown(TournamentListed):
    players: int
    rules: str
    options: dict[str, Value]
    settings: Settings
    wooden: bool
    rounds: list[RoundShown]
    standings: list[Placing]


class TournamentId(TypedDict):
    id: int


class ClubListed(TypedDict):
    """A club in the owner's list."""

    id: str
    key: str
    name: str
    members: int
    updated: float


class OwnersClubs(TypedDict):
    clubs: list[ClubListed]
