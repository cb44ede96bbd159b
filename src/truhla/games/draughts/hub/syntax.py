"""Hub's lines, positions and moves, for either end of the conversation."""

import re

from truhla.core.errors import TruhlaError, quoted
from truhla.games.draughts.rules import Draughts, DraughtsState

_ARGUMENT = re.compile(r'([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|(\S*)))?')


def read_line(line: str) -> tuple[str, dict[str, str]]:
    """The command and its arguments.

    >>> read_line('pos pos=W... moves="32-28 19-23"')
    ('pos', {'pos': 'W...', 'moves': '32-28 19-23'})
    """
    words = [(name, in_quotes or bare) for name, in_quotes, bare in _ARGUMENT.findall(line.lstrip("\ufeff"))]
    return (words[0][0], dict(words[1:])) if words else ("", {})


def write_line(command: str, /, **arguments: object) -> str:
    def spelled(value: object) -> str:
        text = " ".join(str(value).replace('"', "'").split())
        return text if re.fullmatch(r"[^ =]+", text) else f'"{text}"'

    return " ".join([command, *(f"{name}={spelled(value)}" for name, value in arguments.items())])


def read_position(game: Draughts, text: str) -> DraughtsState:
    """The side to move, then a letter for each square: w and b for men, W and B for kings, e for none."""
    count = len(game.board.squares)
    if not re.fullmatch(f"[WB][wbWBe]{{{count}}}", text):
        raise TruhlaError(f"a position is W or B and then {count} of the letters wbWBe, not {quoted(text)}")
    white, black = (
        ",".join(f"{'K' * letter.isupper()}{at}" for at, letter in enumerate(text[1:], 1) if letter in side)
        for side in ("wW", "bB")
    )
    return game.position(f"{text[0]}:W{white}:B{black}")


def read_move(state: DraughtsState, text: str) -> str:
    """The action that a move means. A capture is its start, its end, and the victims in any order."""
    squares = [state.game.board.find(word) for word in re.split("[-x]", text)]
    fitting = [
        action
        for action, move in state.moves.items()
        if squares[:2] == [move.route[0], move.route[-1]] and set(squares[2:]) in (set(), set(move.captured))
    ]
    if len(fitting) != 1:
        raise TruhlaError(f"{quoted(text)} is {'ambiguous' if fitting else 'not legal'} in {state.fen}")
    return fitting[0]


def write_move(effect: tuple[int, int, frozenset[int]]) -> str:
    origin, target, captured = effect
    return ("x" if captured else "-").join(map(str, (origin, target, *sorted(captured))))
