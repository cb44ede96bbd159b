"""Dealing the other hands and the pile, remembering where each card that we played or saw may have gone."""

from collections.abc import Iterable
from random import Random

from truhla.core.observation import Observation
from truhla.core.sampling import Whereabouts, all_hands, room_in_other_hands
from truhla.core.state import Json
from truhla.games.cheat.rules import CheatState

PILE, LAID = -1, -2


def sample(start: CheatState, observation: Observation, random: Random) -> CheatState:
    view, known = observation.view, follow(observation.events)
    if not view["waiting"]:
        known.all_moved(LAID, PILE)
    own_play = view["laid"] or []
    room = room_in_other_hands(observation)
    room |= {PILE: view["settled"], LAID: view["pile"] - view["settled"] - len(own_play)}
    shares = known.deal(start.stock, view["hand"] + own_play, room, random)
    return start.but(
        stock=(),
        hands=all_hands(observation, shares),
        pile=shares[PILE],
        laid=tuple(own_play or random.sample(shares[LAID], room[LAID])),
        turn=view["turn"],
        suit=view["suit"],
        waiting=tuple(view["waiting"]),
        givers=tuple(view["givers"]),
        plays=view["plays"],
    )


def follow(events: Iterable[Json]) -> Whereabouts:
    known = Whereabouts()
    for event in events:
        match event:
            case {"type": "play", "seat": seat}:
                known.all_moved(LAID, PILE)
                known.some_moved(seat, LAID)
                known.saw(event.get("cards", ()), LAID)
            case {"type": "call", "card": card}:
                known.saw([card], PILE)
            case {"type": "take", "seat": seat}:
                known.all_moved(LAID, seat)
                known.all_moved(PILE, seat)
            case {"type": "give", "to": receiver, "card": card}:
                known.saw([card], receiver)
            case {"type": "give", "to": receiver, "seat": seat}:
                known.some_moved(seat, receiver)
    return known
