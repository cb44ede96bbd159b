"""Cheat by keeping count. Every choice is a weighted coin, so that no habit gives it away."""

from math import tanh

from truhla.core.cards import of_suit
from truhla.core.observation import Observation
from truhla.core.state import Json
from truhla.games.cheat.bots.memory import Memory
from truhla.games.cheat.bots.thumb import IN_A_SUIT, Medium

#: More certainty than there can be.
NEVER = 2.0


class Hard(Medium):
    """Remembers where the cards have gone, and doubts by the odds."""

    attention = 0.35
    memory: Memory

    def blank(self) -> Memory:
        return Memory(self.seat, self.game.players)

    def see(self, event: Json) -> None:
        self.memory.see(event)

    def act(self, observation: Observation) -> str | None:
        self.recall(observation.events)
        return super().act(observation)

    def doubts(self, view: Json) -> bool:
        return self.leans(12 * (self.chance_of_lie(view) - self.sure_enough(view)))

    def sure_enough(self, view: Json) -> float:
        """Somebody will take the pile. A call pays if it makes that less likely to be us."""
        return 1 - 1 / self.game.players

    def chance_of_lie(self, view: Json) -> float:
        player, suit = view["turn"], view["suit"]
        in_pile = sum(guess.get(suit) == 1 for guess in self.memory.pile)
        most = max(0, IN_A_SUIT - len(of_suit(view["hand"], suit)) - in_pile)
        none = self.memory.chance_of_none(player, suit, view["sizes"][player] + 1, most)
        return none + (1 - none) * self.memory.bluffing[player].value

    def leans(self, evidence: float) -> bool:
        return self.random.random() < (1 + tanh(evidence)) / 2


class Expert(Hard):
    """Also lies while it is cheap, to keep the truth for the end, and slips cards past those who miss it."""

    attention = 0.5

    def sure_enough(self, view: Json) -> float:
        """A call also decides who leads, and whoever leads a last card cannot be stopped."""
        sizes: list[int] = view["sizes"]
        player: int = view["turn"]
        following = self.game.left_of(player)
        # Others may call in our place, so it pays to be surer still.
        needed = super().sure_enough(view) + 0.12 - 0.15 * (sizes[player] <= 3)
        if following != self.seat and sizes[following] == 1:
            return NEVER
        if sizes[self.game.left_of(self.seat)] == 1:
            return 1.05
        if following != self.seat:
            return needed
        if of_suit(view["hand"], view["suit"]):
            return NEVER if sizes[self.seat] == 1 else needed
        return needed - (0.6 if sizes[self.seat] == 1 else 0.2)

    def bluffs(self, view: Json, truthful: int) -> bool:
        # Both in cards. With a short hand it matters more to have the suit for the last play.
        risk = self.memory.called.value * (view["pile"] + 1)
        worth = 0.3 + 0.5 * (len(view["hand"]) <= 2 * truthful + 1)
        return self.leans(2 * (worth - risk))

    def slips(self, view: Json, lying: bool) -> bool:
        sizes, caught = view["sizes"], self.memory.caught_slipping.value
        if any(sizes[seat] == 1 for seat in self.game.others(self.seat)):
            return False  # a fine would be their last card
        if sizes[self.seat] == 2:
            return not lying and self.leans(10 * (0.65 - caught))
        return self.leans(10 * (1.2 / self.game.players - caught))
