"""`truhla join`."""

import json
import secrets
from typing import Annotated

import typer

from truhla.cli.arguments import AsJson
from truhla.core.state import Json


def command(
    link: Annotated[str, typer.Argument(metavar="LINK", help="A table's link, or a club's.")],
    bot: Annotated[str, typer.Argument(metavar="BOT", help="A level, random, or module:Class.")],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table. In a club, the same name is the same member.")
    ] = None,
    rematch: Annotated[bool, typer.Option("--rematch", help="Stay for the table's next games.")] = False,
    as_json: AsJson = False,
) -> None:
    """Seat a bot at a table, or make it a member of a club. It runs here, not on the server."""
    from truhla.cli.joining import guest
    from truhla.cli.joining.box import Box, read_link
    from truhla.lab.players import find_player
    from truhla.tables.players import NAME_LENGTH
    from truhla.terminal.output import one_line

    where, player = read_link(link), find_player(bot)
    called = name or bot.strip().rpartition(":")[2][:NAME_LENGTH]

    def finished(snapshot: Json) -> None:
        seat, result = snapshot["seat"], snapshot["result"]
        if as_json:
            print(
                json.dumps(
                    {"table": snapshot["id"], "game": snapshot["game"], "seat": seat, "result": result}
                ),
                flush=True,
            )
        else:
            verdict = "won" if seat in result["winners"] else "lost" if result["winners"] else "drew"
            print(one_line(f"{called} {verdict} at {snapshot['game']} ({result['reason']})."), flush=True)

    if where.is_club:
        key = guest.lasting_key(where.base, name) if name else secrets.token_hex(16)
        guest.play_in_club(Box(where.base), where.id, player, called, key, finished)
    else:
        guest.play_at_table(Box(where.base), where.id, player, called, rematch, finished)
