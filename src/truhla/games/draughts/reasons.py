"""Why to make a move in draughts: first what the captures come to, and then where the piece stands."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import cast

from truhla.bots.reasons import Reason, Reasoner, because, on_a_draw, texts_beside
from truhla.core.observation import Observation
from truhla.games.draughts.exchanges import Exchange, Exchanges, TooTangled
from truhla.games.draughts.rules import DraughtsState

#: In rows.
NEAR_THE_CROWN = 2


class MoveReasoner(Reasoner):
    texts = (texts_beside(__file__),)
    general = frozenset({"wins", "takes", "gains", "trades"})

    def __init__(self, observation: Observation, memory: object = None) -> None:
        super().__init__(observation, memory)
        self.state = cast(DraughtsState, observation.game.sample(observation, Random(0)))
        self.board, self.rival = self.state.game.board, 1 - self.seat
        self.exchanges = Exchanges(self.state.game.movement)
        self._outcomes: dict[str, Exchange] = {}

    def outcome(self, action: str) -> Exchange:
        if action not in self._outcomes:
            self._outcomes[action] = self.exchanges.after(
                self.state.pieces, self.seat, self.state.moves[action]
            )
        return self._outcomes[action]

    def after(self, action: str) -> DraughtsState:
        return self.state.apply(self.seat, action)

    def wins(self, action: str) -> bool:
        result = self.after(action).result
        return bool(result and result.winners)

    def crowns(self, action: str) -> bool:
        move = self.state.moves[action]
        return bool(move.crown and not move.by_king)

    def place(self, square: int) -> tuple[int, int]:
        """The row from the seat's own side, and the column from the nearer edge, both from 0."""
        (row, column), last = self.board.place(square), self.board.size - 1
        return row if self.seat else last - row, min(column, last - column)

    def merits(self, action: str) -> Iterator[Reason]:
        if self.state.offering:
            yield from on_a_draw(self.state, self.seat, action)
            return
        if self.wins(action):
            yield because("wins")
        if self.crowns(action):
            yield because("crowns")
        with suppress(TooTangled):
            yield from self.of_material(action)
        yield from self.of_place(action)

    def of_material(self, action: str) -> Iterator[Reason]:
        found, captures = self.outcome(action), self.state.moves[action].captured
        if found.net > 0:
            code = "takes" if not found.lost else "gains" if captures else "sacrifices"
            yield because(code, count=found.taken, lost=found.lost)
        others = [self.outcome(other).net for other in self.others(action)]
        if found.net < 0:
            if found.net > max(others):
                yield because("least_loss")
            return
        if max(others) < 0:
            yield because("only_safe", seat=self.rival)
        if not captures and (threat := self.exchanges.best(self.state.pieces, self.rival)).net > 0:
            yield because("parries", seat=self.rival, action=threat.line[0])
        if found.net == 0 < found.taken:
            yield because("trades", count=found.taken)
        if not found.taken and (threat := self.exchanges.best(self.after(action).pieces, self.seat)).net > 0:
            yield because("threatens", action=threat.line[0])
        if 2 * (losing := sum(net < 0 for net in others)) > len(others):
            yield because("avoids_loss", count=losing)

    def of_place(self, action: str) -> Iterator[Reason]:
        move, size = self.state.moves[action], self.board.size
        (_, from_edge), (row, to_edge) = self.place(move.route[0]), self.place(move.route[-1])
        if move.by_king:
            if sum(self.board.place(move.route[-1])) == size - 1 != sum(self.board.place(move.route[0])):
                yield because("long_diagonal")
            return
        if 0 < size - 1 - row <= NEAR_THE_CROWN:
            yield because("nears_crown", count=size - 1 - row)
        own, target = self.after(action).pieces[self.seat], self.board.bit[move.route[-1]]
        ahead = [ray[0] for ray in self.board.forward_rays[self.seat][target] if ray]
        if any(own & bit and self.place(self.board.square[bit])[0] >= size // 2 - 1 for bit in ahead):
            yield because("backs_up")
        if to_edge > from_edge:
            yield because("centre")
        if any(own & bit for bit in ahead):
            yield because("closes_ranks")
        if to_edge == 0:
            yield because("edge")
        if self.place(move.route[0])[0] and any(map(self.leaves_back_row, self.actions)):
            yield because("keeps_back_row")

    def leaves_back_row(self, action: str) -> bool:
        move = self.state.moves[action]
        return not move.by_king and self.place(move.route[0])[0] == 0

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        if self.state.offering:
            return
        if self.wins(better) and not self.wins(action):
            yield because("misses_win")
        with suppress(TooTangled):
            found, best = self.outcome(action), self.outcome(better)
            if found.net < min(best.net, 0):
                yield because(
                    "loses", seat=self.rival, action=found.line[1], count=found.lost, taken=found.taken
                )
            elif found.net < best.net:
                yield because("misses_gain", count=best.net - found.net)
        if self.crowns(better) and not self.crowns(action):
            yield because("misses_crown")
        if self.may_be_crowned(action) and not self.may_be_crowned(better):
            yield because("allows_crown", seat=self.rival)
        if self.leaves_back_row(action) and not self.leaves_back_row(better):
            yield because("opens_back_row")

    def may_be_crowned(self, action: str) -> bool:
        return any(move.crown and not move.by_king for move in self.after(action).moves.values())


REASONER = MoveReasoner
