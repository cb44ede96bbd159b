"""The rulebook in the terminal."""

import re

from rich.markdown import Markdown

from truhla import rulebook
from truhla.terminal.paints import new_console

PICTURE = re.compile(r"!\[(.*?)\]\(.*?\)")
WIDEST = 100


def print_rules(game_id: str, language: str) -> None:
    """A picture's description stands in for it."""
    console = new_console()
    page = PICTURE.sub(r"> \1", rulebook.markdown(game_id, language))
    console.print(Markdown(page), width=min(console.width, WIDEST))
