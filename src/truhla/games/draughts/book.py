"""The opening book: for the commonest first positions, the moves that the engine finds as good as any."""

import heapq
import json
from collections.abc import Callable
from functools import cache
from itertools import count
from math import inf
from pathlib import Path
from typing import TypedDict

from truhla.games.draughts.engine import weights
from truhla.games.draughts.rules import Draughts, DraughtsState
from truhla.games.draughts.survey import Surveyor

POSITIONS, NODES = 80, 4_000_000
#: How much worse than the best a move may seem, where a man is 100.
MARGIN = 3


class Book(TypedDict):
    options: dict[str, object]
    #: By FEN.
    moves: dict[str, list[str]]


def serves(game: Draughts) -> bool:
    return _shipped(weights.name_for(game.options))["options"] == dict(game.options)


def moves_for(state: DraughtsState) -> list[str]:
    book = _shipped(weights.name_for(state.game.options))
    return book["moves"].get(state.fen, []) if serves(state.game) else []


@cache
def _shipped(name: str) -> Book:
    book: Book = json.loads((weights.FOLDER / f"{name}.json").read_bytes())
    return book


def write(path: Path, game: Draughts, surveyor: Callable[[], Surveyor], effort: float) -> None:
    """The likeliest positions come first. A rival may open with anything, so all first moves count."""
    moves: dict[str, list[str]] = {}
    order = count()
    waiting = [(-1.0, next(order), game.start())]
    while waiting and len(moves) < POSITIONS * min(effort, 1):
        chance, _, state = heapq.heappop(waiting)
        if state.fen in moves:
            continue
        found, _ = surveyor().survey(state, max(1, round(NODES * effort)), inf, lambda: None)
        good = {each.line[0] for each in found if each.score >= found[0].score - MARGIN}
        moves[state.fen] = [action for action, move in state.moves.items() if move.effect in good]
        for action in moves[state.fen] if len(moves) > 1 else state.moves:
            share = 1 / len(good) if action in moves[state.fen] else 1 / len(state.moves)
            heapq.heappush(waiting, (chance * share, next(order), state.apply(state.turn, action)))
    path.write_text(json.dumps(Book(options=dict(game.options), moves=moves), indent=2) + "\n")
