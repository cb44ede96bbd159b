"""Why to make a play, or to turn or take the cube. Points are numbered as the seat numbers them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from random import Random
from typing import cast

from truhla.bots.reasons import Reason, Reasoner, because, texts_beside
from truhla.core.observation import Observation
from truhla.games.backgammon.board import BAR, HOME, OFF, Board, Side, pips
from truhla.games.backgammon.plays import has_won, spell
from truhla.games.backgammon.rules import BackgammonState
from truhla.games.backgammon.shots import hitting_rolls

#: With more plays than this, nothing is claimed of all the others.
MOST_COMPARED = 30
PRIME, STACK = 4, 5
RIVALS_HOME = BAR - HOME
#: The usual rules of thumb in a race, as shares of the leader's pips: double from one, drop past the other.
DOUBLING_LEAD, DROPPING_LEAD = 0.08, 0.12
#: Of 36.
MANY_SHOTS = 11


def points_of(side: Side) -> set[int]:
    return {point for point in range(1, BAR) if side[point] > 1}


def prime_of(board: Board) -> int:
    """The longest row of closed points that a rival checker has yet to pass."""
    last = BAR - rearmost(board.rival)
    rows = groupby(count > 1 for count in board.own[last + 1 : BAR])
    return max((len(list(row)) for closed, row in rows if closed), default=0)


def rearmost(side: Side) -> int:
    return max(place for place, count in enumerate(side) if count)


def in_contact(board: Board) -> bool:
    return rearmost(board.own) + rearmost(board.rival) > BAR


class PlayReasoner(Reasoner):
    texts = (texts_beside(__file__),)
    general = frozenset({"wins", "bears_off", "brings_home", "heads_home"})
    advice = frozenset(
        {"behind", "small_lead", "not_past", "cube_enough", "nothing_to_lose", "race_lead", "shut_out"}
        | {"threat", "close_race", "far_behind", "stuck", "anchor_held", "may_hit", "drop_loses"}
    )

    def __init__(self, observation: Observation, memory: object = None) -> None:
        super().__init__(observation, memory)
        self.state = cast(BackgammonState, observation.game.sample(observation, Random(0)))
        self.board, self.rival = self.state.board_of(self.seat), 1 - self.seat
        self.on_one = self.state.game.entry == "one"
        self._shots: dict[str, int] = {}

    @cached_property
    def boards(self) -> dict[str, Board]:
        return {spell(play): board for board, play in self.state.plays().items()}

    def shots(self, action: str) -> int:
        if action not in self._shots:
            self._shots[action] = sum(hitting_rolls(self.boards[action].turned(), self.on_one))
        return self._shots[action]

    def hit(self, action: str) -> int:
        """The pips that the rival loses."""
        return pips(self.boards[action].rival) - pips(self.board.rival)

    def merits(self, action: str) -> Iterator[Reason]:
        if self.state.phase == "play":
            return self.of_playing(action)
        answers = {
            "roll": self.of_rolling,
            "double": self.of_doubling,
            "take": self.of_taking,
            "drop": self.of_dropping,
            "accept": self.of_accepting,
            "decline": self.of_declining,
        }
        return answers[action]()

    def of_playing(self, action: str) -> Iterator[Reason]:
        before, after = self.board.own, self.boards[action].own
        if has_won(self.boards[action]):
            yield because("wins")
        if in_contact(self.board):
            yield from self.of_fighting(action)
        if (off := after[OFF] - before[OFF]) and all(
            each.own[OFF] <= after[OFF] for each in self.boards.values()
        ):
            yield because("bears_off", count=off)
        if home := sum(after[: HOME + 1]) - sum(before[: HOME + 1]):
            yield because("brings_home", count=home)
        if not in_contact(self.board) and rearmost(before) > HOME and rearmost(after) < rearmost(before):
            yield because("heads_home")

    def of_fighting(self, action: str) -> Iterator[Reason]:
        board = self.boards[action]
        before, after = self.board.own, board.own
        if self.hit(action):
            yield because("hits", seat=self.rival, count=self.hit(action))
        if prime_of(board) >= PRIME and prime_of(board) > prime_of(self.board):
            yield because("prime", count=prime_of(board))
        made = sorted(points_of(after) - points_of(before), key=lambda point: abs(point - 5))
        if made and len(points_of(after)) >= len(points_of(before)):
            yield because("anchor" if made[0] >= RIVALS_HOME else "makes_point", point=made[0])
        if not in_contact(board) and pips(after) < pips(board.rival):
            yield because("races", own=pips(after), rival=pips(board.rival))
        yield from self.of_safety(action)
        if sum(after[RIVALS_HOME:]) < sum(before[RIVALS_HOME:]):
            yield because("runs")
        if before[24] > 1 and after[24] == 1 and sum(after[RIVALS_HOME - 1 :]) > 1:
            yield because("splits")
        if any(after[point] == 1 and not before[point] for point in range(HOME + 1, 12)):
            yield because("builder")
        if any(after[point] == 1 and not before[point] for point in range(3, HOME + 1)):
            yield because("slots")
        for point in range(1, BAR):
            if before[point] >= STACK and after[point] < before[point]:
                yield because("unstacks", point=point)
        if points_of(before) <= points_of(after):
            yield because("keeps_points")

    def of_safety(self, action: str) -> Iterator[Reason]:
        shots, others = self.shots(action), self.others(action)
        safest = len(others) < MOST_COMPARED and all(self.shots(other) > shots for other in others)
        if not shots:
            yield because("only_safe" if safest else "safe", seat=self.rival)
        elif safest:
            yield because("fewest_shots", seat=self.rival, count=shots)

    def race(self) -> dict[str, int]:
        return {"own": pips(self.board.own), "rival": pips(self.board.rival)}

    def needs(self, seat: int) -> int | None:
        """The points that the seat lacks in a match."""
        return self.state.game.match - self.state.score[seat] if self.state.game.match else None

    def cube_decides(self, seat: int) -> bool:
        """Whether this game, at its present stake, would give the seat the match."""
        return (needs := self.needs(seat)) is not None and needs <= self.state.cube

    def of_rolling(self) -> Iterator[Reason]:
        own, rival = self.race().values()
        if self.cube_decides(self.seat):
            yield because("cube_enough")
        if own >= rival:
            yield because("behind", **self.race())
        elif rival - own < DOUBLING_LEAD * own:
            yield because("small_lead", **self.race())
        if in_contact(self.board) and (back := sum(self.board.own[RIVALS_HOME:])):
            yield because("not_past", count=back)

    def of_doubling(self) -> Iterator[Reason]:
        (own, rival), closed = self.race().values(), self.closed_at_home(self.board.own)
        if self.cube_decides(self.rival):
            yield because("nothing_to_lose")
        if self.board.rival[BAR] and closed >= HOME / 2:
            yield because("shut_out", seat=self.rival, count=closed)
        if rival - own >= DOUBLING_LEAD * own:
            yield because("race_lead", **self.race())
        if (shots := sum(hitting_rolls(self.board, self.on_one))) >= MANY_SHOTS:
            yield because("threat", count=shots)

    def of_taking(self) -> Iterator[Reason]:
        own, rival = self.race().values()
        if self.cube_decides(self.rival):
            yield because("drop_loses")
        if own - rival <= DROPPING_LEAD * rival:
            yield because("close_race", **self.race())
        if in_contact(self.board) and max(points_of(self.board.own), default=0) >= RIVALS_HOME:
            yield because("anchor_held")
        if in_contact(self.board):
            yield because("may_hit")

    def of_dropping(self) -> Iterator[Reason]:
        (own, rival), closed = self.race().values(), self.closed_at_home(self.board.rival)
        if self.board.own[BAR] and closed >= HOME / 2:
            yield because("stuck", seat=self.rival, count=closed)
        if own - rival > DROPPING_LEAD * rival:
            yield because("far_behind", **self.race())

    def of_accepting(self) -> Iterator[Reason]:
        yield because("sure_points", count=self.state.offer * self.state.cube)

    def of_declining(self) -> Iterator[Reason]:
        if self.state.game.gammons and self.state.offer == 1 and not self.board.rival[OFF]:
            yield because("gammon_open", seat=self.rival)

    def closed_at_home(self, side: Side) -> int:
        return sum(point <= HOME for point in points_of(side))

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        if self.state.phase != "play":
            return
        played, best = self.boards[action], self.boards[better]
        if has_won(best):
            yield because("misses_win")
        if self.hit(better) and not self.hit(action):
            yield because("misses_hit")
        if self.shots(action) > self.shots(better):
            yield because("leaves_shots", seat=self.rival, count=self.shots(action), fewer=self.shots(better))
        given_up = (points_of(self.board.own) & points_of(best.own)) - points_of(played.own)
        if in_contact(self.board) and given_up:
            yield because("breaks_point", point=max(given_up))
        if played.own[OFF] < best.own[OFF]:
            yield because("fewer_off")
        if in_contact(played) and sum(played.own[1:3]) > max(sum(best.own[1:3]), sum(self.board.own[1:3])):
            yield because("buries")


REASONER = PlayReasoner
