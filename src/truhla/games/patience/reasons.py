"""Why to move or turn a card. Every move costs a point, and a swap turns a card up for nothing."""

from collections.abc import Iterator

from truhla.bots.reasons import Reason, Reasoner, because, texts_beside
from truhla.games.patience.rules import LAYOUT


class PlaceReasoner(Reasoner):
    texts = (texts_beside(__file__),)
    general = frozenset({"any_reserve", "goes_home", "both_home", "nothing_moves"})

    def merits(self, action: str) -> Iterator[Reason]:
        verb, *places = action.split()
        if self.view["score"] is None:
            return iter([because("any_reserve")] if verb == "turn" else [])
        return self.of_turning(int(places[0])) if verb == "turn" else self.of_swapping(*map(int, places))

    def of_swapping(self, origin: int, target: int) -> Iterator[Reason]:
        cards = self.view["cards"]
        if cards[origin - 1][0] == "A":
            yield because("opens_row", suit=cards[origin - 1][1])
        if cards[target - 1] == LAYOUT[origin - 1]:
            yield because("both_home")
        yield because("free_turn" if target in self.view["down"] else "goes_home")

    def of_turning(self, place: int) -> Iterator[Reason]:
        if any(action.startswith("swap") for action in self.actions):
            return
        owner, shown = LAYOUT[place - 1], self.view["cards"]
        if owner[0] != "A" and "A" + owner[1] not in shown:
            yield because("row_waits", suit=owner[1])
        if owner not in shown:
            yield because("unclaimed")
        yield because("nothing_moves")


REASONER = PlaceReasoner
