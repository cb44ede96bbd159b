"""Backgammon for learning agents. A play is picked step by step, in the order of its standard spelling."""

from collections.abc import Iterable
from typing import Any

from truhla.core.dice import TWO_DICE
from truhla.core.encoding import Encoding, Features, Words, around, each_of, joined, one_of, scaled
from truhla.core.state import Json, Result
from truhla.games.backgammon.board import BAR, CHECKERS, OFF, Board, Step
from truhla.games.backgammon.rules import HIGHEST_CUBE, OPENING_THROWS, WINS, Backgammon

STEPS = {
    str(step): step
    for step in (
        Step(origin, max(OFF, origin - die)) for origin in range(BAR, OFF, -1) for die in range(1, 7)
    )
}
CUBES = [2**power for power in range(HIGHEST_CUBE.bit_length())]
#: For the checkers on one place: at least one, two and three, and their share of all.
UNITS = [joined([[n > 0, n > 1, n > 2, n / CHECKERS]]) for n in range(CHECKERS + 1)]


class BackgammonEncoding(Encoding[Backgammon]):
    def vocabulary(self) -> Iterable[str]:
        return ["roll", "double", "take", "drop", *STEPS]

    def outcomes(self) -> Iterable[str]:
        return dict([*OPENING_THROWS, *TWO_DICE])

    def words(self, action: str) -> Words:
        return tuple(action.split())

    def seen(self, state: Any, seat: int) -> Json:
        seen: Json = state.view_of_play()
        return seen

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        """The checkers stand where the steps picked so far have put them."""
        board = Board(*map(tuple, around(view["board"], seat)))
        steps = [STEPS[word] for word in begun]
        for step in steps:
            board = board.after(*step)
        return {
            "own": joined(map(UNITS.__getitem__, board.own)),
            "rival": joined(map(UNITS.__getitem__, board.rival)),
            "dice": each_of(view["dice"] or (0, 0), range(1, 7)),
            "steps_made": one_of(len(steps), range(4)),
            "last_step": one_of(steps[-1].origin - steps[-1].target if steps else None, range(1, 7)),
            "turn": self.whose(view["turn"], seat),
            "phase": one_of(view["phase"], ("roll", "play", "doubled")),
            "cube": one_of(view["cube"], CUBES),
            "owner": self.whose(view["owner"], seat),
            "score": scaled(around(view["score"], seat), self.game.match or 1),
            "crawford": [float(view["crawford"])],
        }

    @property
    def largest_reward(self) -> float:
        game = self.game
        return 1.0 if game.match else (HIGHEST_CUBE if game.cube else 1) * (len(WINS) if game.gammons else 1)

    def rewards(self, result: Result) -> list[float]:
        """A single game is played for its points, without which the cube would mean nothing."""
        lead = result.scores[0] - result.scores[1]
        return super().rewards(result) if self.game.match else [float(lead), float(-lead)]

    def text(self, view: Json) -> str:
        """Seat 0 is x, and the points have its numbers."""
        own, rival = view["board"]

        def point(at: int) -> str:
            return f"{own[at]}x" if own[at] else f"{rival[BAR - at]}o" if rival[BAR - at] else "."

        top, bottom = range(13, 25), range(12, 0, -1)
        rows = (map(str, top), map(point, top), map(point, bottom), map(str, bottom))
        facts = {name: view[name] for name in ("bar", "off", "turn", "dice", "cube", "score")}
        return "\n".join([*("".join(cell.rjust(4) for cell in row) for row in rows), super().text(facts)])


ENCODING = BackgammonEncoding
