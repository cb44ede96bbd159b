"""The JSON that the desk and the coach answer with."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from truhla.bots.reasons import Explained
from truhla.core.options import Value
from truhla.core.state import Json, Ranking, ResultJson
from truhla.records import Branch, Record


class Wording(TypedDict):
    """By language. Any further languages have their keys too."""

    en: str
    cs: str


class _Option(TypedDict):
    name: str
    default: Value
    text: Wording


class SwitchInfo(_Option):
    type: Literal["switch"]


class NumberInfo(_Option):
    type: Literal["number"]
    min: int
    max: int


class Labelled(TypedDict):
    value: Value
    text: Wording


class ChoiceInfo(_Option):
    type: Literal["choice"]
    choices: list[Labelled]


class Preset(TypedDict):
    id: str
    title: Wording
    text: Wording
    options: dict[str, Value]


class PlayerRange(TypedDict):
    min: int
    max: int
    default: int


class GameInfo(TypedDict):
    id: str
    name: Wording
    tagline: Wording
    players: PlayerRange
    presets: list[Preset]
    options: list[SwitchInfo | NumberInfo | ChoiceInfo]
    hidden: bool
    private_hands: bool
    partnerships: bool
    has_choices: bool
    clocked: bool
    simultaneous: bool
    raced: bool
    positions: bool
    levels: Sequence[str]
    #: The finer levels, from the weakest up, and the one that is nearest to each of the four.
    steps: Sequence[str]
    nearest_steps: dict[str, str]
    review: bool
    lesson: bool
    analysis: bool
    rollouts: bool
    editor: bool
    formats: Sequence[str]
    #: By preset, and by the number of players.
    minutes: dict[str, dict[str, float]] | None


class GamesRead(TypedDict):
    records: list[Record]
    #: For each record, as "2-0". Empty if the game is not over.
    results: list[str]
    errors: list[str]
    #: The same errors, each with its `code`, `message` and `details`.
    faults: list[Json]


class Converted(TypedDict):
    text: str


class Frame(TypedDict):
    step: int
    steps: list[str]
    view: Json
    events: list[Json]
    actors: Sequence[int]
    result: ResultJson | None
    ranking: Ranking | None


class Replay(TypedDict):
    total: int
    players: int
    rules: str
    options: dict[str, Value]
    frames: list[Frame]


class Throws(TypedDict):
    outcome: str
    seen: int
    expected: float
    low: int
    high: int


class Verdict(TypedDict):
    verified: bool
    code: str
    message: str
    details: Json
    throws: list[Throws]


class Chances(TypedDict):
    step: int
    chances: list[float]


class Comparison(TypedDict):
    played: Explained
    better: Explained


class Mark(TypedDict):
    step: int
    seat: int
    played: str
    better: str
    cost: float
    #: The engine's line as steps, from the better action on.
    line: list[str]
    reasons: Comparison
    #: What each legal action would have cost.
    costs: dict[str, float]


class ErrorRate(TypedDict):
    #: Equity, for a stake of 1.
    lost: float
    decisions: int
    pr: float


class ErrorRates(TypedDict):
    checkers: ErrorRate
    cube: ErrorRate
    overall: ErrorRate


class Error(TypedDict):
    step: int
    seat: int
    #: Of the match, from 1.
    game: int
    kind: Literal["checkers", "cube"]
    played: str
    better: str
    lost: float


class Performance(TypedDict):
    lost: float
    luck: float | None
    decisions: int


class Review(TypedDict):
    chances: list[Chances]
    #: What the marks' costs count that the chances do not. With "chances" they are one measure.
    measure: Literal["chances", "knowledge", "points"]
    marks: list[Mark]
    seats: list[Performance]
    #: For the record: a glyph at each mistake, and the better lines.
    notes: list[Json]
    branches: list[Branch]
    #: Where the judge counts equity: the rates by seat, for the whole and for each game, and every error.
    rates: NotRequired[list[ErrorRates]]
    rates_by_game: NotRequired[list[list[ErrorRates]]]
    errors: NotRequired[list[Error]]
