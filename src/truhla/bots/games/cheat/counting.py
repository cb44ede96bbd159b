"""Cheat by keeping count. Every choice is a weighted coin, so that no habit gives it away."""

from collections.abc import Sequence
from math import tanh

from truhla.bots.games.cheat.memory import Memory
from truhla.bots.games.cheat.thumb import IN_A_SUIT, Medium
from truhla.core.cards import of_suit
from truhla.core.observation import Observation
from truhla.core.state import Json


class Hard(Medium):
    """Remembers where the cards have gone, and doubts by the odds."""

    attention = 0.35
    memory: Memory
    events: Sequence[Json] | None = None
    P = dict(thr=0.75, low=0.15, void=0.2, last=0.4, tol=1.0, keep=1.0, slip=0.3, out=0.65, lead=1)

    def act(self, observation: Observation) -> str | None:
        # Given the same list again, it reads only what has been added.
        if observation.events is not self.events or len(observation.events) < self.memory.read:
            self.events, self.memory = observation.events, Memory(self.seat, self.game.players)
        self.memory.catch_up(observation.events)
        return super().act(observation)

    def doubts(self, view: Json) -> bool:
        player, sizes = view["turn"], view["sizes"]
        following = self.game.left_of(player)
        # Whoever leads a last card cannot be stopped, and a call decides who leads.
        if any(sizes[seat] == 1 and seat != self.seat for seat in (following, self.game.left_of(self.seat))):
            return self.chance_of_lie(view) > 0.95 and (following == self.seat or sizes[following] > 1)
        needed = self.P["thr"] * (1 - 1 / self.game.players) / 0.75 - self.P["low"] * (sizes[player] <= 3)
        if following == self.seat:
            needed -= self.P["void"] * (not of_suit(view["hand"], view["suit"])) + self.P["last"] * (
                sizes[self.seat] == 1
            )
            if sizes[self.seat] == 1 and of_suit(view["hand"], view["suit"]):
                return False
        return self.leans((self.chance_of_lie(view) - needed) * 12)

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

    def bluffs(self, view: Json, truthful: int) -> bool:
        risk = self.memory.called.value * (view["pile"] + 1)
        worth = self.P["tol"] + self.P["keep"] * (len(view["hand"]) <= 2 * truthful + 1)
        return self.leans(2 * (worth - risk))

    def slips(self, view: Json, lying: bool) -> bool:
        sizes, caught = view["sizes"], self.memory.caught_slipping.value
        if any(sizes[seat] == 1 for seat in self.game.others(self.seat)):
            return False  # a fine would be their last card
        if sizes[self.seat] == 2:
            return not lying and self.leans(10 * (self.P["out"] - caught))
        return self.leans(10 * (self.P["slip"] * 4 / self.game.players - caught))
