"""Why to swap, sign or call in Kent."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from truhla.bots.reasons import Reason, Reasoner, because, texts_beside
from truhla.core.cards import JOKERS, Card
from truhla.games.kent.bots.watching import Watch


class KentReasoner(Reasoner):
    texts = (texts_beside(__file__),)
    general = frozenset({"any_sign"})

    @cached_property
    def watch(self) -> Watch:
        if isinstance(self.memory, Watch):
            return self.memory
        watch = Watch()
        for event in self.observation.events:
            watch.see(event)
        return watch

    def held(self, card: Card, where: str = "hand") -> int:
        """How many of its rank. Jokers never make four."""
        return 0 if card in JOKERS else sum(each[0] == card[0] for each in self.view[where])

    def collector(self, card: Card) -> int | None:
        """Another seat that was seen to take a card of this rank, and holds it still."""
        others = self.observation.game.others(self.seat)
        return next((seat for seat in others if self.watch.collected(seat, card[0])), None)

    def merits(self, action: str) -> Iterator[Reason]:
        match action.split():
            case ["signal", _]:
                yield because("any_sign")
            case ["swap", given, taken]:
                yield from self.of_swapping(given, taken)
            case ["gesture", sign] if sign != self.view["sign"]:
                yield because("decoy")
            case ["gesture", _] if self.view["kent"]:
                yield because("sign")
            case ["done"]:
                yield from self.of_resting()
            case ["stop"]:
                yield from self.of_stopping()
            case ["kent" | "double"]:
                partner = (self.seat + 2) % 4
                signed = self.view["sign"] in self.watch.players[partner].gestures
                if signed and (action == "double") == self.view["kent"]:
                    yield because("both_have_four" if self.view["kent"] else "partner_signed", seat=partner)

    def of_swapping(self, given: Card, taken: Card) -> Iterator[Reason]:
        if given[0] == taken[0] or taken in JOKERS:
            return
        if count := self.held(taken):
            yield because("makes_four") if count == 3 else because("collects", count=count + 1)
        if self.held(taken, "table") > 1:
            yield because("more_on_table")
        if given in JOKERS:
            yield because("drops_joker")
        elif (seat := self.collector(given)) is not None:
            yield because("drops_contested", seat=seat)
        elif self.held(given) == 1:
            yield because("drops_single")

    def of_resting(self) -> Iterator[Reason]:
        hand, table = self.view["hand"], self.view["table"]
        most = max(map(self.held, hand))
        fitting = [card for card in table if self.held(card) == most]
        if self.view["kent"]:
            yield because("keeps_four")
        elif not fitting:
            yield because("waits_for_fourth" if most == 3 else "nothing_fits")
        elif None not in (seats := [self.collector(card) for card in fitting]):
            yield because("contested", seat=seats[0])

    def of_stopping(self) -> Iterator[Reason]:
        for seat in self.observation.game.teams[1 - self.seat % 2]:
            player = self.watch.players[seat]
            for rank, count in Counter(card[0] for card in player.holds).items():
                in_sight = any(card[0] == rank for card in self.view["hand"] + self.view["table"])
                if count == len(player.holds) and not in_sight:
                    yield because(
                        "collects_and_signs" if player.gestures else "collector", seat=seat, count=count
                    )


REASONER = KentReasoner
