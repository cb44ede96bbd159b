"""Every move's score and line, from the compiled engine."""

import time
from typing import NamedTuple

from truhla.bots.analysis import Pulse
from truhla.games.draughts.engine.engine import Effect, Engine, Situation
from truhla.games.draughts.engine.search import score_move
from truhla.games.draughts.engine.table import DECIDED, MOST_DEPTH, WIN
from truhla.games.draughts.engine.workspace import Workspace

#: The search comes up for air after so many nodes. Its table keeps what it has found.
BREATH = 400_000


class Surveyed(NamedTuple):
    score: int
    line: tuple[Effect, ...]

    @property
    def plies_to_end(self) -> int | None:
        return WIN - abs(self.score) if abs(self.score) > DECIDED else None


class Surveyor(Engine):
    def survey(
        self, situation: Situation, nodes: int, seconds: float, pulse: Pulse
    ) -> tuple[list[Surveyed], int]:
        """All moves at one depth, the best first, and that depth.

        No move is dropped for its early score, because a sacrifice looks worst just before it pays.
        """
        space, position, deadline = self.space, self._begin(situation), time.monotonic() + seconds
        moves = self._moves(position)

        def surveyed(move: int, depth: int) -> Surveyed | None:
            while depth == 1 or (space.nodes < nodes and time.monotonic() < deadline):
                pulse()
                space.stopped = False
                space.node_limit = space.nodes + BREATH if depth == 1 else min(space.nodes + BREATH, nodes)
                score = score_move(space, position, move, depth)
                if not space.stopped or depth == 1:
                    space.best_move = move
                    return Surveyed(int(score), self._line(position, situation.turn, depth + 8))
            return None

        def from_the_other_end(helper: Workspace, depth: int) -> None:
            for move in reversed(moves):
                score_move(helper, position, move, depth)

        found: list[Surveyed] = []
        with self._helped(from_the_other_end):
            for depth in range(1, MOST_DEPTH + 1):
                deeper = [each for move in moves if (each := surveyed(move, depth))]
                if len(deeper) < len(moves):
                    return found, depth - 1
                found = sorted(deeper, key=lambda each: -each.score)
                if all(each.plies_to_end and each.plies_to_end < depth for each in found):
                    break
        return found, depth
