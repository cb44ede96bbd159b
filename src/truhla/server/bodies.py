"""What clients may send."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from truhla.core.errors import quoted
from truhla.server.limits import KEY_LENGTH, NAME_LENGTH, RECORD_BYTES
from truhla.server.tables.settings import Settings

#: Embeddings, overrides and isolates, which would turn the text after a name around.
_DIRECTIONAL = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
MOST_FRAMES = 5000


def _tidy_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(c) == "Cc" or unicodedata.bidirectional(c) in _DIRECTIONAL for c in name):
        raise ValueError("a name cannot hold control characters")
    if len(name) > NAME_LENGTH or all(unicodedata.category(c)[0] in "CZ" for c in name):
        raise ValueError(f"a name has 1 to {NAME_LENGTH} characters")
    return name


Name = Annotated[str, AfterValidator(_tidy_name), Field(examples=["Eva"])]
Key = Annotated[str, Field(min_length=1, max_length=KEY_LENGTH)]
Word = Annotated[str, Field(max_length=KEY_LENGTH)]
Version = Annotated[int, Field(ge=0, lt=2**31)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Rematch(Body):
    game: Word | None = None
    players: int | None = None
    rules: Word | None = None
    options: dict[str, Any] | None = None


class NewTable(Rematch):
    model_config = ConfigDict(extra="forbid")

    game: Word = Field(examples=["horses"])
    seats: list[Word] | None = Field(None, max_length=64, description='Each is "human" or "bot:LEVEL".')
    position: Annotated[str, Field(max_length=1000)] | None = None
    settings: Settings | None = None


class Ready(Body):
    nonce: Word | None = None


class Joining(Ready):
    name: Name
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
