"""Dealing the other hands and the stock. All swaps and sweeps are public, so much is known."""

from collections.abc import Iterable
from random import Random

from truhla.core.observation import Observation
from truhla.core.sampling import Whereabouts, all_hands, room_in_other_hands
from truhla.core.state import Json
from truhla.games.kent.rules import SIGNS, KentState

STOCK, SWEPT = -1, -2


def sample(start: KentState, observation: Observation, random: Random) -> KentState:
    view = observation.view
    room = room_in_other_hands(observation) | {STOCK: view["stock"], SWEPT: view["swept"]}
    shares = follow(observation.events).deal(start.stock, view["hand"] + view["table"], room, random)
    signs = [random.choice(SIGNS) if chosen else None for chosen in view["chosen"]]
    signs[observation.seat % 2] = view["sign"]
    return start.but(
        stock=shares[STOCK],
        swept=shares[SWEPT],
        hands=all_hands(observation, shares),
        signs=tuple(signs),
        table=tuple(view["table"]),
        done=tuple(view["done"]),
        sweeps=view["sweeps"],
        totals=tuple(view["totals"]),
        deals_played=view["deals_played"],
    )


def follow(events: Iterable[Json]) -> Whereabouts:
    known = Whereabouts()
    for event in events:
        match event["type"]:
            case "swap":
                known.saw([event["taken"]], event["seat"])
            case "sweep":
                known.saw(event["cards"], SWEPT)
                if event["refill"]:
                    known.all_moved(SWEPT, STOCK)
            case "score" | "redeal":
                known = Whereabouts()
    return known
