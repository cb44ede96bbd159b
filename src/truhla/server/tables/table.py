"""A table is what its log's entries, applied in order, make of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from time import monotonic
from typing import Literal, NamedTuple

from truhla.core.fairness import Dice, commitment
from truhla.core.state import Json, Result, State
from truhla.records import first_state, split_step
from truhla.server.errors import Refusal
from truhla.server.tables.play import Play, is_courtesy
from truhla.server.tables.settings import Settings

Status = Literal["lobby", "playing", "paused", "over"]
MOST_CLAIMS = 16
MOST_ENTRIES = 200_000


@dataclass(frozen=True, slots=True)
class Seat:
    #: Set for a bot's seat.
    level: str | None = None
    name: str | None = None
    #: The digest of the token of the person who has taken it.
    token: str | None = None
    nonce: str = ""
    ready: bool = False
    #: The level of the bot that plays for an absent person.
    stand_in: str | None = None
    #: Games won at the evening's earlier tables.
    wins: int = 0

    @property
    def bot(self) -> str | None:
        return self.level or self.stand_in


class Claim(NamedTuple):
    seat: int
    token: str


class Takeback(NamedTuple):
    asked_by: int
    agreed: frozenset[int]


class Table:
    def __init__(self, table_id: str, opening: Json) -> None:
        self.id = table_id
        self.version = 1
        self.play = Play(first_state(opening))
        self.game = self.play.state.game
        self.position: str | None = opening["position"]
        self.date: str = opening["date"]
        self.code: str = opening["code"]
        self.host: str = opening["host"]
        self.seed: str = opening["seed"]
        self.commitment = commitment(self.seed)
        self.seats = [Seat(**seat) for seat in opening["seats"]]
        self.settings = Settings(**opening["settings"])
        self.status: Status = "lobby"
        self.result: Result | None = None
        self.dice: Dice | None = None
        self.claims: dict[str, Claim] = {}
        self.takeback: Takeback | None = None
        self.next: str | None = None
        #: Each seat's seconds, as of the latest entry.
        self.clocks: list[float] = []
        #: The version that each (seat, key) made.
        self.keys: dict[tuple[int, str], int] = {}
        #: An action for an earlier version than this is stale.
        self.asked = 1
        #: The version of the latest steps or take-back.
        self.moved = 1
        #: Counts the changes to anything but the game itself.
        self.arrangement = 0
        self.seat_of: dict[str | None, int] = {}
        self._rearrange()
        self.restart_timers()

    def restart_timers(self) -> None:
        """Time runs only while a server holds the table, so these moments are never stored."""
        self.entered_at = self.asked_at = self.moved_at = monotonic()
        self.raced_at: dict[int, float] = {}

    @property
    def actors(self) -> tuple[int, ...]:
        return self.play.state.actors if self.status in ("playing", "paused") else ()

    @property
    def on_the_clock(self) -> int | None:
        return self.actors[0] if self.clocks and self.status == "playing" else None

    def people(self) -> list[int]:
        """The seats that people play themselves."""
        return [number for number, seat in enumerate(self.seats) if seat.token and not seat.bot]

    def wins(self, seat: int) -> int:
        return self.seats[seat].wins + bool(self.result and seat in self.result.winners)

    def decide(self, command: "Command") -> "Change | None":
        """A command's entry. While a clock runs, every entry says how much time has gone."""
        change = command(self)
        if change and self.version >= MOST_ENTRIES and change.entry["type"] not in ("end", "next"):
            raise Refusal(409, "too_long", "This game has grown too long: the host can end it")
        if change and self.on_the_clock is not None:
            change.entry["spent"] = round(monotonic() - self.entered_at, 3)
        return change

    def apply(self, entry: Json, states: Sequence[State] | None = None) -> None:
        """Take the log's next entry. `states` saves replaying its steps."""
        self.version += 1
        self.entered_at = monotonic()
        if "spent" in entry and (running := self.on_the_clock) is not None:
            self.clocks[running] = max(0.0, self.clocks[running] - entry["spent"])
        if "steps" not in entry:
            self._arrange(entry)
            self._rearrange()
            return
        if entry["type"] == "start":
            self._start()
        self._step(entry, self._replayed(entry["steps"]) if states is None else states)
        if entry["type"] == "start" or self.result:
            self._rearrange()

    def _start(self) -> None:
        self.dice = Dice(self.seed, [seat.nonce for seat in self.seats])
        self.restart_timers()
        if clock := self.settings.clock:
            self.clocks = [clock.minutes * 60] * self.game.players

    def _replayed(self, steps: Sequence[str]) -> list[State]:
        states = [self.play.state]
        for step in steps:
            states.append(states[-1].apply(*split_step(step)))
        return states[1:]

    def _step(self, entry: Json, states: Sequence[State]) -> None:
        play, kind, seat = self.play, entry["type"], entry.get("seat")
        before = play.state.timing
        if kind == "timeout":
            play.announce(self.version, kind, entry["seat"])
        play.advance(self.version, seat, states)
        self.moved, self.moved_at, self.takeback = self.version, self.entered_at, None
        after = play.state.timing
        if seat is None or not before or not after or before.question != after.question:
            self.asked, self.asked_at = self.version, self.entered_at
        if result := play.state.result:
            self.result = result._replace(reason="time") if kind == "flag" else result
        if seat is None:
            return
        if "key" in entry:
            self.keys[seat, entry["key"]] = self.version
        if before and entry["steps"][0].split()[1] in before.races:
            self.raced_at[seat] = self.entered_at
        clock = self.settings.clock
        if clock and seat not in play.state.actors and not is_courtesy(entry["steps"][0]):
            self.clocks[seat] += clock.increment

    def _arrange(self, entry: Json) -> None:
        match entry:
            case {"type": "seat", "seat": seat, "changes": changes}:
                self.seats[seat] = replace(self.seats[seat], **changes)
                if "token" in changes:
                    self.claims = {name: claim for name, claim in self.claims.items() if claim.seat != seat}
                if changes.keys() & {"token", "level", "stand_in"}:
                    self.takeback = None
            case {"type": "settings", "settings": settings}:
                before, self.settings = self.settings, Settings(**settings)
                if (before.paused, before.countdown) != (self.settings.paused, self.settings.countdown):
                    self.restart_timers()
            case {"type": "claim", "id": name, "seat": seat, "token": token}:
                self.claims = dict([*self.claims.items(), (name, Claim(seat, token))][-MOST_CLAIMS:])
            case {"type": "claim_refused", "id": name}:
                del self.claims[name]
            case {"type": "takeback_asked", "seat": seat, "agreed": agreed}:
                self.takeback = Takeback(seat, frozenset(agreed))
            case {"type": "takeback_refused"}:
                self.takeback = None
            case {"type": "takeback", "seat": seat}:
                self.play.take_back(seat)
                self.play.announce(self.version, "takeback", seat)
                self.takeback, self.asked, self.moved = None, self.version, self.version
                self.restart_timers()
            case {"type": "hint", "seat": seat}:
                self.play.announce(self.version, "hint", seat)
            case {"type": "end", "winners": winners, "scores": scores}:
                self.result, self.takeback = Result(tuple(winners), tuple(scores), "ended"), None
            case {"type": "next", "id": table_id}:
                self.next = table_id
            case {"type": "tick"}:
                pass
            case _:
                raise ValueError("an unknown kind of entry")

    def _rearrange(self) -> None:
        self.arrangement += 1
        self.seat_of = {seat.token: number for number, seat in enumerate(self.seats) if seat.token}
        if self.result:
            self.status = "over"
        elif self.dice:
            self.status = "paused" if self.settings.paused else "playing"


class Change(NamedTuple):
    """An entry for the log, and the states after its steps."""

    entry: Json
    states: Sequence[State] | None = None


#: Decides on the next entry, or on none, or refuses. It changes nothing, so it can be run again.
Command = Callable[[Table], Change | None]
