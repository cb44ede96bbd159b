"""The deals of a game, as every seat has seen them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from truhla.core.cards import Card
from truhla.core.state import Json


@dataclass
class Deal:
    #: With their seats, in order.
    bids: list[tuple[int, str]] = field(default_factory=list)
    plays: list[tuple[int, Card]] = field(default_factory=list)
    trump: str | None = None

    def played_by(self, seat: int) -> list[Card]:
        return [card for player, card in self.plays if player == seat]


def deals_of(events: Sequence[Json]) -> list[Deal]:
    """The last is the one being played, whose trump is not filled in."""
    deals = [Deal()]
    for event in events:
        if event["type"] == "play":
            deals[-1].plays.append((event["seat"], event["card"]))
        elif event["type"] == "bid":
            deals[-1].bids.append((event["seat"], event["bid"]))
        elif event["type"] == "score":
            deals[-1].trump = event["trump"]
            deals.append(Deal())
    return deals
