"""A board away from any table: a record's position, and the steps that someone tries from it."""

import json
from collections.abc import Sequence
from typing import TypedDict

from truhla import records
from truhla.core.errors import IllegalAction, RecordError
from truhla.core.options import Value
from truhla.core.state import CHANCE, Json, Ranking, ResultJson, State
from truhla.tables.snapshots import MOST_LISTED_ACTIONS

MOST_PLAYED = 500
#: A board asks about one line of play again and again, so the states of the latest few are kept.
LINES_KEPT, LONGEST_KEPT = 4, 5000


class Possible(TypedDict):
    outcome: str
    weight: int


class Board(TypedDict):
    players: int
    rules: str
    options: dict[str, Value]
    #: How many steps lead here, with those played.
    step: int
    played: list[str]
    #: What the played steps showed the seat, and what all the steps did.
    events: list[Json]
    history: list[Json]
    view: Json
    seat: int
    actors: Sequence[int]
    actions: Sequence[str]
    parts: Sequence[str]
    courtesies: Sequence[str]
    outcomes: list[Possible]
    result: ResultJson | None
    ranking: Ranking | None


class BoardParts(TypedDict):
    parts: dict[str, Sequence[str]]


_kept: dict[str, list[State]] = {}


def board(record: Json, step: int | None = None, play: Sequence[str] = (), seat: int | None = None) -> Board:
    """The position after the record's first `step` steps and then those of `play`, as the seat sees it.

    >>> board({"game": "draughts", "steps": []}, play=["0 32 - 28"])["played"]
    ['0 32-28']
    """
    line = states_to(record, step)
    begun = len(line)
    for each in play:
        try:
            line.append(records.after_step(line[-1], each))
        except IllegalAction as error:
            raise RecordError.like(error) from error
    state, game = line[-1], line[-1].game
    seat = _eyes(line) if seat is None else _checked(state, seat)
    actions = state.actions(seat)
    listed = len(actions) <= MOST_LISTED_ACTIONS
    return {
        "players": game.players,
        "rules": game.rules,
        "options": dict(game.options),
        "step": len(line) - 1,
        "played": [each.last or "" for each in line[begun:]],
        "events": [event for each in line[begun:] for event in each.events(seat)],
        "history": [event for each in line for event in each.events(seat)],
        "view": state.view(seat),
        "seat": seat,
        "actors": [actor for actor in state.actors if actor != CHANCE],
        "actions": actions if listed else (),
        "parts": () if listed else state.parts(seat),
        "courtesies": state.courtesies(seat),
        "outcomes": [{"outcome": outcome, "weight": weight} for outcome, weight in state.chances()],
        "result": state.result.as_json() if state.result else None,
        "ranking": state.ranking() if state.result else None,
    }


def board_parts(record: Json, step: int | None, seat: int, prefix: str = "") -> BoardParts:
    """The parts that may follow a prefix, each with those that may follow it."""
    state = states_to(record, step)[-1]
    following = state.parts(seat, prefix) if _checked(state, seat) in state.actors else ()
    return {"parts": {part: state.parts(seat, f"{prefix} {part}".strip()) for part in following}}


def states_to(record: Json, step: int | None = None) -> list[State]:
    """A record's states up to a step, without a table's ending. What a recent line shares is not replayed."""
    steps = record.get("steps")
    if not isinstance(steps, list) or len(steps) > records.MOST_STEPS:
        return list(records.states(record))  # which names the fault
    key = json.dumps(
        [record.get(name) for name in ("format", "game", "players", "rules", "options", "position")]
    )
    line, wanted = _kept.pop(key, None) or [records.first_state(record)], steps[:step]
    shared = next(
        (at for at, each in enumerate(line[1:]) if [each.last] != wanted[at : at + 1]), len(line) - 1
    )
    if shared < len(wanted):
        line = [*line[:shared], *records.onward(line[shared], wanted[shared:], shared)]
    _kept[key] = line[: LONGEST_KEPT + 1]
    if len(_kept) > LINES_KEPT:
        del _kept[next(iter(_kept))]
    return line[: len(wanted) + 1]


def _eyes(line: Sequence[State]) -> int:
    """The first seat that may act, or else the one that last could."""
    return next((seat for state in reversed(line) for seat in state.actors if seat != CHANCE), 0)


def _checked(state: State, seat: int) -> int:
    if seat not in range(state.game.players):
        raise RecordError(f"There is no seat {seat}", code="no_such_seat")
    return seat
