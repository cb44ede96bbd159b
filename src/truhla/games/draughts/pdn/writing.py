"""From records to PDN 3.0."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import cast

from truhla.core.errors import RecordError
from truhla.core.state import Json
from truhla.formats.lines import Line, lines_of
from truhla.games.draughts.board import WHITE
from truhla.games.draughts.pdn.reading import ABSORBED, RESULTS, TERMINATIONS
from truhla.games.draughts.pdn.syntax import comment, variation
from truhla.games.draughts.pdn.variants import tags_for
from truhla.games.draughts.rules import DraughtsState
from truhla.games.draughts.steps import Move
from truhla.records import Record

WIDTH = 80
#: While lines are wrapped: a space that may not break, and a sign that clings to the word before it.
TIE, CLING = "\0", "\b"


def write(records: Iterable[Record]) -> str:
    return "\n".join(map(_game, records))


def _game(record: Record) -> str:
    main = lines_of(record)
    played = [state for state in main.states if isinstance(state, DraughtsState)]
    if not played:
        raise RecordError(
            f"pdn holds only draughts, and this is {record['game']}", code="format_unfit", format="pdn"
        )
    tags = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in _tags(record, played).items())
    words = " ".join([*_words(main, 1), "*"]).replace(f" {CLING}", "")
    lines = textwrap.wrap(words, WIDTH, break_long_words=False, break_on_hyphens=False)
    return tags + "\n" + "".join(line.replace(TIE, " ") + "\n" for line in lines)


def _tags(record: Record, played: Sequence[DraughtsState]) -> Json:
    start, end = played[0], played[-1]
    names = [*(record.get("names") or ()), None, None]
    white, black = names[:2]
    tags = {
        "Event": "?",
        "Site": "?",
        "Date": "????.??.??",
        "Round": "?",
        "White": white or "?",
        "Black": black or "?",
    }
    tags["Result"] = "*"
    for name, value in (record.get("tags") or {}).items():
        if re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) and name.lower() not in ABSORBED:
            tags[name[0].upper() + name[1:]] = value
    if record.get("date"):
        tags["Date"] = record["date"].replace("-", ".")
    if end.result and tags["Result"] == "*":
        tags["Result"] = RESULTS[end.game.size][end.result.winners]
    if end.result and end.result.reason in TERMINATIONS:
        tags.setdefault("Termination", TERMINATIONS[end.result.reason])
    position = {"SetUp": "1", "FEN": start.fen} if record.get("position") else {}
    return tags | tags_for(start.game) | position


def _words(line: Line, number: int) -> Iterator[str]:
    """The moves with their numbers, and the notes among them. Courtesies have no place in PDN."""
    yield from (_note(note, follows_move=False) for note in line.notes[0])
    interrupted, played = True, cast(Sequence[DraughtsState], line.states)
    for step, (before, after) in enumerate(pairwise(played), 1):
        moved, counted = after.turn != before.turn, number
        if moved and after.last_move:
            label = f"{number}. " if before.turn == WHITE else f"{number}... " if interrupted else ""
            yield label.replace(" ", TIE) + _spelled(before, after.last_move)
            number, interrupted = number + before.turn, False
        for place, note in enumerate(line.notes[step]):
            yield _note(note, follows_move=moved and place == 0)
            interrupted = interrupted or "glyph" not in note
        for branch in line.branches[step - 1]:
            yield from _bracketed(branch, counted)
            interrupted = True
    for branch in line.branches[len(played) - 1]:
        yield from _bracketed(branch, number)


def _bracketed(branch: Line, number: int) -> Iterator[str]:
    if words := list(_words(branch, number)):
        yield from (f"({words[0]}", *words[1:], f"{CLING})")


def _spelled(state: DraughtsState, move: Move) -> str:
    """A start and an end, unless that is ambiguous: then each landing, as near its victim as may be."""
    board, ends = state.game.board, move.effect[:2]
    squares: Sequence[int] = ends
    if sum(other.effect[:2] == ends for other in state.moves.values()) > 1:

        def overshoot(route: Move) -> list[int]:
            jumps = zip(route.captured, route.route[1:], strict=True)
            return [abs(board.place(victim)[0] - board.place(landing)[0]) for victim, landing in jumps]

        routes = [route for route in state.routes if route.effect == move.effect]
        squares = min(routes, key=lambda route: sum(overshoot(route))).route
    return ("x" if move.captured else "-").join(map(board.name if board.size == 8 else str, squares))


def _note(note: Json, follows_move: bool) -> str:
    if "variation" in note:
        return variation(_printable(note["variation"]))
    text = _printable(note.get("glyph", note.get("comment", "")))
    if "glyph" in note and re.fullmatch(r"\$[0-9]{1,3}", text):
        return text
    if "glyph" in note and follows_move and re.fullmatch("[!?]+", text):
        return CLING + text
    return comment(text)


def _printable(value: object) -> str:
    return re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029]+", " ", str(value))


def _escaped(value: object) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", _printable(value))
