"""A record's game and its branches as a tree of checked lines, with their notes in place."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from truhla.core.errors import RecordError
from truhla.core.state import Json, State
from truhla.records import MOST_STEPS, onward, states

DEEPEST = 100


class Line(NamedTuple):
    states: Sequence[State]
    #: Both are by the number of steps before them.
    notes: defaultdict[int, list[Json]]
    branches: defaultdict[int, list["Line"]]
    depth: int


def lines_of(record: Mapping[str, Any]) -> Line:
    main = _line(list(states(record)), record.get("notes"), 0)
    listed, lines, room = record.get("branches") or [], list[Line](), MOST_STEPS
    for branch in listed if isinstance(listed, list) else [None]:
        match branch:
            case {"parent": None | int() as number, "step": int(step), "steps": list(steps), **more} if (
                number is None or number in range(len(lines))
            ):
                parent, room = main if number is None else lines[number], room - len(steps)
            case _:
                raise _malformed()
        if step not in range(len(parent.states)) or parent.depth == DEEPEST or room < 0:
            raise _malformed()
        lines.append(_line(list(onward(parent.states[step], steps)), more.get("notes"), parent.depth + 1))
        parent.branches[step].append(lines[-1])
    return main


def _line(played: Sequence[State], notes: object, depth: int) -> Line:
    line = Line(played, defaultdict(list), defaultdict(list), depth)
    for note in notes if isinstance(notes, list) else ():
        if isinstance(note, dict) and isinstance(note.get("step"), int):
            line.notes[max(0, min(note["step"], len(played) - 1))].append(note)
    return line


def _malformed() -> RecordError:
    message = (
        'in a record, each of the "branches" has an earlier "parent", a "step" of it and "steps", '
        f"and they nest at most {DEEPEST} deep"
    )
    return RecordError(message, code="record_field", field="branches")
