"""The commands that move the game on, or back."""

from time import monotonic

from truhla.core.fairness import Dice
from truhla.core.state import CHANCE, Json, State
from truhla.server.errors import Refusal
from truhla.server.tables import timers
from truhla.server.tables.table import Change, Table

_NOT_PLAYING = {
    "lobby": ("not_started", "The game has not started"),
    "paused": ("paused", "The table is paused"),
    "over": ("game_over", "The game is over"),
}


def seat_held(table: Table, token: str | None) -> int:
    """The seat of a token's digest."""
    seat = table.seat_of.get(token)
    if seat is None:
        raise Refusal(403 if token else 401, "no_seat", "Only a seat's token can do this")
    return seat


def require_playing(table: Table) -> None:
    if table.status != "playing":
        raise Refusal(422 if table.result else 409, *_NOT_PLAYING[table.status])


def start(table: Table) -> Change | None:
    if table.status != "lobby" or not all(seat.bot or seat.ready for seat in table.seats):
        return None
    dice = Dice(table.seed, [seat.nonce for seat in table.seats])
    states = _by_chance(table.play.state, dice, 0)
    return Change({"type": "start", "steps": [state.last for state in states]}, states)


def act(token: str | None, action: str, version: int | None, key: str | None, table: Table) -> Change | None:
    """A person's action. One whose key the seat has used is done already."""
    seat = seat_held(table, token)
    if key is not None and (seat, key) in table.keys:
        return None
    if table.seats[seat].stand_in:
        raise Refusal(409, "stand_in", "A bot is playing for you: ask the host for your seat")
    change = _checked(table, seat, action, version)
    if key is not None:
        change.entry["key"] = key
    return change


def act_as_bot(seat: int, action: str, version: int, table: Table) -> Change | None:
    return _checked(table, seat, action, version) if table.seats[seat].bot else None


def keep_time(table: Table) -> Change | None:
    """Act for someone whose time is up, or else write down the clock, in case the server stops."""
    if (running := table.on_the_clock) is not None and not timers.time_left(table, running):
        return _stepped(table, "flag", running, "resign")
    due, timing = timers.deadline(table), table.play.state.timing
    if due and timing and timing.fallback and due[0] <= monotonic():
        return _stepped(table, "timeout", timers.overdue_seats(table)[0], timing.fallback)
    return None if running is None else Change({"type": "tick"})


def _checked(table: Table, seat: int, action: str, version: int | None) -> Change:
    if version is not None and not table.asked <= version <= table.version:
        raise Refusal(409, "stale", "The table has moved on", version=table.version)
    require_playing(table)
    if table.clocks and not timers.time_left(table, seat):
        raise Refusal(409, "out_of_time", "Your time is up")
    change = _stepped(table, "act", seat, action)
    timing = table.play.state.timing
    if timing and change.entry["steps"][0].split()[1] in timing.races:
        now = monotonic()
        if (left := timers.countdown_ends(table) - now) > 0:
            raise Refusal(409, "countdown", "Wait for the countdown", left=round(left, 3))
        if (left := timers.rest_ends(table, seat) - now) > 0:
            raise Refusal(409, "rest", "Give the others a moment", left=round(left, 3))
    return change


def _stepped(table: Table, kind: str, seat: int, action: str) -> Change:
    assert table.dice
    after = table.play.state.apply(seat, action)
    states = [after, *_by_chance(after, table.dice, table.play.draws)]
    return Change({"type": kind, "seat": seat, "steps": [state.last for state in states]}, states)


def _by_chance(state: State, dice: Dice, draws: int) -> list[State]:
    states: list[State] = []
    while state.actors == (CHANCE,):
        state = state.apply(CHANCE, dice.draw(draws + len(states), state.chances()))
        states.append(state)
    return states


def can_take_back(table: Table, seat: int | None) -> bool:
    return table.status == "playing" and table.play.can_take_back(seat) and seat in table.people()


def awaited_for_takeback(table: Table) -> list[int]:
    asked = table.takeback
    return [seat for seat in table.people() if seat not in asked.agreed] if asked else []


def ask_takeback(token: str | None, table: Table) -> Change | None:
    seat = seat_held(table, token)
    require_playing(table)
    if not can_take_back(table, seat):
        raise Refusal(409, "no_takeback", "A take-back cannot cross a throw or a card that was shown")
    if table.takeback and table.takeback.asked_by == seat:
        return None
    return _agreed(table, seat, {seat})


def answer_takeback(token: str | None, accept: bool, table: Table) -> Change:
    """Whoever asked may withdraw the request by refusing it."""
    seat = seat_held(table, token)
    if not (asked := table.takeback):
        raise Refusal(409, "not_asked", "Nobody is asking for a take-back")
    if not accept:
        return Change({"type": "takeback_refused", "seat": seat})
    return _agreed(table, asked.asked_by, {seat, *asked.agreed})


def _agreed(table: Table, asked_by: int, agreed: set[int]) -> Change:
    entry: Json = {"type": "takeback", "seat": asked_by}
    if not agreed.issuperset(table.people()):
        entry |= {"type": "takeback_asked", "agreed": sorted(agreed)}
    return Change(entry)


def take_hint(token: str | None, version: int, table: Table) -> Change:
    seat = seat_held(table, token)
    require_playing(table)
    if not table.settings.hints:
        raise Refusal(403, "no_hints", "The host has turned hints off")
    if version < table.asked:
        raise Refusal(409, "stale", "The table has moved on", version=table.version)
    if seat not in table.actors:
        raise Refusal(422, "not_your_turn", "It is not your turn")
    return Change({"type": "hint", "seat": seat})


def end(table: Table) -> Change | None:
    """Whoever stands best wins, unless all stand alike."""
    if table.result:
        return None
    state = table.play.state
    return Change({"type": "end", "winners": list(state.leaders()), "scores": list(state.standings())})
