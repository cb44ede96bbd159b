"""What only a server answers. The rest is in `tables/shapes.py` and `desk/shapes.py`."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from truhla.core.state import Json
from truhla.desk.shapes import GameInfo, Review
from truhla.tables.shapes import Listed


class Refusal(TypedDict):
    code: str
    message: str
    details: Json


class Failure(TypedDict):
    error: Refusal


class Nothing(TypedDict):
    pass


class Id(TypedDict):
    id: str


class Token(TypedDict):
    token: str


class IdAndToken(Id, Token):
    pass


class Parts(TypedDict):
    parts: dict[str, Sequence[str]]


class Tables(TypedDict):
    tables: list[Listed]


class Games(TypedDict):
    games: list[GameInfo]


class Addresses(TypedDict):
    addresses: list[str]
    loopback: bool


class ReviewProgress(TypedDict):
    done: int
    total: int
    review: Review | None


class Health(TypedDict):
    ready: Literal[True]
