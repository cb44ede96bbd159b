"""The rulebook in the terminal."""

import re

from rich.markdown import Markdown

from truhla import rulebook
from truhla.core.game import Game
from truhla.terminal.paints import new_console

PICTURE = re.compile(r"!\[(.*?)\]\(.*?\)")
WIDEST = 100


def print_rules(game: Game, language: str) -> None:
    """A picture's description stands in for it, and one that has none only decorates."""
    console = new_console()
    source = rulebook.markdown(game.id, language, game.rules, game.options)
    page = PICTURE.sub(lambda picture: picture[1] and f"> {picture[1]}", source)
    console.print(Markdown(page), width=min(console.width, WIDEST))
