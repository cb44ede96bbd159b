"""A table is what its log's entries, applied in order, make of it.

Moments are seconds on a clock of the caller's, which stands while nobody could play. They are never stored.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Literal, NamedTuple, Self, assert_never

from truhla.core.fairness import Dice, commitment
from truhla.core.state import Result, State, put
from truhla.records import first_state, split_step
from truhla.tables.clock import Clock
from truhla.tables.entries import Entry, Opening, Skip, Start, Steps, StoredSeat
from truhla.tables.errors import Refusal
from truhla.tables.play import Play
from truhla.tables.players import Player, Seat, free_bot_name
from truhla.tables.shapes import LostSeat, Outcome, PlayerShown, Status

MOST_CLAIMS = 16
MOST_ENTRIES = 200_000
#: A game that started under the first release goes on knowing its courtesies by these spellings.
EDITION = 2
_FIRST_COURTESIES = ("resign", "offer draw", "accept", "decline")


class Claim(NamedTuple):
    seat: int
    token: str
    #: When the seat's holder was asked to give it up.
    asked_at: float | None = None


class Takeback(NamedTuple):
    asked_by: int
    agreed: frozenset[int]


class Change(NamedTuple):
    """An entry for the log, and the states after its steps, which saves replaying them."""

    entry: Entry
    states: Sequence[State] = ()

    @property
    def finishes(self) -> bool:
        return self.entry["type"] == "end" or bool(self.states and self.states[-1].result)


class Table:
    def __init__(self, table_id: str, opening: Opening, now: float) -> None:
        self.id = table_id
        self.opening = opening
        self.version = 1
        self.edition = EDITION
        self.play = Play(first_state(opening))
        self.game = self.play.state.game
        self.commitment = commitment(opening["seed"])
        self.settings = opening["settings"]
        self.status: Status = "lobby"
        self.result: Result | None = None
        self.outcome: Outcome | None = None
        self.helped: frozenset[Literal["stand_in", "hint", "takeback"]] = frozenset()
        self.dice: Dice | None = None
        self.clock: Clock | None = None
        self.claims: dict[str, Claim] = {}
        #: What became of the seat of each token that has stopped working.
        self.lost: dict[str, LostSeat] = {}
        self.takeback: Takeback | None = None
        self.skipping = False
        self.next: str | None = None
        self.club = opening.get("club")
        #: The people who want to end the game now.
        self.ending: frozenset[int] = frozenset()
        #: The version that each (seat, key) made.
        self.keys: dict[tuple[int, str], int] = {}
        #: An action for an earlier version than this is stale.
        self.asked = 1
        #: The version of the latest steps or take-back.
        self.moved = 1
        #: Counts the changes to anything but the game itself.
        self.arrangement = 0
        self.seat_of: dict[str | None, int] = {}
        #: The company's bots that this game has no seat for.
        self.bench = [Player._make(map(bot.get, Player._fields)) for bot in opening.get("bench", ())]
        self.seats = (Seat(),) * self.game.players
        for number, seat in sorted(enumerate(opening["seats"]), key=lambda each: "id" not in each[1]):
            self._seat(number, seat)
        #: The moment of the latest decision or entry: the present, for a command.
        self.now = now
        self._restart_timers()
        self._rearrange()

    @property
    def actors(self) -> tuple[int, ...]:
        return self.play.state.actors if self.status in ("playing", "paused") else ()

    @property
    def filled(self) -> bool:
        return all(seat.bot or seat.ready for seat in self.seats)

    def people(self) -> list[int]:
        """The seats that people play themselves."""
        return [number for number, seat in enumerate(self.seats) if seat.token and not seat.bot]

    def players(self) -> list[PlayerShown | None]:
        return [seat.player.shown() if seat.player else None for seat in self.seats]

    def wins(self, seat: int) -> int:
        player = self.seats[seat].player
        return (player.wins if player else 0) + bool(self.result and seat in self.result.winners)

    def decide(self, command: "Command", now: float, unix_time: float) -> Change | None:
        """A command's entry. While a clock runs, every entry says how much time has gone."""
        self.now = now
        if not (change := command(self)):
            return None
        if self.version >= MOST_ENTRIES and change.entry["type"] not in ("end", "next"):
            raise Refusal(409, "too_long", "This game has grown too long: the host can end it")
        if self.clock and self.clock.running is not None:
            change.entry["spent"] = round(now - self.clock.since, 3)
        if change.finishes:
            change.entry["at"] = round(unix_time, 3)
        return change

    def foreseen(self, change: Change) -> Self:
        """The seats, status and outcome that a change will bring, on a copy that has no history."""
        table = copy(self)
        table.play, table.clock, table.keys, table.raced_at = Play(self.play.state), None, {}, {}
        table.apply(change, self.now)
        return table

    def apply(self, change: Change, now: float) -> None:
        """Take the log's next entry. What `foreseen` shares with its copy is replaced, never changed."""
        entry = change.entry
        self.version += 1
        self.now = now
        if self.clock and "spent" in entry:
            self.clock.charge(self.actors[0], entry["spent"])
        if result := self._enact(entry, change.states):
            self._finish(result, entry.get("at"))
        if result or entry["type"] not in ("act", "timeout", "tick"):
            self._rearrange()
        if self.clock:
            stands = self.status != "playing" or self.play.state.offer_refusal
            self.clock.run(None if stands else self.actors[0], now)

    def resume(self, now: float) -> None:
        """Start every timer afresh, once the table has been rebuilt from its log."""
        self.now = now
        self._restart_timers()
        for name, claim in self.claims.items():
            if claim.asked_at is not None:
                self.claims[name] = claim._replace(asked_at=now)
        if self.clock:
            self.clock.since = now

    def _enact(self, entry: Entry, states: Sequence[State]) -> Result | None:
        """Returns the result, if the entry finishes the game."""
        match entry["type"]:
            case "act" | "timeout":
                return self._step(entry, states)
            case "flag":
                result = self._step(entry, states)
                return result and result._replace(reason="time")
            case "start":
                self.edition = entry.get("edition", 1)
                self.dice = Dice(self.opening["seed"], [seat.nonce for seat in self.seats])
                self.clock = (
                    Clock(control, self.game.players) if (control := self.settings["clock"]) else None
                )
                return self._step(entry, states)
            case "skip":
                self.skipping = True
                return self._step(entry, states)
            case "end":
                return Result(tuple(entry["winners"]), tuple(entry["scores"]), entry.get("reason", "ended"))
            case "seat":
                self._seat(entry["seat"], entry["changes"])
            case "settings":
                before, self.settings = self.settings, entry["settings"]
                if any(before.get(name) != self.settings.get(name) for name in ("paused", "countdown")):
                    self._restart_timers()
            case "claim":
                claims = [*self.claims.items(), (entry["id"], Claim(entry["seat"], entry["token"]))]
                self.claims = dict(claims[-MOST_CLAIMS:])
            case "claim_asked":
                self.claims = self.claims | {
                    entry["id"]: self.claims[entry["id"]]._replace(asked_at=self.now)
                }
            case "claim_refused":
                self.claims = {name: claim for name, claim in self.claims.items() if name != entry["id"]}
            case "takeback_asked":
                self.takeback = Takeback(entry["seat"], frozenset(entry["agreed"]))
            case "takeback_refused":
                self.takeback = None
            case "takeback":
                self.play.take_back(entry["seat"])
                self.play.announce(self.version, "takeback", entry["seat"])
                if self.clock:
                    self.clock.take_back(len(self.play.steps), entry.get("increments", False))
                self.takeback, self.asked, self.moved = None, self.version, self.version
                self.helped |= {"takeback"}
                self._restart_timers()
            case "hint":
                self.play.announce(self.version, "hint", entry["seat"])
                self.helped |= {"hint"}
            case "next":
                self.next = entry["id"]
            case "end_asked":
                self.ending |= {entry["seat"]}
            case "club":
                self.club = entry["key"]
            case "tick":
                pass
            case _:
                assert_never(entry)
        return None

    def _step(self, entry: Start | Steps | Skip, states: Sequence[State]) -> Result | None:
        play, before = self.play, self.play.state
        timing, mover = before.timing, None
        if entry["type"] != "start" and entry["type"] != "skip":
            seat, action = entry["seat"], entry["steps"][0].partition(" ")[2]
            mover = None if self._is_courtesy(seat, action) else seat
            if entry["type"] == "timeout":
                play.announce(self.version, "timeout", seat)
            if "key" in entry:
                self.keys[seat, entry["key"]] = self.version
            if timing and timing.is_race(action):
                self.raced_at[seat] = self.now
            if self.seats[seat].stand_in:
                self.helped |= {"stand_in"}
            if self.ending and seat not in self.ending and not self.seats[seat].bot:
                self.ending = frozenset()  # playing on is the answer
        play.advance(self.version, mover, states or _replayed(before, entry["steps"]))
        self.moved, self.moved_at, self.takeback = self.version, self.now, None
        after = play.state.timing
        if entry["type"] == "start" or not timing or not after or timing.question != after.question:
            self.asked, self.asked_at = self.version, self.now
        if self.clock and mover is not None and mover not in play.state.actors:
            self.clock.earn(mover, len(play.steps))
        return play.state.result

    def _is_courtesy(self, seat: int, action: str) -> bool:
        if self.edition == 1:
            return action in _FIRST_COURTESIES
        return bool(self.play.state.offer_refusal) or action in self.play.state.courtesies(seat)

    def _finish(self, result: Result, at: float | None) -> None:
        """However a game ends, it ends here."""
        self.result, self.takeback = result, None
        self.outcome = {
            "game": self.game.id,
            "rules": self.game.rules,
            "players": self.players(),
            **result.as_json(),
            "time": at,
            "helped": sorted(self.helped),
        }

    def _seat(self, number: int, changes: StoredSeat) -> None:
        company = [*self.bench, *(seat.player for seat in self.seats if seat.player)]
        name = free_bot_name(number, [player.bot for player in company])
        before = self.seats[number]
        after = before.changed(changes, f"{self.id} {self.version} {number}", name)
        self.seats = put(self.seats, number, after)
        if before.token and before.token != after.token:
            lost = LostSeat(seat=number, cause="claimed" if after.token else "removed")
            self.lost = dict([*self.lost.items(), (before.token, lost)][-MOST_CLAIMS:])
        if "token" in changes:
            self.claims = {name: claim for name, claim in self.claims.items() if claim.seat != number}
        if changes.keys() & {"token", "level", "stand_in"}:
            self.takeback, self.skipping = None, False

    def _restart_timers(self) -> None:
        self.asked_at = self.moved_at = self.now
        self.raced_at: dict[int, float] = {}

    def _rearrange(self) -> None:
        self.arrangement += 1
        self.seat_of = {seat.token: number for number, seat in enumerate(self.seats) if seat.token}
        if self.result:
            self.status = "over"
        elif self.dice:
            self.status = "paused" if self.settings["paused"] else "playing"


def _replayed(state: State, steps: Sequence[str]) -> list[State]:
    return [state := state.apply(*split_step(step)) for step in steps]


#: Decides on the next entry, or on none, or refuses. It changes nothing, so it can be run again.
Command = Callable[[Table], Change | None]
