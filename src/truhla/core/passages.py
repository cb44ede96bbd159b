"""A text whose passages depend on a game's options.

`{target}` is an option's value. `{size=8: twelve | twenty}` chooses between two wordings, of which the
second may be left out. A line that begins `{size=8}` is there only when that holds. A condition may list
several values (`deals=2,3,4`) or deny them (`deals!=0`), and several conditions, parted by spaces, must all
hold. Braces that name no option of the game stay as they are.
"""

import re

from truhla.core.game import Game
from truhla.core.options import spelled

_TERM = r"(\w+)(!?)=([\w,]+)"
_CONDITION = rf"(?P<condition>{_TERM}(?: {_TERM})*)"
_GUARD = re.compile(rf"\{{{_CONDITION}\}} ")
_CHOICE = re.compile(rf"\{{{_CONDITION}: (?P<wordings>[^{{}}]*)\}}")
_VALUE = re.compile(r"\{(\w+)\}")


def fitted(text: str, game: Game) -> str:
    """The text as it reads with this game's options.

    >>> import truhla
    >>> fitted("{size=8: Twelve | Twenty} men on {size} by {size}", truhla.load("draughts", size=8))
    'Twelve men on 8 by 8'
    """
    lines: list[str] = []
    dropped = False
    for line in text.split("\n"):
        guard = _GUARD.match(line)
        if guard and _names_options(guard, game):
            dropped = not _holds(guard, game)
            lines += [] if dropped else [line[guard.end() :]]
        elif line or not dropped or (lines and lines[-1]):
            lines.append(line)
            dropped = False
    return "\n".join(_worded(line, game) for line in lines)


def _worded(line: str, game: Game) -> str:
    def value(slot: re.Match[str]) -> str:
        return spelled(game.options[slot[1]]) if slot[1] in game.options else slot[0]

    def chosen(choice: re.Match[str]) -> str:
        if not _names_options(choice, game):
            return choice[0]
        if_so, _, otherwise = choice["wordings"].partition(" | ")
        return if_so if _holds(choice, game) else otherwise

    line = _VALUE.sub(value, line)
    # Choices may nest, and each pass settles the innermost.
    while (settled := _CHOICE.sub(chosen, line)) != line:
        line = settled
    return line


def _names_options(found: re.Match[str], game: Game) -> bool:
    return all(name in game.options for name, _, _ in re.findall(_TERM, found["condition"]))


def _holds(found: re.Match[str], game: Game) -> bool:
    """A value that its option does not allow is an error, so that a slip cannot hide a rule."""
    terms = [
        (game.options[name] in [game.option(name).parse(value) for value in values.split(",")])
        != bool(denied)
        for name, denied, values in re.findall(_TERM, found["condition"])
    ]
    return all(terms)
