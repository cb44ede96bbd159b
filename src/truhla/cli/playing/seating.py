"""Who sits where: people, and bots by level."""

from collections.abc import Sequence

from truhla.bots import LEVELS, names
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.lab.players import find_player
from truhla.terminal.output import one_line
from truhla.terminal.screen import YOU

HUMAN = "human"
BOTS = ("random", *LEVELS)
USUAL_BOT = "medium"
BOT_NAMES = ("Anna", "Ben", "Cyril", "Dora", "Emil", "Flora", "Gita", "Hugo")


def typed_seats(typed: str) -> list[str]:
    """Seats as --seats spells them.

    >>> typed_seats("human, Hard")
    ['human', 'bot:hard']
    """
    return [HUMAN if word.strip().lower() == HUMAN else bot_seat(word) for word in typed.split(",")]


def typed_names(typed: str, players: int) -> list[str]:
    given = [one_line(name).strip() for name in typed.split(",")]
    if len(given) > players:
        raise OptionError(f"--names has {len(given)} names, but this table has {players} seats")
    return given + [""] * (players - len(given))


def bot_seat(typed: str) -> str:
    level = level_of(typed.strip() if ":" in level_of(typed.strip()) else typed.strip().lower())
    if ":" in level:
        find_player(level)
    elif level not in BOTS and not level.isdecimal():
        raise OptionError(f"there is no bot {quoted(typed)}; the bots are {', '.join(BOTS)} and module:Class")
    return f"bot:{level}"


def level_of(seat: str) -> str:
    return seat.removeprefix("bot:")


def chosen_seats(game: Game, saved: object, people: int | None, bot: str | None) -> list[str]:
    """The seats of a saved game or else one person against bots, changed by whatever was asked for.

    A file never chooses a class, since importing one runs its code.
    """
    known = (HUMAN, *map(bot_seat, names(game)))
    seats = [HUMAN, *[bot_seat(USUAL_BOT)] * (game.players - 1)]
    if isinstance(saved, list) and len(saved) == game.players and all(seat in known for seat in saved):
        seats = saved
    if people is not None:
        if not 0 <= people <= game.players:
            raise OptionError(f"--people must be 0 to {game.players} at this table, not {people}")
        seats = [HUMAN] * people + [bot_seat(USUAL_BOT)] * (game.players - people)
    rival = None if bot is None else bot_seat(bot)
    return [seat if seat == HUMAN else rival or seat for seat in seats]


def names_at(seats: Sequence[str], given: Sequence[str | None]) -> list[str | None]:
    """The given names. Otherwise a lone person is "You", and a bot gets a name that nobody has."""
    spare = (name for name in BOT_NAMES if name not in given)
    person = YOU if seats.count(HUMAN) == 1 else None
    named = dict(enumerate(given))
    return [
        named.get(at) or (person if seat == HUMAN else next(spare, None)) for at, seat in enumerate(seats)
    ]
