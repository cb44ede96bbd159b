"""The layout of a match file. What it says is checked against the rules in `reading`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from truhla.core.errors import RecordError, quoted

LONGEST_LINE = 300
#: An entry alone on its line is the right-hand player's if it starts beyond this column.
_MIDDLE = 18

_LENGTH = re.compile(r"^[ \t]*([0-9]{1,4}) +points? +match[ \t]*\r?$", re.IGNORECASE | re.MULTILINE)
_GAME = re.compile(r"game +([0-9]+)", re.IGNORECASE)
_SCORES = re.compile(r"(.*?) ?: ?([0-9]+) (.*?) ?: ?([0-9]+)")
_TAG = re.compile(r'; ?\[([^"\]]+?) "(.*)"\]|; ?([A-Z][A-Za-z ]{1,30}): (.+)')
_NUMBER = re.compile(r" *([0-9]+)\)")
_ENTRY = re.compile(
    r"(?<![\w/])(?:(?P<roll>[1-6][1-6]):|doubles *=> *(?P<double>[0-9]+)|(?P<take>takes|accepts)"
    r"|(?P<drop>drops|passes|rejects)|wins +(?P<win>[0-9]+) +points?(?: +and +the +match)?"
    r"|(?P<loss>loss?es +[0-9]+ +points?))",
    re.IGNORECASE,
)
_NO_PLAY = re.compile(r"\?*|can(?:no|')t move\.?|no (?:play|move)", re.IGNORECASE)


class Entry(NamedTuple):
    """One player's half of a line."""

    seat: int
    #: roll, double, take, drop, win or loss.
    kind: str
    #: The dice, the cube or the points.
    value: str
    play: str


@dataclass
class Sheet:
    """One game, as numbered lines of the file."""

    number: int
    lines: list[tuple[int, str]] = field(default_factory=list)

    def heading(self) -> tuple[list[str], tuple[int, int]]:
        """The names, and the score before the game."""
        line = self.lines[0][1] if self.lines else ""
        if len(line) > LONGEST_LINE or not (found := _SCORES.fullmatch(" ".join(line.split()))):
            raise RecordError(
                f"game {self.number}: it must begin with names and scores, as in 'Ann : 0  Bob : 0'"
            )
        return [found[1], found[3]], (int(found[2]), int(found[4]))

    def moves(self) -> Iterator[tuple[str, str]]:
        """Each line after the heading: where it is, in words, and its text without the move's number."""
        move = "1"
        for number, line in self.lines[1:]:
            if found := _NUMBER.match(line[:LONGEST_LINE]):
                move, line = found[1], " " * found.end() + line[found.end() :]
            yield f"game {self.number}, move {move} (line {number})", line


@dataclass
class Session:
    """A match, or with a length of 0 a run of single games."""

    length: int
    tags: dict[str, str]
    sheets: list[Sheet] = field(default_factory=list)


def recognises(text: str) -> bool:
    return bool(_LENGTH.search(text))


def sessions(text: str) -> list[Session]:
    found: list[Session] = []
    tags: dict[str, str] = {}
    for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = raw.expandtabs().replace("\xa0", " ").rstrip()
        short = line.strip()[:LONGEST_LINE]
        if tag := _TAG.fullmatch(short):
            tags[tag[1] or tag[3]] = tag[4] or tag[2]
        elif length := _LENGTH.match(short):
            found.append(Session(int(length[1]), tags))
            tags = {}
        elif not found or not short or short.startswith(";"):
            continue
        elif game := _GAME.fullmatch(short):
            found[-1].sheets.append(Sheet(int(game[1])))
            found[-1].tags |= tags
            tags = {}
        elif found[-1].sheets:
            found[-1].sheets[-1].lines.append((number, line))
    return found


def entries(line: str) -> Iterator[Entry]:
    if len(line) > LONGEST_LINE:
        raise RecordError(f"the line is longer than {LONGEST_LINE} characters")
    found = list(_ENTRY.finditer(line))
    before, *rests = (line[a:b].strip() for a, b in _gaps(found, len(line)))
    strays = [before, *(rest for each, rest in zip(found, rests, strict=True) if each.lastgroup != "roll")]
    if any(strays):
        raise RecordError(f"{quoted(next(filter(None, strays)))} is not a roll, a cube action or a result")
    for index, (each, rest) in enumerate(zip(found, rests, strict=True)):
        kind = each.lastgroup or ""
        seat = int(index > 0 or each.start() > _MIDDLE)
        yield Entry(seat, kind, each[kind], "" if _NO_PLAY.fullmatch(rest) else rest)


def _gaps(found: list[re.Match[str]], length: int) -> Iterator[tuple[int, int]]:
    return zip((0, *(each.end() for each in found)), (*(each.start() for each in found), length), strict=True)
