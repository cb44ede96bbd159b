"""Dealing the cards that a seat cannot see, so that they agree with what it has seen."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from truhla.core.cards import Card, Cards
from truhla.core.errors import TruhlaError
from truhla.core.observation import Observation

#: Where each card may be. A place is a number: a seat, or whatever else a game needs.
Places = Mapping[Card, Collection[int]]


def share_out(places: Places, room: Mapping[int, int], random: Random) -> dict[int, Cards]:
    """Put each card in one of its places at random, so that every place gets as many as it has room for.

    >>> share_out({"7H": {0, 1}, "8H": {0}}, {0: 1, 1: 1}, Random())
    {0: ('8H',), 1: ('7H',)}
    """
    free = [place for place, count in room.items() for _ in range(count)]
    if len(free) != len(places):
        raise TruhlaError("the observation does not add up to the pack")
    chosen: dict[Card, int] = {}
    for card in sorted(places, key=lambda card: len(places[card])):
        if not _settle(card, places, chosen, free, set(), random):
            raise TruhlaError("no deal agrees with the observation")
    _mix(chosen, places, random)
    shares: dict[int, list[Card]] = {place: [] for place in room}
    for card in sorted(chosen):
        shares[chosen[card]].append(card)
    return {place: tuple(cards) for place, cards in shares.items()}


def _settle(
    card: Card, places: Places, chosen: dict[Card, int], free: list[int], tried: set[int], random: Random
) -> bool:
    """Give the card a place. If all of its places are full, move another card out of the way."""
    allowed = places[card]
    if suitable := [place for place in free if place in allowed]:
        chosen[card] = suitable[int(random.random() * len(suitable))]
        free.remove(chosen[card])
        return True
    for place in allowed:
        if place not in tried:
            tried.add(place)
            lodgers = [other for other in chosen if chosen[other] == place]
            if any(_settle(other, places, chosen, free, tried, random) for other in lodgers):
                chosen[card] = place
                return True
    return False


def _mix(chosen: dict[Card, int], places: Places, random: Random) -> None:
    """Random exchanges wear off the bias of having placed the choosiest cards first."""
    cards = list(chosen)
    for one, other in zip(cards * 2, random.choices(cards, k=2 * len(cards)), strict=True):
        if chosen[other] in places[one] and chosen[one] in places[other]:
            chosen[one], chosen[other] = chosen[other], chosen[one]


class Whereabouts:
    """Where the cards that a seat has once seen may be by now."""

    def __init__(self) -> None:
        self._places: dict[Card, set[int]] = {}

    def saw(self, cards: Iterable[Card], place: int) -> None:
        self._places.update({card: {place} for card in cards})

    def some_moved(self, source: int, target: int) -> None:
        for places in self._places.values():
            if source in places:
                places.add(target)

    def all_moved(self, source: int, target: int) -> None:
        self.some_moved(source, target)
        for places in self._places.values():
            places.discard(source)

    def deal(
        self, pack: Cards, visible: Iterable[Card], room: Mapping[int, int], random: Random
    ) -> dict[int, Cards]:
        """Share out all of the pack but the cards that are visible now. One never seen may be anywhere."""
        shown = set(visible)
        places = {card: self._places.get(card, room) for card in pack if card not in shown}
        return share_out(places, room, random)


def room_in_other_hands(observation: Observation) -> dict[int, int]:
    return {seat: size for seat, size in enumerate(observation.view["sizes"]) if seat != observation.seat}


def all_hands(observation: Observation, shares: Mapping[int, Cards]) -> tuple[Cards, ...]:
    """The seat's own hand among those that were shared out."""
    own = tuple(observation.view["hand"])
    return tuple([shares.get(seat, own) for seat in range(observation.game.players)])
