"""A seat is a place. A player is who sits there: a person or a bot, the same from table to table."""

import unicodedata
from collections.abc import Collection
from typing import NamedTuple, cast

from truhla.bots import names
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.tables.entries import StoredSeat
from truhla.tables.errors import bad_request
from truhla.tables.shapes import PlayerShown
from truhla.tables.tokens import derived

DEFAULT_LEVEL = "medium"
NAME_LENGTH = 40
#: Embeddings, overrides and isolates, which would turn the text after a name around.
_DIRECTIONAL = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Player(NamedTuple):
    id: str
    #: A person has a name and a token's digest.
    name: str | None = None
    token: str | None = None
    #: A bot has a level, and the number of its name.
    level: str | None = None
    bot: int | None = None
    #: Games won at the evening's earlier tables.
    wins: int = 0
    program: bool = False

    def stored(self) -> StoredSeat:
        return cast(StoredSeat, self._asdict())

    def shown(self) -> PlayerShown:
        return {
            "id": self.id,
            "name": self.name,
            "bot": self.bot,
            "level": self.level,
            "program": bool(self.program),
        }


class Seat(NamedTuple):
    player: Player | None = None
    nonce: str = ""
    ready: bool = False
    #: The level of the bot that plays for an absent person.
    stand_in: str | None = None

    @property
    def token(self) -> str | None:
        return self.player.token if self.player else None

    @property
    def level(self) -> str | None:
        return self.player.level if self.player else None

    @property
    def bot(self) -> str | None:
        """The level of the bot that plays here."""
        return self.level or self.stand_in

    def changed(self, changes: StoredSeat, newcomer: str, bot: int) -> "Seat":
        """Whoever is new here, and brings no id, gets one from `newcomer`. A new bot gets the name `bot`."""
        player, level = self.player, changes.get("level", self.level)
        if not (token := changes.get("token", self.token)) and not level:
            player = None
        else:
            if player is None or bool(level) != bool(player.level):
                player = Player(derived(token or newcomer, "player")[:12], bot=bot if level else None)
            player = Player._make(changes.get(name, old) for name, old in player._asdict().items())
        nonce, ready = changes.get("nonce", self.nonce), changes.get("ready", self.ready)
        return Seat(player, nonce, ready, changes.get("stand_in", self.stand_in))


def free_bot_name(seat: int, taken: Collection[int | None]) -> int:
    """That of its seat, unless another bot of the company has brought it along."""
    return next(number for number in (seat, *range(len(taken) + 1)) if number not in taken)


def level_of(kind: str, game: Game) -> str | None:
    """The level in a kind of seat, "human" or "bot:LEVEL"."""
    if kind == "human":
        return None
    levels = {"bot": DEFAULT_LEVEL} | {f"bot:{level}": level for level in names(game)}
    if kind not in levels:
        raise OptionError(
            f"a seat is human or {', '.join(list(levels)[1:])}, not {quoted(kind)}", code="seat_kind"
        )
    return levels[kind]


def tidy_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(c) == "Cc" or unicodedata.bidirectional(c) in _DIRECTIONAL for c in name):
        raise bad_request("'name': a name cannot hold control characters", code="name_control")
    if len(name) > NAME_LENGTH or all(unicodedata.category(c)[0] in "CZ" for c in name):
        raise bad_request(
            f"'name': a name has 1 to {NAME_LENGTH} characters", code="name_length", most=NAME_LENGTH
        )
    return name
