"""A log's first entry: for a new table, or for the one that follows a finished game."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple, Self

from truhla.bots import named
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.registry import game_class
from truhla.tables.entries import Opening, StoredSeat
from truhla.tables.errors import Refusal
from truhla.tables.players import DEFAULT_LEVEL, Player, level_of
from truhla.tables.settings import DEFAULTS, changed
from truhla.tables.shapes import Settings
from truhla.tables.table import Change, Table
from truhla.tables.tokens import new_code


class Wish(NamedTuple):
    """The table that somebody asks for."""

    game: str | None = None
    players: int | None = None
    rules: str | None = None
    options: Json | None = None
    #: For a new table only.
    seats: Sequence[str] | None = None
    position: str | None = None
    settings: Json | None = None
    #: For a rematch only: some of the company share one device.
    shared: bool = False
    #: For a rematch only: a new level for all its bots.
    level: str | None = None

    @classmethod
    def of(cls, body: Json) -> Self:
        return cls(**{name: body[name] for name in cls._fields if name in body})


def new_table(wish: Wish, host: str, random: Random, today: date) -> Opening:
    players = len(wish.seats) if wish.players is None and wish.seats else wish.players
    game = game_class(wish.game or "")(players, wish.rules, wish.options)
    kinds = ["human"] * game.players if wish.seats is None else wish.seats
    seats = [StoredSeat(level=level_of(kind, game)) for kind in kinds]
    settings = changed(DEFAULTS, wish.settings or {}, game)
    return opening(game, wish.position, seats, settings, host, random, today)


def opening(
    game: Game,
    position: str | None,
    seats: list[StoredSeat],
    settings: Settings,
    host: str,
    random: Random,
    today: date,
) -> Opening:
    if len(seats) != game.players:
        raise OptionError(
            f"{game.players} players need {game.players} seats, not {len(seats)}",
            code="seat_count",
            players=game.players,
        )
    if position is not None:
        start = game.position(position)
        if start.result:
            raise OptionError("the game is already over in that position", code="position_over")
        game = start.game  # a position may state an option, such as the length of a match
    return {
        "type": "open",
        "game": game.id,
        "players": game.players,
        "rules": game.rules,
        "options": dict(game.options),
        "position": position,
        "seats": seats,
        "settings": settings,
        "host": host,
        "seed": random.randbytes(32).hex(),
        "code": new_code(random),
        "date": today.isoformat(),
    }


def rematch(table: Table, wish: Wish, random: Random, today: date) -> Opening:
    """The same company, each one seat further on. What is not given stays as it was, where it can."""
    if not table.result:
        raise Refusal(409, "not_over", "The game is not over yet")
    old, players, rules, options = table.game, wish.players, wish.rules, wish.options
    kind = game_class(wish.game or old.id)
    if kind.id == old.id and rules in (None, old.rules):
        rules, options = old.rules, dict(old.options) if options is None else options
    if players is None:
        players = min(max(old.players, kind.seats.low), kind.seats.high)
    game = kind(players, rules, options)
    seats, bench = _company(table, game, wish.level)
    settings: Settings = {**table.settings, "paused": False}
    if not game.clocked:
        settings["clock"] = None
    if wish.shared and game.private_hands:
        settings["countdown"] = "none"  # nobody can beat one while the device is being passed round
    position = table.opening["position"] if game == old else None
    entry = opening(game, position, [seats[-1], *seats[:-1]], settings, table.opening["host"], random, today)
    entry["bench"] = [bot.stored() for bot in bench]
    entry["previous"] = table.id
    if table.club:
        entry["club"] = table.club
    return entry


def follow_with(table_id: str, table: Table) -> Change | None:
    """Of several rematches, the first counts."""
    return None if table.next else Change({"type": "next", "id": table_id})


def _company(table: Table, game: Game, wished: str | None) -> tuple[list[StoredSeat], list[Player]]:
    """Where seats are too few, empty ones go first, and then bots go to the bench. New seats get bots."""
    if (people := len(table.seat_of)) > game.players:
        message = f"There are {people} people, and {game.id} would have {game.players} seats"
        raise Refusal(422, "too_few_seats", message, people=people, seats=game.players)
    seated = [seat.player and seat.player._replace(wins=table.wins(n)) for n, seat in enumerate(table.seats)]
    spare = sorted((n for n, seat in enumerate(table.seats) if not seat.token), key=lambda n: bool(seated[n]))
    dropped = spare[: max(0, len(seated) - game.players)]
    bench = [*filter(None, (seated[number] for number in dropped)), *table.bench]
    playing = [player for number, player in enumerate(seated) if number not in dropped]
    returning = game.players - len(playing)
    seats = [player.stored() if player else StoredSeat() for player in (*playing, *bench[:returning])]
    level = next((seat.level for seat in table.seats if seat.level), DEFAULT_LEVEL)
    seats += [StoredSeat(level=level) for _ in range(game.players - len(seats))]
    wished = wished and level_of(f"bot:{wished}", game)

    def carried(level: str) -> str:
        """Another game's steps are not this one's."""
        return level if game.id == table.game.id else named(table.game, level)

    for seat in seats:
        if own := seat.get("level"):
            seat["level"] = wished or carried(own)
    return seats, [bot._replace(level=bot.level and carried(bot.level)) for bot in bench[returning:]]
