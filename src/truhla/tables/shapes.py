"""The JSON that leaves a table. The keys are public: they may be added to, never changed or dropped."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from truhla.core.options import Value
from truhla.core.state import Json, Ranking, ResultJson

Status = Literal["lobby", "playing", "paused", "over"]
Speed = Literal["relaxed", "normal", "quick", "none"]


class TimeControl(TypedDict):
    minutes: float
    #: Seconds added after each move.
    increment: float


class Settings(TypedDict):
    pace: Speed
    countdown: Speed
    gentle: bool
    hints: bool
    #: A table of the first release lacks it, and allows them.
    takebacks: NotRequired[bool]
    locked: bool
    paused: bool
    clock: TimeControl | None


class PlayerShown(TypedDict):
    id: str
    #: A person's name.
    name: str | None
    #: A bot's name, as its place in each language's list of them.
    bot: int | None
    level: str | None
    #: Somebody's own program, which plays as a person does.
    program: bool


class SeatShown(TypedDict):
    kind: Literal["human", "bot"]
    name: str | None
    level: str | None
    taken: bool
    ready: bool
    online: bool
    stand_in: str | None
    wins: int
    player: PlayerShown | None


class ClaimShown(TypedDict):
    id: str
    seat: int


class HandoverShown(TypedDict):
    """An approved claim, about which the seat's holder is being asked."""

    claim: str
    seat: int
    left: float


class LostSeat(TypedDict):
    seat: int
    cause: Literal["claimed", "removed"]


class TakebackShown(TypedDict):
    possible: bool
    asked_by: int | None
    waiting: list[int]


class Timer(TypedDict):
    kind: Literal["countdown", "deadline"]
    left: float
    total: float


class Clocks(TypedDict):
    left: list[float]
    running: int | None


class ClubShown(TypedDict):
    key: str
    tournament: int | None
    #: Whether the viewer has power over every seat.
    organiser: bool
    #: The seats that want to end the game now.
    ending: list[int]


class Surroundings(TypedDict, total=False):
    """What a snapshot has over HTTP, and after a hello with `tokens`."""

    players: int
    rules: str
    options: dict[str, Value]
    settings: Settings
    host: bool
    held: list[int | None]
    lost: list[LostSeat]
    code: str | None
    watch: str | None
    watching: bool
    claims: list[ClaimShown]
    handovers: list[HandoverShown]
    takeback: TakebackShown
    timer: Timer | None
    rest: float
    clocks: Clocks | None
    skip: Literal["possible", "running"] | None
    next: str | None
    commitment: str
    club: ClubShown | None


class Snapshot(Surroundings):
    id: str
    game: str
    version: int
    status: Status
    seats: list[SeatShown]
    seat: int | None
    view: Json
    events: list[Json]
    actors: Sequence[int]
    actions: Sequence[str]
    courtesies: Sequence[str]
    result: ResultJson | None
    ranking: Ranking | None
    parts: NotRequired[Sequence[str]]
    #: On a socket: the key of the action that this answers, and the tag of the latest hello.
    ack: NotRequired[str | None]
    tag: NotRequired[float]


class RevealedDice(TypedDict):
    commitment: str
    seed: str
    nonces: list[str]


class TableRecord(TypedDict):
    format: int
    game: str
    players: int
    rules: str
    options: dict[str, Value]
    names: list[str]
    seated: list[PlayerShown | None]
    date: str
    position: NotRequired[str]
    result: NotRequired[ResultJson]
    dice: NotRequired[RevealedDice]
    steps: list[str]


class Outcome(ResultJson):
    """How a table's game ended, and for whom."""

    game: str
    rules: str
    #: By seat.
    players: list[PlayerShown | None]
    #: Unix time. Logs of the first release do not have it.
    time: float | None
    helped: list[Literal["stand_in", "hint", "takeback"]]


class ReportedSeat(TypedDict):
    player: str | None
    bot: int | None
    level: str | None


class Report(ResultJson):
    """What a club takes from a finished table. It holds no name."""

    game: str
    rules: str
    options: dict[str, Value]
    teams: list[list[int]]
    seats: list[ReportedSeat]
    started: bool
    tournament: int | None
    time: float | None
    helped: list[Literal["stand_in", "hint", "takeback"]]


class Listed(TypedDict):
    """A table in the owner's list."""

    id: str
    game: str
    names: list[str]
    status: str
    updated: float
    #: None until the game is over.
    winners: list[PlayerShown] | None
