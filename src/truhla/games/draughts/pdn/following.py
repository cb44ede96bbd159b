"""Following written moves on the board. Where a short capture can mean several moves, all are followed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from truhla.core.errors import AmbiguousAction, IllegalAction
from truhla.games.draughts.board import SIDES, Board, Pieces
from truhla.games.draughts.moves import Movement
from truhla.games.draughts.pdn.syntax import Written
from truhla.games.draughts.refusals import between, in_names, refusal
from truhla.games.draughts.rules import DraughtsState
from truhla.games.draughts.steps import Move

MOST_READINGS = 64


class Astray(Exception):
    """A written move that is illegal or stays ambiguous."""

    def __init__(self, index: int, why: IllegalAction) -> None:
        super().__init__(why)
        self.index = index
        self.why = why
        self.ambiguous = why.code == "ambiguous"


class Reading(NamedTuple):
    """One way to understand the moves so far."""

    pieces: Pieces
    moves: tuple[Move, ...] = ()
    #: How often it takes for a short form what is also another move's full spelling.
    liberties: int = 0


def follow(start: DraughtsState, written: Sequence[Written]) -> tuple[Move, ...]:
    """The only legal game that the moves can mean. No draw rule applies."""
    movement, readings = start.game.movement, [Reading(start.pieces)]
    for index, move in enumerate(written):
        seat = (start.turn + index) % 2
        squares = _numbers(movement.board, move.squares)
        if 0 in squares:
            why = f"the board has no square {move.squares[squares.index(0)]} in play"
            raise Astray(index, IllegalAction("no_such_square", why))
        onward = [
            Reading(movement.after(pieces, seat, meant), (*moves, meant), liberties + liberty)
            for pieces, moves, liberties in readings
            for meant, liberty in _meanings(movement, pieces, seat, squares)
        ]
        if not onward:
            raise Astray(index, _why_not(movement, readings[0].pieces, seat, move, squares))
        if len(onward) > MOST_READINGS:
            raise _ambiguity(movement, onward, written)
        readings = onward
    fewest = min(reading.liberties for reading in readings)
    readings = [reading for reading in readings if reading.liberties == fewest]
    if len(readings) > 1:
        raise _ambiguity(movement, readings, written)
    return readings[0].moves


def _meanings(
    movement: Movement, pieces: Pieces, seat: int, squares: tuple[int, ...]
) -> list[tuple[Move, bool]]:
    """Each move that the squares can mean, and whether that is a liberty.

    Files mix up - and x, and leave out landings, so only the squares and their order count.
    """
    if len(squares) == 2 and (step := movement.legal(pieces, seat).get("{}-{}".format(*squares))):
        return [(step, False)]

    def passes(route: tuple[int, ...]) -> bool:
        landings = iter(route[1:-1])
        return all(square in landings for square in squares[1:-1])

    routes = between(movement.routes(pieces, seat), squares[0], squares[-1])
    standard = {move.effect: move for move in reversed(routes)}
    meant = {move.effect for move in routes if passes(move.route)}
    spelled = {move.effect for move in routes if move.route == squares} or meant
    return sorted((standard[effect], effect not in spelled) for effect in meant)


@lru_cache(maxsize=4096)
def _numbers(board: Board, names: tuple[str, ...]) -> tuple[int, ...]:
    """0 stands for a square that the board lacks."""
    return tuple(board.find(name) or 0 for name in names)


def _why_not(
    movement: Movement, pieces: Pieces, seat: int, move: Written, squares: tuple[int, ...]
) -> IllegalAction:
    if not movement.legal(pieces, seat):
        return IllegalAction("game_over", f"the game is over: {SIDES[seat]} has no move")
    rule = refusal(movement, pieces, seat, squares, bool(re.search("[xX×:]", move.text)))
    why = rule.message if rule.message.startswith(SIDES) else rule.message[0].lower() + rule.message[1:]
    moves = _as_written(movement, move, rule.details["moves"])
    return IllegalAction(rule.code, _as_written(movement, move, why), **rule.details | {"moves": moves})


def _ambiguity(movement: Movement, readings: list[Reading], written: Sequence[Written]) -> Astray:
    choices = map(set, zip(*(reading.moves for reading in readings), strict=True))
    index, moves = next((index, moves) for index, moves in enumerate(choices) if len(moves) > 1)
    named = " or ".join(map(str, sorted(moves)))
    why = _as_written(movement, written[index], f"it may be {named}")
    return Astray(index, AmbiguousAction("ambiguous", why))


def _as_written(movement: Movement, move: Written, text: str) -> str:
    return in_names(movement.board, text) if move.squares[0][0].isalpha() else text
