"""Why to place, throw or move in ARCH. The tilt counts towards the seat's own goal."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import cast

from truhla.bots.reasons import Reason, Reasoner, because, on_a_draw, texts_beside
from truhla.core.observation import Observation
from truhla.games.arch.board import GOALS, LEVERS, MIDDLES
from truhla.games.arch.rules import TO_WIN, ArchState, Marbles, path_of, tilt_of


def prey(state: ArchState, marbles: Marbles, seat: int) -> set[int]:
    """The pits of the marbles that the seat could capture with one jump, and not tip the board."""
    mover = state.but(marbles=marbles, turn=seat)
    jumps = [path for path in map(path_of, mover.moves()) if len(path) == 3]
    landed = ((path[1], mover.marbles_after(path)) for path in jumps)
    tip = state.game.tip
    return {pit for pit, after in landed if pit not in after[1 - seat] and abs(tilt_of(after)) <= tip}


class MarbleReasoner(Reasoner):
    texts = (texts_beside(__file__),)
    general = frozenset({"needs_five", "advances", "ballast", "runner"})
    advice = frozenset({"enough_marbles", "needs_five", "throw_to_capture", "throw_to_escape"})

    def __init__(self, observation: Observation, memory: object = None) -> None:
        super().__init__(observation, memory)
        self.state = cast(ArchState, observation.game.sample(observation, Random(0)))
        self.game, self.rival = self.state.game, 1 - self.seat
        self.own = self.state.marbles[self.seat]
        self.sign = -1 if self.seat else 1

    def after(self, action: str) -> Marbles:
        return self.state.marbles if action == "roll" else self.state.marbles_after(path_of(action))

    def tips(self, action: str) -> bool:
        return bool(abs(self.view["tilts"].get(action, 0)) > self.game.tip)

    def wins(self, action: str) -> bool:
        return not self.tips(action) and len(self.after(action)[self.seat] & GOALS[self.seat]) >= TO_WIN

    def captures(self, action: str) -> bool:
        return self.after(action)[self.rival] != self.state.marbles[self.rival]

    def gain(self, action: str) -> int:
        """In rows."""
        path = path_of(action)
        return self.sign * (LEVERS[path[-1]] - LEVERS[path[0]]) // 2

    def ends_turn(self, action: str) -> bool:
        return action != "roll" and self.state.pips <= 1

    @cached_property
    def endangered(self) -> set[int]:
        return prey(self.state, self.state.marbles, self.rival)

    def merits(self, action: str) -> Iterator[Reason]:
        if self.state.offering:
            yield from on_a_draw(self.state, self.seat, action)
        elif action == "roll":
            yield from self.of_throwing()
        elif not self.tips(action):
            yield from self.of_moving(action) if self.state.pips else self.of_placing(action)
            if tipping := sum(map(self.tips, self.actions)):
                yield because("keeps_level", count=tipping)

    def of_throwing(self) -> Iterator[Reason]:
        if prey(self.state, self.state.marbles, self.seat):
            yield because("throw_to_capture")
        if self.endangered:
            yield because("throw_to_escape")
        if len(self.own) >= TO_WIN:
            yield because("enough_marbles", count=len(self.own))

    def of_placing(self, action: str) -> Iterator[Reason]:
        marbles, lever = self.after(action), self.sign * LEVERS[path_of(action)[0]]
        if self.endangered and not prey(self.state, marbles, self.rival):
            yield because("protects")
        if prey(self.state, marbles, self.seat) - prey(self.state, self.state.marbles, self.seat):
            yield because("threatens")
        if lever == max(self.sign * LEVERS[pit] for pit in MIDDLES[self.game.middle]):
            yield because("runner")
        if len(self.own) < TO_WIN:
            yield because("needs_five", count=len(self.own))
        if lever < 0:
            yield because("ballast")
        yield from self.of_blocking(action)

    def of_moving(self, action: str) -> Iterator[Reason]:
        path, marbles, gain = path_of(action), self.after(action), self.gain(action)
        goal = GOALS[self.seat]
        if self.wins(action):
            yield because("wins")
        if self.captures(action):
            yield because("captures")
        if path[-1] in goal and path[0] not in goal:
            yield because("goal", count=len(marbles[self.seat] & goal))
        if self.endangered and not prey(self.state, marbles, self.rival):
            yield because("protects")
        if prey(self.state, marbles, self.seat) - prey(self.state, self.state.marbles, self.seat):
            yield because("threatens" if self.ends_turn(action) else "prepares_capture")
        if gain == 2:
            yield because("leaps")
        if gain > 0 and path[0] in goal:
            yield because("makes_room")
        elif gain > 0 and path[-1] not in goal:
            yield because("advances", count=(13 - self.sign * LEVERS[path[-1]]) // 2)
        if gain < 0 < (tilt := self.sign * self.view["tilt"]):
            yield because("counterweight", tilt=tilt, after=self.sign * tilt_of(marbles), tip=self.game.tip)
        if (
            gain == 0
            and self.may_advance(marbles, path[-1])
            and not self.may_advance(self.state.marbles, path[0])
        ):
            yield because("finds_a_way")
        yield from self.of_blocking(action)
        if gain < 0:
            yield because("weighs_back")

    def may_advance(self, marbles: Marbles, pit: int) -> bool:
        ahead = pit + 4 * self.sign
        return ahead in range(len(LEVERS)) and not any(ahead in each for each in marbles)

    def of_blocking(self, action: str) -> Iterator[Reason]:
        """On a dark pit, a marble can stand in the way and not be captured."""
        pit = path_of(action)[-1]
        if self.game.is_dark(pit) and pit + 4 * self.sign in self.after(action)[self.rival]:
            yield because("blocks")

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        if self.state.offering:
            return
        if self.tips(action) and not self.tips(better):
            yield because("tips")
        if self.wins(better) and not self.wins(action):
            yield because("misses_win")
        exposed = [len(prey(self.state, self.after(each), self.rival)) for each in (action, better)]
        if self.ends_turn(action) and self.ends_turn(better) and exposed[0] > exposed[1]:
            yield because("exposes", seat=self.rival)
        if self.captures(better) and not self.captures(action):
            yield because("misses_capture")
        if self.state.pips and self.gain(action) <= 0 < self.gain(better):
            yield because("no_progress")


REASONER = MarbleReasoner
