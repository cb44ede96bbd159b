"""`truhla rules`."""

from typing import Annotated

import typer

from truhla import rulebook
from truhla.cli.arguments import GameId
from truhla.terminal.output import print_file


def command(
    game: GameId,
    language: Annotated[
        str,
        typer.Option("--language", "--lang", metavar="TAG", help="A language of the box, such as en or cs."),
    ] = "en",
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the page's source.")] = False,
) -> None:
    """Read a game's rules."""
    from truhla.cli.pages import print_rules

    game, language = game.strip().lower(), language.strip()
    if markdown:
        print_file(rulebook.markdown(game, language))
    else:
        print_rules(game, language)
