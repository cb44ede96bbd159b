"""Dealing the piles. Each spot in a pile belongs to a lot: the deal, or cards that were won together."""

from collections import Counter, deque
from random import Random

from truhla.core.cards import PACK_32
from truhla.core.observation import Observation
from truhla.core.sampling import Whereabouts
from truhla.games.war.rules import Laid, WarState

DEAL = -1


def sample(start: WarState, observation: Observation, random: Random) -> WarState:
    """The sample does not remember earlier tricks, so a repetition ends it later than the real game."""
    view = observation.view
    known, piles, table = follow(observation, shuffled=start.game.pickup == "shuffled")
    if [*map(len, piles), len(table)] != [*view["sizes"], len(view["table"])]:  # the events are not all there
        known, piles = Whereabouts(), [deque([DEAL] * size) for size in view["sizes"]]
        table = [DEAL] * len(view["table"])
    showing = [laid["card"] for laid in view["table"]]
    face_down = [lot for lot, card in zip(table, showing, strict=True) if not card]
    room = Counter(lot for spots in (*piles, face_down) for lot in spots)
    shares = known.deal(PACK_32, filter(None, showing), room, random)
    lots = {lot: random.sample(cards, len(cards)) for lot, cards in shares.items()}
    return start.but(
        stock=(),
        piles=tuple(tuple(lots[lot].pop() for lot in pile) for pile in piles),
        table=tuple(
            Laid(laid["seat"], laid["card"] or lots[lot].pop(), face_up=bool(laid["card"]))
            for laid, lot in zip(view["table"], table, strict=True)
        ),
        contenders=tuple(view["contenders"]),
        flipped=view["contenders"].index(view["turn"]),
        at_war=view["at_war"],
        tricks=view["tricks"],
    )


def follow(observation: Observation, shuffled: bool) -> tuple[Whereabouts, list[deque[int]], list[int]]:
    """The lots that each card may be in, and the lot of each spot in the piles and on the table."""
    known = Whereabouts()
    known.saw(PACK_32, DEAL)
    piles: list[deque[int]] = [deque() for _ in range(observation.game.players)]
    table: list[int] = []
    for new_lot, event in enumerate(observation.events):
        match event:
            case {"type": "deal", "seat": seat}:
                piles[seat].append(DEAL)
            case {"type": "lay", "seat": seat, "card": card} if piles[seat]:
                lot = piles[seat].popleft()
                table.append(new_lot if card else lot)
                known.saw([card] if card else [], new_lot)
            case {"type": "take", "seat": seat}:
                for lot in table if shuffled else ():
                    known.some_moved(lot, new_lot)
                piles[seat] += [new_lot] * len(table) if shuffled else table
                table = []
    return known, piles, table
