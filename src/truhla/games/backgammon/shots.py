"""How many of the 36 rolls hit a lone checker."""

from collections.abc import Iterator

from truhla.games.backgammon.board import BAR, Board
from truhla.games.backgammon.plays import Turn

ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def hitting_rolls(board: Board, enter_on_one: bool) -> Iterator[int]:
    """For the board's own side to roll: 1 for each double that can hit, and 2 for each other roll."""
    blots = [point for point in range(1, BAR) if board.rivals_on(point) == 1]
    origins = [place for place in range(1, BAR + 1) if board.own[place]]
    distances = {origin - blot for origin in origins for blot in blots}
    for high, low in ROLLS:
        turn = Turn.of(board, (high, low), enter_on_one)
        if high == low:
            if any(_hits_with_double(turn, origin) for origin in origins):
                yield 1
        elif not distances.isdisjoint((high, low, high + low)) and any(
            reached.rival != board.rival for reached in turn.plays()
        ):
            yield 2


def _hits_with_double(turn: Turn, origin: int) -> bool:
    """All enter first, and then one checker runs. No step of a double spoils another."""
    rival, die = turn.board.rival, turn.dice[0]
    while turn.dice and turn.board.rival == rival:
        mover = BAR if turn.board.own[BAR] else origin
        if mover <= die or turn.obstacle(mover, die):
            return False
        _, turn = turn.after(mover, die)
        origin -= die if mover == origin else 0
    return turn.board.rival != rival
