"""A log's first entry: for a new table, or for the one that follows a finished game."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date

from truhla.core import fairness
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.registry import game_class
from truhla.server.errors import Refusal
from truhla.server.tables.seating import DEFAULT_LEVEL, check_settings
from truhla.server.tables.settings import Settings
from truhla.server.tables.table import Seat, Table
from truhla.server.tokens import new_code


def opening(game: Game, position: str | None, seats: Sequence[Seat], settings: Settings, host: str) -> Json:
    if len(seats) != game.players:
        raise OptionError(f"{game.players} players need {game.players} seats, not {len(seats)}")
    if position is not None and game.position(position).result:
        raise OptionError("the game is already over in that position")
    check_settings(game, settings)
    return {
        "type": "open",
        "game": game.id,
        "players": game.players,
        "rules": game.rules,
        "options": dict(game.options),
        "position": position,
        "seats": [asdict(seat) for seat in seats],
        "settings": settings.model_dump(),
        "host": host,
        "seed": fairness.new_seed(),
        "code": new_code(),
        "date": date.today().isoformat(),
    }


def rematch(
    table: Table, game_id: str | None, players: int | None, rules: str | None, options: Json | None
) -> Json:
    """The same company, each one seat further on. What is not given stays as it was, where it can."""
    old = table.game
    kind = game_class(game_id or old.id)
    if kind.id == old.id and rules in (None, old.rules):
        rules, options = old.rules, dict(old.options) if options is None else options
    if players is None:
        players = min(max(old.players, kind.seats.low), kind.seats.high)
    game = kind(players, rules, options)
    seats = _company(table, game)
    clock = table.settings.clock if game.clocked else None
    settings = table.settings.model_copy(update={"paused": False, "clock": clock})
    position = table.position if game == old else None
    return opening(game, position, [seats[-1], *seats[:-1]], settings, table.host)


def _company(table: Table, game: Game) -> list[Seat]:
    """Where seats are too few, empty ones go first, and then bots. New seats get bots."""
    seats = [
        replace(seat, nonce="", ready=False, wins=table.wins(number))
        for number, seat in enumerate(table.seats)
    ]
    if (people := sum(bool(seat.token) for seat in seats)) > game.players:
        message = f"There are {people} people, and {game.id} would have {game.players} seats"
        raise Refusal(422, "too_few_seats", message, people=people, seats=game.players)
    spare = sorted((n for n, seat in enumerate(seats) if not seat.token), key=lambda n: bool(seats[n].level))
    dropped = spare[: max(0, len(seats) - game.players)]
    seats = [seat for number, seat in enumerate(seats) if number not in dropped]
    level = next((seat.level for seat in table.seats if seat.level), DEFAULT_LEVEL)
    return seats + [Seat(level=level)] * (game.players - len(seats))
