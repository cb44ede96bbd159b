"""Cheat by rules of thumb."""

from collections import Counter
from collections.abc import Sequence

from truhla.bots.base import Remembering
from truhla.core.cards import Card, of_suit
from truhla.core.observation import Observation
from truhla.core.state import Json
from truhla.games.cheat.rules import Cheat

IN_A_SUIT = 13
#: Two who play alike pass small piles to and fro for ever. So after this many plays it makes for the end: it
#: doubts only last cards, and keeps a true one for its own.
PATIENCE = 100


class Medium(Remembering[object]):
    """Tell the truth while you can, slip a card now and then, and doubt a suit that should have run out."""

    game: Cheat
    #: How often it sees a card being slipped.
    attention = 0.2

    def blank(self) -> object:
        """Nothing, which spares a table sending it the same events again."""
        return ()

    def act(self, observation: Observation) -> str | None:
        view = observation.view
        if view["waiting"]:
            return self.answer(view)
        if view["givers"]:
            return f"give {self.spare(view['hand'], view['suit'])}"
        suit = view["suit"] or self.announce(view)
        hand, truthful = list(view["hand"]), of_suit(view["hand"], suit)
        lies = not truthful or (len(truthful) < len(hand) and self.bluffs(view, len(truthful)))
        top = self.spare(hand, suit) if lies else self.random.choice(truthful)
        hand.remove(top)
        under = f"+{self.spare(hand, suit)}" if hand and self.game.slip and self.slips(view, lies) else ""
        return f"play {top}{under}" if view["suit"] else f"play {top}{under} {suit}"

    def answer(self, view: Json) -> str:
        if view["pile"] - view["settled"] > 1 and self.random.random() < self.attention:
            return "extra"
        going_out = not view["sizes"][view["turn"]]
        return "cheat" if going_out or self.doubts(view) else "pass"

    def doubts(self, view: Json) -> bool:
        accounted_for = view["settled"] + len(of_suit(view["hand"], view["suit"]))
        suspicion = 0.4 * min(1, accounted_for / IN_A_SUIT) ** 3
        return self.random.random() < suspicion and view["plays"] < PATIENCE

    def announce(self, view: Json) -> str:
        suit: str = Counter(card[1] for card in view["hand"]).most_common(1)[0][0]
        return suit

    def bluffs(self, view: Json, truthful: int) -> bool:
        """Whether to lie although it need not."""
        if view["plays"] >= PATIENCE and truthful == 1:
            return True
        return view["pile"] < 4 and self.random.random() < 0.2

    def slips(self, view: Json, lying: bool) -> bool:
        return self.random.random() < 0.1

    def spare(self, hand: Sequence[Card], wanted: str | None) -> Card:
        """A card of its longest suit, other than the one that the pile asks for."""
        lengths = Counter(card[1] for card in hand)
        return max(hand, key=lambda card: (card[1] != wanted, lengths[card[1]], self.random.random()))


class Easy(Medium):
    """Lies and doubts on a whim."""

    attention = 0.1

    def doubts(self, view: Json) -> bool:
        return self.random.random() < 0.2

    def bluffs(self, view: Json, truthful: int) -> bool:
        return self.random.random() < 0.35

    def slips(self, view: Json, lying: bool) -> bool:
        return self.random.random() < 0.25
