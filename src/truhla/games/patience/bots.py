"""The bots of Patience.

Every order of play takes the same number of swaps, and a swap turns a card up for nothing. So the whole
skill is to swap whenever one can, and otherwise to turn the card that is least likely to come free.
In the chain, no choice changes the odds.
"""

from collections import Counter

from truhla.bots.base import Bot, Careless
from truhla.core.cards import Card
from truhla.core.observation import Observation
from truhla.games.patience.rules import LAYOUT


class Medium(Bot):
    def act(self, observation: Observation) -> str | None:
        moves = [action for action in observation.actions if not action.startswith("turn ")]
        if moves:
            return moves[0]
        shown = {card for card in observation.view["cards"] if card}
        down = Counter(LAYOUT[place - 1][1] for place in observation.view["down"])
        return max(observation.actions, key=lambda turn: self.appeal(LAYOUT[int(turn[5:]) - 1], shown, down))

    def appeal(self, owner: Card, shown: set[Card], down: Counter[str]) -> tuple[int, ...]:
        """Of turning the card on the place of `owner`. `down` counts the face-down cards by row."""
        return ()


class Easy(Careless, Medium):
    pass


class Hard(Medium):
    """Leaves alone the places that a card is waiting to go to."""

    def appeal(self, owner: Card, shown: set[Card], down: Counter[str]) -> tuple[int, ...]:
        return (owner not in shown,)


class Expert(Medium):
    """Turns the places whose own cards will be the last to move: in one row whose ace is still missing."""

    def appeal(self, owner: Card, shown: set[Card], down: Counter[str]) -> tuple[int, ...]:
        must_wait = owner[0] != "A" and "A" + owner[1] not in shown
        return must_wait, owner not in shown, -down[owner[1]]


LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
