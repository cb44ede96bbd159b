"""ARCH by rules of thumb, one pip at a time."""

from truhla.bots.base import Bot
from truhla.core.observation import Observation
from truhla.games.arch.board import GOALS, LEVERS, NEIGHBOURS
from truhla.games.arch.rules import MARBLES, TO_WIN, Arch, ArchState, Marbles, path_of

#: In pips, as are all the numbers below.
CAPTURE = 4
#: The turns after which a level game has gone on long enough.
LONG_GAME = 150


class Medium(Bot):
    """Run five marbles home, weigh the board down with the rest, capture, and keep out of reach."""

    game: Arch

    def act(self, observation: Observation) -> str | None:
        state = self.game.sample(observation, self.random)
        if state.offering:
            deficit = self.work(state.marbles, self.seat) - self.work(state.marbles, 1 - self.seat)
            return "accept" if deficit >= (0 if state.turns > LONG_GAME else 8) else "decline"
        return max(self.safe(observation), key=lambda action: self.appeal(state, action) + self.whim())

    def whim(self) -> float:
        return self.random.random() / 10

    def safe(self, observation: Observation) -> list[str]:
        """Never tip the board while there is another move."""
        tilts = observation.view["tilts"]
        safe = [action for action in observation.actions if abs(tilts.get(action, 0)) <= self.game.tip]
        return safe or list(observation.actions)

    def appeal(self, state: ArchState, action: str) -> float:
        seat = self.seat
        if action == "roll":
            # A throw is worth two pips, and a marble in hand is worth placing before the race.
            return 2 - self.work(state.marbles, seat) - self.danger(state.marbles)
        marbles = state.marbles_after(path_of(action))
        if len(marbles[seat] & GOALS[seat]) >= TO_WIN:
            return 1000
        captured = len(state.marbles[1 - seat]) - len(marbles[1 - seat])
        return CAPTURE * captured - self.work(marbles, seat) - self.danger(marbles)

    def work(self, marbles: Marbles, seat: int) -> float:
        """The pips that bring five marbles home, and those that must go back to balance them."""
        sign = -1 if seat else 1
        own = sorted((sign * LEVERS[pit] for pit in marbles[seat]), reverse=True)
        # A runner from the reserve costs a turn, and starts at the front of the middle.
        missing = max(0, TO_WIN - len(own))
        run = sum(15 - lever for lever in own[:TO_WIN]) / 2 + missing * (11 - self.game.middle / 2)
        tilt_at_the_end = 67 + sum(own[TO_WIN:]) + sum([sign * LEVERS[pit] for pit in marbles[1 - seat]])
        ballast = max(0, tilt_at_the_end - self.game.tip) / 2
        # Unless the others can balance the runners from where they are, more are needed.
        room = sum(lever + 11 for lever in own[TO_WIN:]) / 2
        shortfall = max(0, ballast - room) if len(own) < MARBLES else 0
        return run + 0.9 * ballast + 0.4 * shortfall

    def danger(self, marbles: Marbles) -> int:
        """For each marble that an enemy could jump next."""
        if not self.game.captures:
            return 0
        enemy = marbles[1 - self.seat]
        exposed = [pit for pit in marbles[self.seat] if not enemy.isdisjoint(NEIGHBOURS[pit])]
        return sum([CAPTURE // 2 for pit in exposed if not self.game.is_dark(pit)])


class Easy(Medium):
    """Often takes a worse move, but it too never tips the board by choice."""

    def whim(self) -> float:
        return self.random.random() * 3
