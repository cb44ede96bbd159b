"""Little Horses by rules of thumb."""

from truhla.bots.base import Bot, Careless
from truhla.core.observation import Observation
from truhla.games.horses.rules import START, YARD, Horses, HorsesState, destination, spell


class Medium(Bot):
    """Hit, make room in the stable, reach it, bring a horse out, keep out of reach, or run the leader."""

    game: Horses

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1:
            return observation.actions[0]
        state = self.game.sample(observation, self.random)
        movable = [at for at in state.horses[self.seat] if spell(at) in observation.actions]
        return spell(max(movable, key=lambda at: self.appeal(state, at, observation.view["die"])))

    def appeal(self, state: HorsesState, origin: int, die: int) -> tuple[int, ...]:
        target, rivals = destination(origin, die), state.rivals()
        _, victims_progress = rivals.get(target, (None, 0))
        return (
            victims_progress,
            origin > self.game.track,
            target > self.game.track,
            origin == YARD,
            self.in_reach(origin, state) - self.in_reach(target, state),
            origin,
        )

    def in_reach(self, position: int, state: HorsesState) -> bool:
        """Whether a rival stands within one throw behind the square."""
        track = self.game.track
        return START <= position <= track and any(1 <= (position - at) % track <= 6 for at in state.rivals())


class Easy(Careless, Medium):
    pass
