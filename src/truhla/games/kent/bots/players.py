"""Kent's bots. Each does one thing at a time, and has a ration of swaps and gestures between sweeps."""

from collections import Counter
from collections.abc import Iterable

from truhla.bots.base import Remembering
from truhla.core.cards import SUITS, Card
from truhla.core.observation import Observation
from truhla.core.state import Json
from truhla.games.kent.bots.watching import Watch
from truhla.games.kent.rules import SIGNS, Kent, is_kent

MOST_SWAPS, MOST_GESTURES = 4, 2
#: The worth of holding so many of one rank.
WORTH = (0, 1, 4, 12, 1000)
#: The chance of a kent in a hand that was seen to take so many of one rank and to keep nothing else.
KENT_AFTER = (0.0, 0.03, 0.25, 0.7, 1.0)


class Medium(Remembering[Watch]):
    """Collect one rank, sign a kent, call the partner's sign, and stop an opponent who is too obvious."""

    game: Kent
    seconds = (1.8, 3.4)
    #: How often a swap is followed by a gesture that means nothing.
    decoys = 0.15

    def blank(self) -> Watch:
        return Watch()

    def see(self, event: Json) -> None:
        self.memory.see(event)

    def reaction(self) -> float:
        return self.random.uniform(*self.seconds)

    def act(self, observation: Observation) -> str | None:
        view = observation.view
        if view["sign"] is None or not view["table"]:
            return self.random.choice(observation.actions)
        watch = self.recall(observation.events)
        idle = None if self.seat in view["done"] else "done"
        return self.call(view, watch) or self.swap(view, watch) or self.gesture(view, watch) or idle

    def suggest(self, observation: Observation) -> str:
        view = observation.view
        return (
            self.act(observation) or f"gesture {view['sign'] if is_kent(view['hand']) else self.decoy(view)}"
        )

    def call(self, view: Json, watch: Watch) -> str | None:
        if view["sign"] in watch.players[(self.seat + 2) % 4].gestures:
            return "double" if is_kent(view["hand"]) else "kent"
        opponents = self.game.teams[1 - self.seat % 2]
        return "stop" if any(self.suspects(seat, view, watch) for seat in opponents) else None

    def suspects(self, seat: int, view: Json, watch: Watch) -> bool:
        player = watch.players[seat]
        return len(player.holds) >= 3 and bool(player.gestures) and self.may_have_kent(seat, view, watch)

    def may_have_kent(self, seat: int, view: Json, watch: Watch) -> bool:
        """It has kept only one rank of those that it took, and no card of that rank is in sight."""
        ranks = {card[0] for card in watch.players[seat].holds}
        return len(ranks) == 1 and not any(card[0] in ranks for card in view["hand"] + view["table"])

    def swap(self, view: Json, watch: Watch) -> str | None:
        hand, table = view["hand"], view["table"]
        if watch.players[self.seat].lately["swap"] >= MOST_SWAPS:
            return None
        hopes = {card[0]: self.hope(card[0], view, watch) for card in hand + table}
        within_reach = Counter(card[0] for card in hand + table)

        def worth(cards: Iterable[Card]) -> float:
            held = Counter(card[0] for card in cards).items()
            return sum(
                hopes[rank] * (WORTH[count] + WORTH[within_reach[rank]] / 4 * count) for rank, count in held
            )

        swaps = {
            f"swap {given} {taken}": worth({*hand, taken} - {given}) for given in hand for taken in table
        }
        best = max(swaps, key=swaps.__getitem__)
        return best if swaps[best] > worth(hand) + 0.05 else None

    def hope(self, rank: str, view: Json, watch: Watch) -> float:
        """A card that has not turned up in a whole pass through the stock is in somebody's hand."""
        if rank == "X":
            return 0
        missing = {rank + suit for suit in SUITS}.difference(view["hand"], view["table"])
        waited = max((watch.sweeps - watch.last_seen.get(card, 0) for card in missing), default=0)
        passes = waited / ((self.game.deck - 16) // 4)
        return 1 if passes <= 1 else 0.3 if passes <= 2 else 0.03

    def gesture(self, view: Json, watch: Watch) -> str | None:
        own = watch.players[self.seat]
        if own.lately["gesture"] >= MOST_GESTURES:
            return None
        if is_kent(view["hand"]):
            # A partner who has said "done" since may have missed it.
            again = not own.lately["gesture"] or (self.seat + 2) % 4 in view["done"]
            return f"gesture {view['sign']}" if again or view["sign"] not in own.gestures else None
        just_swapped = own.lately["swap"] and not own.rested and not own.lately["gesture"]
        return f"gesture {self.decoy(view)}" if just_swapped and self.random.random() < self.decoys else None

    def decoy(self, view: Json) -> str:
        return self.random.choice([sign for sign in SIGNS if sign != view["sign"]])


class Easy(Medium):
    seconds = (2.8, 5.0)
    decoys = 0.05

    def suspects(self, seat: int, view: Json, watch: Watch) -> bool:
        return False


class Hard(Medium):
    """Remembers who took what, and so which ranks are worth collecting and who may have a kent."""

    seconds = (1.4, 2.8)
    decoys = 0.3
    #: A stop is sound above a third, since a kent that is not stopped costs a point too.
    sure_enough = 0.75

    def hope(self, rank: str, view: Json, watch: Watch) -> float:
        taken = max(watch.collected(seat, rank) for seat in self.game.others(self.seat))
        return min(super().hope(rank, view, watch), (1, 0.3, 0.03, 0.03, 0.03)[taken])

    def may_have_kent(self, seat: int, view: Json, watch: Watch) -> bool:
        if not super().may_have_kent(seat, view, watch):
            return False
        holds = watch.players[seat].holds
        # A card that has lain on the table can be in this hand only if it was seen to take it.
        return not any(card[0] == min(holds)[0] and card not in holds for card in watch.last_seen)

    def suspects(self, seat: int, view: Json, watch: Watch) -> bool:
        if not self.may_have_kent(seat, view, watch):
            return False
        prior = KENT_AFTER[len(watch.players[seat].holds)]
        weighed = prior * self.tell(seat, watch)
        return weighed > self.sure_enough * (weighed + 1 - prior)

    def tell(self, seat: int, watch: Watch) -> float:
        """How much more likely its manner since its last swap is with a kent than without."""
        player = watch.players[seat]
        return 3 if player.gestures else 0.1 if player.rested else 1


class Expert(Hard):
    """Also learns each opponent's manner: how often it feints, and which signs it has used before."""

    seconds = (1.0, 2.2)
    decoys = 0.7
    sure_enough = 0.45

    def tell(self, seat: int, watch: Watch) -> float:
        player, habits = watch.players[seat], watch.habits[seat]
        # A gesture made before, which the partner let go, was not the sign.
        fresh = set(player.gestures) - player.old_gestures
        if not fresh and (player.rested or player.gestures):
            return 0.1
        if not fresh:
            # One who has waited through a sweep for a card was mostly waiting for the fourth.
            return 8 if watch.sweeps else 1
        feints = min(1, (habits.decoys + 1) / (habits.swaps + 6))
        signs = habits.signs + watch.habits[(seat + 2) % 4].signs
        familiar = max((signs.count(sign) + 0.5) / (len(signs) + 4) for sign in fresh) * len(SIGNS)
        return familiar / feints
