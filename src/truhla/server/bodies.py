"""What clients may send."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from truhla.core.errors import quoted
from truhla.desk.jobs import MOST_FRAMES
from truhla.server.limits import KEY_LENGTH, RECORD_BYTES

#: Names and settings are checked in `tables`, for every way in alike.
Name = Annotated[str, Field(examples=["Eva"])]
Settings = Annotated[
    dict[str, Any], Field(examples=[{"pace": "quick", "clock": {"minutes": 5, "increment": 3}}])
]
Key = Annotated[str, Field(min_length=1, max_length=KEY_LENGTH)]
Word = Annotated[str, Field(max_length=KEY_LENGTH)]
Version = Annotated[int, Field(ge=0, lt=2**31)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class GameChoice(Body):
    game: Word | None = None
    players: int | None = None
    rules: Word | None = None
    options: dict[str, Any] | None = None


class Rematch(GameChoice):
    shared: bool = Field(False, description="Some of the company share one device.")
    level: Word | None = Field(None, description="A new level for all the bots.")


class NewTable(GameChoice):
    model_config = ConfigDict(extra="forbid")

    game: Word = Field(examples=["horses"])
    seats: list[Word] | None = Field(None, max_length=64, description='Each is "human" or "bot:LEVEL".')
    position: Annotated[str, Field(max_length=1000)] | None = None
    settings: Settings | None = None


class Ready(Body):
    nonce: Word | None = None


class Joining(Ready):
    name: Name
    program: bool = False
    key: Key | None = None


class Action(Body):
    action: str
    version: Version | None = None
    key: Key | None = None


class Hello(Body):
    token: Word | None = None
    since: Version | None = None
    tokens: Annotated[list[Word], Field(max_length=64)] | None = None
    lean: bool = False
    tag: int | float | None = None


class NewSettings(Body):
    settings: Settings


class SeatKind(Body):
    kind: Word = Field(examples=["bot:easy"])


class Renaming(Body):
    name: Name


class Claiming(Body):
    key: Key | None = None


class Approval(Body):
    approve: bool
    ask: bool = Field(False, description="Ask the seat's holder first, if they are connected.")


class Ending(Body):
    forfeit: int | None = Field(None, description="The seat whose side loses.")


class Consent(Body):
    accept: bool


class WithRecord(Body):
    most_bytes: ClassVar[int] = RECORD_BYTES

    record: dict[str, Any] = Field(examples=[{"game": "horses", "steps": ["0 roll", "* 6", "0 enter"]}])


class Frames(WithRecord):
    start: int = Field(0, ge=0)
    count: int = Field(MOST_FRAMES, ge=0)


class Conversion(WithRecord):
    to: Word = Field(examples=["json"])


def explained(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first fault in one line. What was sent is not repeated, since it may be a token."""
    place = ".".join(str(part) for part in errors[0]["loc"] if part not in ("body", "query", "path"))
    return f"{quoted(place) if place else 'The body'}: {errors[0]['msg'].removeprefix('Value error, ')}"
