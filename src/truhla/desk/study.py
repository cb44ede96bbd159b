"""A record as the study board takes it."""

from typing import cast

from truhla.core.state import Json
from truhla.formats import FORMATS, Annotating
from truhla.formats.lines import lines_of
from truhla.records import Record
from truhla.records import record as record_of


def branched(record: Json) -> Record:
    """The same game, checked, in which the variations that can be played have become `branches`."""
    main = lines_of(record)
    game = main.states[0].game
    formats = (FORMATS.of(type(game), name) for name in FORMATS.names(type(game)))
    reader = next((cast(Annotating, each) for each in formats if isinstance(each, Annotating)), None)
    branches = list(record.get("branches") or ())
    notes = [{"step": 0, "comment": note} for note in _listed(record.get("notes")) if isinstance(note, str)]
    for step, noted in sorted(main.notes.items()):
        for note in ({**note, "step": step} for note in noted):
            grown = reader and "variation" in note and reader.branches_of(note, main.states, len(branches))
            branches += grown or ()
            notes += () if grown else [note]
    known = record_of(game, (state.last for state in main.states[1:]))
    return cast(Record, record | known | {"notes": notes, "branches": branches})


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []
