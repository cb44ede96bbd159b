"""`truhla play`."""

from pathlib import Path
from typing import Annotated

import typer

from truhla.cli.arguments import FileEncoding, Options, PlayerCount, Rules, Seed, chosen_game
from truhla.core.errors import OptionError
from truhla.records import record


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game's id, as `truhla games` lists them.")
    ] = None,
    rules: Rules = None,
    players: PlayerCount = None,
    options: Options = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="A level (medium by default), random, or module:Class."),
    ] = None,
    people: Annotated[
        int | None, typer.Option(help="How many people share the keyboard (default 1).")
    ] = None,
    seats: Annotated[
        str | None, typer.Option(metavar="LIST", help="Who sits where, as in human,hard,human,easy.")
    ] = None,
    names: Annotated[str | None, typer.Option(metavar="LIST", help="Names by seat, as in Eva,Tom.")] = None,
    position: Annotated[
        str | None, typer.Option(help="Start from a position, in the game's notation.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this new file.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    seed: Seed = None,
    encoding: FileEncoding = None,
) -> None:
    """Play a game in the terminal, against bots or each other."""
    from secrets import randbits

    from truhla.cli.files import read_only_record
    from truhla.cli.playing import seating, turns
    from truhla.cli.playing.keyboard import Keyboard
    from truhla.cli.playing.match import Match
    from truhla.cli.playing.saving import Saves
    from truhla.records import first_state
    from truhla.terminal.screen import screen_for

    if seats is not None and (people is not None or bot is not None):
        raise OptionError("--seats says who sits everywhere, so leave out --people and --bot")
    asked = None if seats is None else seating.typed_seats(seats)
    saves = Saves()
    if resume:
        if players is not None or options or position is not None:
            raise OptionError("a saved game keeps its players, options and position: leave them out")
        begun = read_only_record(resume, rules, encoding)
        for key, wanted, saved in (("game", game, begun["game"]), ("rules", rules, begun["rules"])):
            if wanted and wanted.lower() != saved:
                raise OptionError(f"the {key} in {resume} is {saved}, not {wanted}")
        saves.adopt(resume, begun)
    elif game:
        players = table_size(game, players, asked, people)
        begun = record(chosen_game(game, players, rules, options), [])
        begun |= {} if position is None else {"position": position}
    else:
        raise OptionError("name a game, as in `truhla play GAME`, or a saved one with --resume FILE")

    table = first_state(begun).game
    if asked and len(asked) != table.players:
        raise OptionError(f"--seats names {len(asked)} seats, but this table has {table.players}")
    if names is not None:
        begun["names"] = seating.typed_names(names, table.players)
    seated = asked or seating.chosen_seats(table, begun.get("seats"), people, bot)
    match = Match(begun, seated, randbits(64) if seed is None else seed)
    if save:
        saves.save(match.record(), save)
    screen = screen_for(table, seating.names_at(seated, begun.get("names", ())))
    turns.play(match, Keyboard(match, screen, saves))


def table_size(game: str, players: int | None, seats: list[str] | None, people: int | None) -> int | None:
    """Without --players, the table grows to hold everyone who was named."""
    if players is not None:
        return players
    if seats:
        return len(seats)
    return max(people or 0, chosen_game(game, None, None, None).players)
