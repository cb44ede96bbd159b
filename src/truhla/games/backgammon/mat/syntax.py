"""The layout of a Jellyfish match file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from truhla.core.errors import quoted
from truhla.formats.limits import require_within
from truhla.games.backgammon.mat.sheets import UNKNOWN, Entry, Kind, Place, Session, at, fault

LONGEST_LINE = 400
MOST_LINES = 400_000
#: An entry alone on its line is the right-hand player's if it starts beyond this column.
_MIDDLE = 18

_LENGTH = re.compile(r"^[ \t]*([0-9]{1,4}) +points? +match[ \t]*\r?$", re.IGNORECASE | re.MULTILINE)
_GAME = re.compile(r"game +([0-9]+)", re.IGNORECASE)
_TAG = re.compile(r'; ?\[([^"\]]+?) "(.*)"\]|; ?([A-Z][A-Za-z ]{1,30}): (.+)')
_NUMBER = re.compile(r" *([0-9]+|\*)\)")
_RUN_ON = re.compile(r"(?<=.{20} )(?=[0-9]{1,3}\) )")
_ENTRY = re.compile(
    r"(?<![\w/])(?:(?P<roll>[1-6][1-6]):|doubles?(?P<double> *=> *[0-9]+|\b)|(?P<take>takes?|accepts?)\b"
    r"|(?P<drop>drops?|pass(?:es)?|rejects?)\b|wins +(?P<win>[0-9]+) +points?(?: +and +(?:the +)?match)?"
    r"|(?P<loss>loss?es +[0-9]+ +points?|resign(?:s|ed)?\b))",
    re.IGNORECASE,
)
_NO_PLAY = re.compile(r"(?:can(?:no|')t move\.?|no (?:play|move))", re.IGNORECASE)
#: Snowie's and eXtreme Gammon's way to write an illegal play: the position after it, which has names in it.
_POSITION = re.compile(r"(illegal play *\((?:[^;]*;){5})([^;]*;[^;]*;)", re.IGNORECASE)


@dataclass
class Lines:
    """One game, as numbered lines of the file."""

    number: int
    lines: list[tuple[int, str]] = field(default_factory=list)

    def heading(self, names: list[str]) -> tuple[list[str], tuple[int, int]]:
        line = " ".join(self.lines[0][1][: LONGEST_LINE + 1].split()) if self.lines else ""
        # After a long name GNU Backgammon leaves no space, as in "0Jiří". A name may begin with a digit.
        seconds = [*(f" ?({re.escape(name)})" for name in names[1:]), " (.*?)", "(.+?)"]
        for second in seconds if len(line) <= LONGEST_LINE else ():
            if found := re.fullmatch(rf"(.*?) ?: ?(0|0?[1-9][0-9]*|00){second} ?: ?([0-9]+)", line):
                return [found[1], found[3]], (int(found[2]), int(found[4]))
        raise fault(
            f"game {self.number}: it must begin with names and scores, as in 'Ann : 0  Bob : 0'",
            code="mat_heading",
            number=self.number,
        )

    def entries(self) -> Iterator[Entry]:
        move = 1
        for number, line in self.lines[1:]:
            if found := _NUMBER.match(line[:LONGEST_LINE]):
                move = move + 1 if found[1] == "*" else int(found[1])
                line = " " * found.end() + line[found.end() :]
            place = Place(self.number, move, number)
            with at(place):
                halves = list(_entries(line, place))
            yield from halves


def recognises(text: str) -> bool:
    return bool(_LENGTH.search(text))


def sessions(text: str) -> list[Session]:
    require_within(text.count("\n"), MOST_LINES, "lines")
    found: list[Session] = []
    tags: dict[str, str] = {}
    sheet = None
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.expandtabs().rstrip()
        short = line.strip()[:LONGEST_LINE]
        if tag := _TAG.fullmatch(short):
            tags[tag[1] or tag[3]] = tag[4] or tag[2]
        elif length := _LENGTH.match(short):
            found.append(Session(int(length[1]), tags))
            tags, sheet = {}, None
        elif not found or not short or short.startswith(";"):
            continue
        elif game := _GAME.fullmatch(short):
            found[-1].sheets.append(sheet := Lines(int(game[1])))
            found[-1].tags |= tags
            tags = {}
        elif sheet:
            # Backgammon Galaxy may leave out the line break before a game's last move.
            sheet.lines += [(number, part) for part in _RUN_ON.split(line, maxsplit=1)]
    return found


def _entries(line: str, place: Place) -> Iterator[Entry]:
    if len(line) > LONGEST_LINE:
        raise fault(f"the line is longer than {LONGEST_LINE} characters", code="mat_long_line")
    line = _NO_PLAY.sub(lambda words: " " * len(words[0]), _POSITION.sub(r"\1;;", line))
    found = list(_ENTRY.finditer(line))
    gaps = zip((0, *(each.end() for each in found)), (*(each.start() for each in found), None), strict=True)
    before, *rests = (line[a:b].strip() for a, b in gaps)
    strays = [before, *(rest for each, rest in zip(found, rests, strict=True) if each.lastgroup != "roll")]
    if stray := next(filter(None, strays), None):
        raise fault(
            f"{quoted(stray)} is not a roll, a cube action or a result", code="mat_stray", text=quoted(stray)
        )
    for index, (each, rest) in enumerate(zip(found, rests, strict=True)):
        seat, value = int(index > 0 or each.start() > _MIDDLE), int(re.sub(r"\D", "", each[0]) or 0)
        play = UNKNOWN if set(rest) == {"?"} else rest
        yield Entry(place, seat, cast(Kind, each.lastgroup), value, play, each[0].lower().endswith("match"))
