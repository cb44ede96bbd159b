"""The commands that move the game on, or back, or end it."""

from collections.abc import Sequence
from typing import Literal

from truhla.core.fairness import Dice
from truhla.core.state import CHANCE, Result, State
from truhla.tables import timers
from truhla.tables.entries import Steps
from truhla.tables.errors import Refusal, bad_request
from truhla.tables.table import EDITION, Change, Table

#: A skip takes so many steps to an entry, which leaves the other tables their turns.
SKIPPED_AT_ONCE = 300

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
    if table.status != "lobby" or not table.filled:
        return None
    dice = Dice(table.opening["seed"], [seat.nonce for seat in table.seats])
    states = _by_chance(table.play.state, dice, 0)
    return Change({"type": "start", "steps": _steps(states), "edition": EDITION}, states)


def act(token: str | None, action: str, version: int | None, key: str | None, table: Table) -> Change | None:
    """A person's action. One whose key the seat has used is done already."""
    seat = seat_held(table, token)
    if key is not None and (seat, key) in table.keys:
        return None
    if table.seats[seat].stand_in:
        raise Refusal(409, "stand_in", "A bot is playing for you: ask the host for your seat")
    return _checked(table, seat, action, version, key)


def act_as_bot(seat: int, action: str, version: int, table: Table) -> Change | None:
    return _checked(table, seat, action, version) if table.seats[seat].bot else None


def _checked(table: Table, seat: int, action: str, version: int | None, key: str | None = None) -> Change:
    if version is not None and not table.asked <= version <= table.version:
        raise Refusal(409, "stale", "The table has moved on", version=table.version)
    require_playing(table)
    if table.clock and not table.clock.time_left(seat, table.now):
        raise Refusal(409, "out_of_time", "Your time is up")
    change = stepped(table, "act", seat, action, key)
    timing = table.play.state.timing
    if timing and timing.is_race((change.states[0].last or "").partition(" ")[2]):
        if (left := timers.countdown_ends(table) - table.now) > 0:
            raise Refusal(409, "countdown", "Wait for the countdown", left=round(left, 3))
        if (left := timers.rest_ends(table, seat) - table.now) > 0:
            raise Refusal(409, "rest", "Give the others a moment", left=round(left, 3))
    return change


def stepped(
    table: Table, kind: Literal["act", "timeout"], seat: int, action: str, key: str | None = None
) -> Change:
    assert table.dice
    after = table.play.state.apply(seat, action)
    states = [after, *_by_chance(after, table.dice, table.play.draws)]
    entry: Steps = {"type": kind, "seat": seat, "steps": _steps(states)}
    if key is not None:
        entry["key"] = key
    return Change(entry, states)


def _by_chance(state: State, dice: Dice, draws: int) -> list[State]:
    states: list[State] = []
    while state.actors == (CHANCE,):
        state = state.apply(CHANCE, dice.draw(draws + len(states), state.chances()))
        states.append(state)
    return states


def _steps(states: Sequence[State]) -> list[str]:
    return [state.last or "" for state in states]


def can_skip(table: Table) -> bool:
    """Nothing is left to choose, and only bots are left to play."""
    if table.status != "playing" or table.game.has_choices:
        return False
    return all(seat.bot or table.play.state.is_out(number) for number, seat in enumerate(table.seats))


def skip(table: Table) -> Change:
    """The next stretch of the game. Once asked, the table goes on so until the end."""
    require_playing(table)
    if not can_skip(table):
        raise Refusal(409, "no_skip", "Only a game that bots play out by chance can be skipped")
    assert table.dice
    state, draws = table.play.state, table.play.draws
    states: list[State] = []
    while not state.result and len(states) < SKIPPED_AT_ONCE:
        seat = state.actors[0]
        states.append(state.apply(seat, state.actions(seat)[0]))
        states += (drawn := _by_chance(states[-1], table.dice, draws))
        state, draws = states[-1], draws + len(drawn)
    return Change({"type": "skip", "steps": _steps(states)}, states)


def can_take_back(table: Table, seat: int | None) -> bool:
    allowed = table.status == "playing" and table.settings.get("takebacks", True)
    return allowed and table.play.can_take_back(seat) and seat in table.people()


def awaited_for_takeback(table: Table) -> list[int]:
    asked = table.takeback
    return [seat for seat in table.people() if seat not in asked.agreed] if asked else []


def ask_takeback(token: str | None, table: Table) -> Change | None:
    seat = seat_held(table, token)
    require_playing(table)
    if not table.settings.get("takebacks", True):
        raise Refusal(403, "no_takebacks", "Take-backs are turned off at this table")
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
    if agreed.issuperset(table.people()):
        return Change({"type": "takeback", "seat": asked_by, "increments": True})
    return Change({"type": "takeback_asked", "seat": asked_by, "agreed": sorted(agreed)})


def take_hint(token: str | None, version: int, table: Table) -> Change:
    seat = seat_held(table, token)
    require_playing(table)
    if not table.settings["hints"]:
        raise Refusal(403, "no_hints", "The host has turned hints off")
    if version < table.asked:
        raise Refusal(409, "stale", "The table has moved on", version=table.version)
    if seat not in table.actors:
        raise Refusal(422, "not_your_turn", "It is not your turn")
    return Change({"type": "hint", "seat": seat})


def end(table: Table) -> Change | None:
    """Whoever stands best wins."""
    return None if table.result else ended(table.play.state.adjudged().result)


def agree_to_end(token: str | None, table: Table) -> Change | None:
    """The game ends once every person at the table wants that."""
    seat = seat_held(table, token)
    require_playing(table)
    if table.ending | {seat} >= set(table.seat_of.values()):
        return end(table)
    return None if seat in table.ending else Change({"type": "end_asked", "seat": seat})


def ring_bell(table: Table) -> Change | None:
    """A game ends as it stands. One that has not begun is won by the sides that have come."""
    if table.status != "lobby":
        return end(table)
    present = (team for team in table.game.teams if all(table.seats[seat].ready for seat in team))
    winners = sorted(seat for team in present for seat in team)
    return ended(Result(tuple(winners), (0,) * len(table.seats), "forfeit"))


def forfeit(seat: int, table: Table) -> Change | None:
    if not 0 <= seat < len(table.seats):
        raise bad_request(f"'forfeit': this table's seats are 0 to {len(table.seats) - 1}")
    return None if table.result else ended(table.play.state.lost_by(seat, "forfeit").result)


def ended(result: Result | None) -> Change:
    assert result
    winners, scores, reason = result
    return Change({"type": "end", "winners": list(winners), "scores": list(scores), "reason": reason})
