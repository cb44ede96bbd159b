"""What anyone who watches the table knows about a game of Kent."""

from collections import Counter
from dataclasses import dataclass, field

from truhla.core.cards import Card
from truhla.core.state import Json


@dataclass
class Player:
    """One seat in this deal."""

    #: The cards that it was seen to take and still holds.
    holds: set[Card] = field(default_factory=set)
    #: Its gestures since its last swap, and those before it.
    gestures: list[str] = field(default_factory=list)
    old_gestures: set[str] = field(default_factory=set)
    #: It has said "done" since its last swap.
    rested: bool = False
    #: What it has done since the last sweep, by the type of the event.
    lately: Counter[str] = field(default_factory=Counter)


@dataclass
class Habits:
    """One seat in the deals so far."""

    swaps: int = 0
    decoys: int = 0
    #: Its last gestures in the deals that it ended with a kent.
    signs: list[str] = field(default_factory=list)


class Watch:
    def __init__(self) -> None:
        self.habits = [Habits() for _ in range(4)]
        self.new_deal()

    def new_deal(self) -> None:
        self.players = [Player() for _ in range(4)]
        self.sweeps = 0
        #: The sweep in which each card last lay on the table.
        self.last_seen: dict[Card, int] = {}

    def see(self, event: Json) -> None:
        kind = event["type"]
        if kind in ("swap", "gesture", "done"):
            self.see_player(event, self.players[event["seat"]], self.habits[event["seat"]])
        elif kind == "sweep":
            self.last_seen.update(dict.fromkeys(event["cards"], self.sweeps))
            self.sweeps += 1
            for player in self.players:
                player.lately.clear()
        elif kind in ("call", "redeal"):
            for seat in event.get("kents", ()):
                self.habits[seat].signs += self.players[seat].gestures[-1:]
                self.habits[seat].decoys -= len(self.players[seat].gestures)
            self.new_deal()

    def see_player(self, event: Json, player: Player, habits: Habits) -> None:
        player.lately[event["type"]] += 1
        if event["type"] == "swap":
            habits.swaps += 1
            player.holds = player.holds - {event["given"]} | {event["taken"]}
            player.old_gestures.update(player.gestures)
            player.gestures, player.rested = [], False
            self.last_seen[event["taken"]] = self.sweeps
        elif event["type"] == "gesture":
            habits.decoys += 1
            player.gestures.append(event["sign"])
        else:
            player.rested = True

    def collected(self, seat: int, rank: str) -> int:
        return sum(card[0] == rank for card in self.players[seat].holds)
