"""Why to move a horse. A horse is in reach where a rival, as all stand now, could hit it with one throw."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, cast

from truhla.bots.reasons import Reason, Reasoner, because, texts_beside
from truhla.core.observation import Observation
from truhla.games.horses.rules import START, YARD, HorsesState


class Threat(NamedTuple):
    seat: int
    die: int


def threats(state: HorsesState, seat: int) -> dict[tuple[int, int], Threat]:
    """By (owner, position), the horses that the seat could hit."""
    mover = state.but(turn=seat)
    rivals = mover.rivals()
    landings = ((die, target) for die in range(1, 7) for target in mover.targets(die).values())
    return {rivals[target]: Threat(seat, die) for die, target in landings if target in rivals}


class HorseReasoner(Reasoner):
    texts = (texts_beside(__file__),)

    def __init__(self, observation: Observation, memory: object = None) -> None:
        super().__init__(observation, memory)
        self.state = cast(HorsesState, observation.game.sample(observation, Random(0)))
        self.track = self.state.game.track

    def way(self, action: str) -> tuple[int, int]:
        return YARD if action == "enter" else int(action.split()[1]), self.view["targets"][action]

    def in_reach(self, state: HorsesState) -> dict[int, Threat]:
        """Our horses that can be hit, by position."""
        found = (each for rival in state.game.others(self.seat) for each in threats(state, rival).items())
        return {position: threat for (owner, position), threat in found if owner == self.seat}

    def after(self, action: str) -> HorsesState:
        return self.state.apply(self.seat, action)

    def merits(self, action: str) -> Iterator[Reason]:
        (origin, target), after = self.way(action), self.after(action)
        before, exposed = self.in_reach(self.state), self.in_reach(after)
        if after.result:
            yield because("wins")
        if victim := self.state.rivals().get(target):
            yield because("hits", seat=victim[0], count=victim[1])
        if origin <= self.track < target:
            yield because("stable")
        if origin in before and target not in exposed:
            yield because("escapes", **before[origin]._asdict())
        if origin == YARD:
            yield because("enters")
        if origin > self.track and min(self.state.horses[self.seat]) <= self.track:
            yield because("makes_room")
        if not exposed and all(self.in_reach(self.after(each)) for each in self.others(action)):
            yield because("only_safe")
        if origin == START and YARD in self.state.horses[self.seat]:
            yield because("frees_start")
        for (owner, position), threat in threats(after, self.seat).items():
            if after.but(turn=self.seat).rivals().get(target + threat.die) == (owner, position):
                yield because("chases", seat=owner, die=threat.die)
        running = [at for at in self.state.horses[self.seat] if START <= at <= self.track]
        if target <= self.track and target not in exposed and any(map(self.lands_in_reach, self.actions)):
            yield because("out_of_reach")
        if running and origin == running[-1] and target <= self.track:
            yield because("leader", count=self.track + 1 - target)
        if running and YARD < origin < running[-1] and running[-1] not in exposed:
            yield because("leader_waits")

    def lands_in_reach(self, action: str) -> bool:
        return self.way(action)[1] in self.in_reach(self.after(action))

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        (_, target), (spared, better_target) = self.way(action), self.way(better)
        exposed, rivals = self.in_reach(self.after(action)), self.state.rivals()
        if self.after(better).result:
            yield because("misses_win")
        if better_target in rivals and target not in rivals:
            yield because("misses_hit", seat=rivals[better_target][0])
        if spared in exposed and not self.lands_in_reach(better):
            yield because("stays_in_reach", **exposed[spared]._asdict())
        if target in exposed and not self.lands_in_reach(better):
            yield because("lands_in_reach", **exposed[target]._asdict())
        if spared == YARD:
            yield because("misses_entry")


REASONER = HorseReasoner
