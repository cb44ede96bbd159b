"""How a roll is played, one step for each die."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from truhla.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Board, Step, new

Play = tuple[Step, ...]


class Turn(NamedTuple):
    """A board, and the dice that are still to be played on it."""

    board: Board
    dice: tuple[int, ...]
    enter_on_one: bool

    @classmethod
    def of(cls, board: Board, roll: tuple[int, int], enter_on_one: bool) -> "Turn":
        """A double counts four times."""
        high, low = max(roll), min(roll)
        return cls(board, (high,) * 4 if high == low else (high, low), enter_on_one)

    def obstacle(self, origin: int, die: int) -> str | None:
        """The rule that forbids moving a checker from `origin` with the die, if one does."""
        own, rival = self.board
        if own[BAR] and origin != BAR:
            return "enter_first"
        if origin == BAR and self.enter_on_one and die != 1:
            return "only_with_one"
        if origin > die:
            return "closed_point" if rival[BAR - origin + die] >= 2 else None
        if any(own[HOME + 1 :]):
            return "not_all_home"
        return "farthest_first" if die > origin and any(own[origin + 1 :]) else None

    def after(self, origin: int, die: int) -> tuple[Step, "Turn"]:
        (board, dice, enter_on_one), target = self, origin - die if origin > die else OFF
        left = dice[1:] if die == dice[0] else dice[:1]
        return new(Step, (origin, target)), new(Turn, (board.after(origin, target), left, enter_on_one))

    def origins(self, farthest: int = BAR) -> list[int]:
        own = self.board.own
        return [place for place in range(farthest, OFF, -1) if own[place]]

    def steps(self, farthest: int = BAR) -> Iterator[tuple[Step, "Turn"]]:
        """Every step that one die allows by itself."""
        dice = self.dice if len(self.dice) == 2 and self.dice[0] != self.dice[1] else self.dice[:1]
        for origin in (BAR,) if self.board.own[BAR] else self.origins(farthest):
            for die in dice:
                if self.obstacle(origin, die) is None:
                    yield self.after(origin, die)

    def plays(self) -> dict[Board, Play]:
        """The legal plays by the board that each reaches, in the spelling whose numbers are largest."""
        double = len(self.dice) > 2
        longest: list[tuple[Play, Turn]] = [((), self)]
        # As many dice as possible must be played. A double's steps can always go from the back forwards.
        for _ in self.dice:
            longest = [
                ((*play, step), following)
                for play, turn in longest
                for step, following in turn.steps(play[-1].origin if double and play else BAR)
            ] or longest
        # If either die can be played but not both, the higher must be.
        lowest_left = min([turn.dice for _, turn in longest])
        found: dict[Board, Play] = {}
        for play, (board, left, _) in longest:
            if play and left == lowest_left and play > found.setdefault(board, play):
                found[board] = play
        return found

    def next_steps(self, begun: Iterable[str]) -> list[str]:
        """The steps that may follow those begun, on the way to a legal play in any order."""
        goals = self.plays()

        def can_finish(turn: Turn) -> bool:
            following = [each for _, each in turn.steps()]
            return any(map(can_finish, following)) if following else turn.board in goals

        turns = {self}
        for spelled in begun:
            turns = {following for turn in turns for step, following in turn.steps() if str(step) == spelled}
        steps = {step for turn in turns for step, following in turn.steps() if can_finish(following)}
        return [str(step) for step in sorted(steps, reverse=True)]

    def why_stuck(self) -> str:
        """The rule that keeps a roll from being played at all."""
        obstacle = self.obstacle(self.origins()[0], min(self.dice))
        return obstacle or ""


def is_deadlocked(board: Board, enter_on_one: bool) -> bool:
    """Nobody can ever move: both are on the bar with their entry points closed, or one is and the other
    is walled in."""
    if not (board.own[BAR] or board.rival[BAR]):
        return False
    turns = (Turn(side, (die,), enter_on_one) for die in range(1, 7) for side in (board, board.turned()))
    return not any(any(turn.steps()) for turn in turns)


def has_won(board: Board) -> bool:
    return board.own[OFF] == CHECKERS


_spelled = cache(Step.__str__)


def spell(play: Play) -> str:
    return " ".join(map(_spelled, play))
