"""A bot for any game: Monte Carlo tree search over states sampled from what its seat knows."""

from dataclasses import dataclass, field
from math import log, sqrt

from truhla.bots.base import Bot
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import CHANCE, State

EXPLORATION = 0.7
#: Steps in one trial, after which the standings decide it.
LONGEST_TRIAL = 150


@dataclass
class Node:
    """A step, with how its actor has fared by it."""

    visits: int = 0
    score: float = 0
    #: How often it could have been taken: with hidden cards, not in every sample.
    offers: int = 0
    children: dict[tuple[int, str], "Node"] = field(default_factory=dict)

    def promise(self) -> float:
        return self.score / self.visits + EXPLORATION * sqrt(log(self.offers) / self.visits)


class Expert(Bot):
    #: The referee's steps that one decision may take.
    steps = 20_000

    def act(self, observation: Observation) -> str | None:
        if len(observation.actions) == 1 or type(self.game).sample is Game.sample:
            return self.random.choice(observation.actions)
        root, spent = Node(), 0
        while spent < self.steps:
            spent += self.trial(root, self.game.sample(observation, self.random))
        tried = {action: root.children[self.seat, action] for action in observation.actions}
        return max(tried, key=lambda action: (tried[action].visits, tried[action].score))

    def trial(self, root: Node, state: State) -> int:
        """Go down the tree, add a step, and play on at random. Returns the work done, in steps."""
        node: Node | None = root
        path: list[tuple[int, Node]] = []
        length = 0
        while state.actors and length < LONGEST_TRIAL:
            seat = self.random.choice(state.actors) if length else self.seat
            if seat == CHANCE:
                outcomes, weights = zip(*state.chances(), strict=True)
                action = self.random.choices(outcomes, weights)[0]
                # The tree must not tell apart what the seat could not.
                if node and not self.game.hidden:
                    node = node.children.setdefault((seat, action), Node())
            elif node:
                action = self.select(node, seat, state.actions(seat))
                path.append((seat, node := node.children[seat, action]))
                node = node if node.visits else None
            else:
                action = self.random.choice(state.actions(seat))
            state, length = state.apply(seat, action), length + 1
        scores = _scores(state)
        for seat, visited in path:
            visited.visits += 1
            visited.score += scores[seat]
        return length + 3

    def select(self, node: Node, seat: int, actions: tuple[str, ...]) -> str:
        children = {action: node.children.setdefault((seat, action), Node()) for action in actions}
        for child in children.values():
            child.offers += 1
        untried = [action for action, child in children.items() if not child.visits]
        return self.random.choice(untried) if untried else max(actions, key=lambda a: children[a].promise())


class Hard(Expert):
    steps = 4000


class Medium(Expert):
    steps = 800


class Easy(Expert):
    steps = 150


LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}


def _scores(state: State) -> list[float]:
    """From 0 to 1 for each seat. Alone, a seat plays for its points too."""
    seats = range(state.game.players)
    points = state.result.scores if state.result else state.standings()
    if state.game.players == 1:
        won = bool(state.result and state.result.winners)
        return [0.5 * won + 0.25 + 0.25 * points[0] / (abs(points[0]) + 10)]
    if state.result and state.result.winners:
        return [float(seat in state.result.winners) for seat in seats]
    even = 1 / len(state.game.teams)
    if state.result or min(points) == max(points):
        return [even for _ in seats]
    return [(even + (points[seat] == max(points))) / 2 for seat in seats]
