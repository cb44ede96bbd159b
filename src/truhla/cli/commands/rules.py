"""`truhla rules`."""

from typing import Annotated

import typer

from truhla import rulebook
from truhla.cli.arguments import GameId, Options, Rules, chosen_game
from truhla.terminal.output import print_file


def command(
    game: GameId,
    language: Annotated[
        str,
        typer.Option("--language", "--lang", metavar="TAG", help="A language of the box, such as en or cs."),
    ] = "en",
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the page's source.")] = False,
    rules: Rules = None,
    options: Options = None,
) -> None:
    """Read a game's rules, as a preset and its options play them."""
    from truhla.cli.pages import print_rules

    chosen, language = chosen_game(game, None, rules, options), language.strip()
    if markdown:
        print_file(rulebook.markdown(chosen.id, language, chosen.rules, chosen.options))
    else:
        print_rules(chosen, language)
