"""The rulebook, as the page asks for it."""

from typing import TypedDict

from truhla import rulebook
from truhla.core.text import ENGLISH
from truhla.registry import game_class


class Rulebook(TypedDict):
    html: str


def rulebook_page(
    game_id: str, language: str = ENGLISH, rules: str | None = None, options: str = ""
) -> Rulebook:
    """`options` are changes to the preset, written `name=value` and parted by commas."""
    changes = game_class(game_id).parsed(filter(None, options.split(",")))
    return {"html": rulebook.html(game_id, language, rules, changes)}
