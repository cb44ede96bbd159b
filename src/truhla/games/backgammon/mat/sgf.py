"""GNU Backgammon's own files: a tree of nodes for each game, with its analysis, which is skipped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from truhla.core.errors import RecordError, quoted
from truhla.formats.limits import require_within
from truhla.games.backgammon.board import BAR, OFF, Step
from truhla.games.backgammon.mat.sheets import Entry, Kind, Place, Session, fault, placed

MOST_SIGNS = 500_000

_VALUE = r"\[((?:[^\]\\]++|\\.)*+)\]"
_TOKEN = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE})++)|\Z)", re.DOTALL)
_ROLL = re.compile(r"([1-6][1-6])((?:[a-z]{2}){0,4})")
_CUBE_ACTIONS: dict[str, Kind] = {"double": "double", "take": "take", "drop": "drop"}
#: They set checkers or the cube by hand.
_SETTING_UP = ("AE", "AW", "AB", "CV", "CP")
_TAGS = {"EV": "Event", "RO": "Round", "PC": "Site", "DT": "EventDate", "AN": "Transcriber"}
_VARIANTS = re.compile(r"nackgammon|hypergammon\d", re.IGNORECASE)


@dataclass
class Tree:
    """One game's main line."""

    number: int = 1
    #: The first node's properties.
    facts: dict[str, list[str]] = field(default_factory=dict)
    #: Each move or setting up: its line, its property and its value.
    moves: list[tuple[int, str, str]] = field(default_factory=list)
    #: Where it begins.
    line: int = 1
    error: RecordError | None = None

    def fact(self, name: str) -> str:
        return self.facts.get(name, [""])[0]

    def figure(self, name: str) -> int:
        """From the match's information, as in MI[length:7][ws:2]."""
        given = dict(each.lower().partition(":")[::2] for each in self.facts.get("MI", ())).get(name, "0")
        if not re.fullmatch(r"[0-9]{1,4}", given):
            raise fault(
                f"game {self.number}: {quoted(given)} is not a number, as {name} in MI must be",
                code="sgf_broken",
                line=self.line,
            )
        return int(given)

    def heading(self, names: list[str]) -> tuple[list[str], tuple[int, int]]:
        return [self.fact("PW"), self.fact("PB")], (self.figure("ws"), self.figure("bs"))

    def entries(self) -> Iterator[Entry]:
        if self.error:
            raise self.error
        place = Place(self.number, 1, self.line)
        opener = int(bool(self.moves) and self.moves[0][1] == "B")
        # Writers differ on whose 1-point is "a". GNU Backgammon's is White's, and the opening play tells.
        first = self.moves[0][2] if self.moves else ""
        counts_up = 0 if len(first) < 4 else opener if first[2] > first[3] else 1 - opener
        for half, (line, name, value) in enumerate(self.moves, opener):
            place, seat = Place(self.number, half // 2 + 1, line), int(name == "B")
            if name in _SETTING_UP:
                raise placed(
                    place,
                    fault(
                        "the board or the cube is set by hand, which Truhla cannot follow", code="sgf_set_up"
                    ),
                )
            if roll := _ROLL.fullmatch(value):
                stops = [_point(letter, rising=seat == counts_up) for letter in roll[2]]
                play = " ".join(map(str, map(Step, stops[::2], stops[1::2])))
                yield Entry(place, seat, "roll", int(roll[1]), play)
            elif value in _CUBE_ACTIONS:
                yield Entry(place, seat, _CUBE_ACTIONS[value])
            else:
                stray = quoted(value)
                raise placed(
                    place, fault(f"{stray} is not a roll or a cube action", code="mat_stray", text=stray)
                )
        if result := re.match(r"([WB])\+([0-9]{1,4})", self.fact("RE")):
            yield Entry(place, int(result[1] == "B"), "win", int(result[2]))


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*\(\s*;\s*[A-Z]{1,2}\s*\[", text))


def sessions(text: str) -> list[Session]:
    require_within(sum(map(text.count, "(;[")), MOST_SIGNS, "nodes and values")
    found: list[Session] = []
    for tree in _trees(text):
        if tree.fact("GM") != "6":
            raise fault("this SGF file holds another game than backgammon, such as Go", code="sgf_other_game")
        length, index = tree.figure("length"), tree.figure("game")
        if not found or length != found[-1].length or (length and not index):
            tags = {name: tree.fact(key) for key, name in _TAGS.items() if tree.fact(key)}
            if "jacoby" in tree.fact("RU").lower():
                tags["Jacoby"] = "On"
            if variant := _VARIANTS.search(tree.fact("RU")):
                tags["Variation"] = variant[0]
            found.append(Session(length, tags))
        tree.number = index + 1
        found[-1].sheets.append(tree)
    return found


def _trees(text: str) -> Iterator[Tree]:
    tree, depth, position, line = Tree(), 0, 0, 1
    # The main line takes the first branch at every fork, so it ends at the first closing bracket.
    on_main_line = True
    while (token := _TOKEN.match(text, position)) and token[0].strip():
        sign, name = token[1], token[2]
        starts = line + text.count("\n", position, token.start(1 if sign else 2))
        position, line = token.end(), line + token[0].count("\n")
        depth += (sign == "(") - (sign == ")")
        on_main_line &= sign != ")"
        if name and on_main_line:
            values = [re.sub(r"\\(.)", r"\1", each) for each in re.findall(_VALUE, token[3], re.DOTALL)]
            if name in ("W", "B", *_SETTING_UP):
                tree.moves.append((starts, name, values[0].strip()))
            elif not tree.moves:
                tree.facts.setdefault(name, values)
        if depth <= 0:
            if sign != ")" or depth:
                raise fault(
                    f"line {starts}: the SGF is broken: a game must begin with '('",
                    code="sgf_broken",
                    line=starts,
                )
            yield tree
            tree, on_main_line = Tree(line=line + 1), True
    if depth or not token:
        tree.error = fault(
            f"line {line}: the SGF is broken, or the file is cut short", code="sgf_broken", line=line
        )
        if not tree.fact("GM"):
            raise tree.error
        yield tree


def _point(letter: str, rising: bool) -> int:
    """The letters a to x are one side's points from 1 up, y is the bar and z is off."""
    number = ord(letter) - ord("a") + 1
    return {"y": BAR, "z": OFF}.get(letter, number if rising else BAR - number)
