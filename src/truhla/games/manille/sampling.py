"""Dealing the hidden hands so that every card played so far was a legal one."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import TypeVar

from truhla.core.cards import PACK_32, Card, Cards
from truhla.core.observation import Observation
from truhla.core.sampling import Places, all_hands, room_in_other_hands, share_out
from truhla.games.manille.rules import ManilleState
from truhla.games.manille.tricks import playable, winning

S = TypeVar("S", bound=ManilleState)


def sample(start: S, observation: Observation, random: Random) -> S:
    view = observation.view
    gone, trick = tuple(view["gone"]), tuple(view["trick"])
    facts = {name: view[name] for name in ("dealer", "trump", "shown")}
    places = holders(observation.seat, tuple(view["hand"]), gone + trick, **facts)
    return start.but(
        **facts,
        stock=(),
        hands=all_hands(observation, share_out(places, room_in_other_hands(observation), random)),
        leader=view["leader"],
        trick=trick,
        gone=gone,
        taken=tuple(view["taken"]),
        totals=tuple(view["totals"]),
        deals_played=view["deals_played"],
    )


@lru_cache(maxsize=64)  # a bot samples one observation many times
def holders(
    seat: int, hand: Cards, played: Cards, dealer: int, trump: str | None, shown: Card | None
) -> Places:
    """Who may hold each card that the seat has not seen played: nobody who would have had to play it."""
    places = {card: {0, 1, 2, 3} - {seat} for card in PACK_32 if card not in hand and card not in played}
    if shown in places:
        places[shown] = {dealer}
    for player, trick, card in _plays(played, (dealer + 1) % 4, trump):
        for unseen, seats in places.items():
            if player in seats and card not in playable((card, unseen), trick, trump):
                seats.remove(player)
    return places


def _plays(played: Cards, leader: int, trump: str | None) -> Iterator[tuple[int, Cards, Card]]:
    """Each card of the deal so far, with its player and the cards that lay before it in its trick."""
    for first in range(0, len(played), 4):
        trick = played[first : first + 4]
        for index, card in enumerate(trick):
            yield (leader + index) % 4, trick[:index], card
        leader = (leader + winning(trick, trump)) % 4
