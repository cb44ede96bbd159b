"""Positions as eXtreme Gammon and GNU Backgammon name them.

Our seat 0 is the former's bottom player, in capital letters, and the latter's player 1.
"""

import re
from base64 import b64decode, b64encode

from truhla.core.errors import quoted
from truhla.games.backgammon.board import BAR, position_id, read_position_id
from truhla.games.backgammon.setups import Setup, fault, with_tray

#: Both programs copy an id together with a diagram and their analysis.
LONGEST = 20_000

_NUMBER = r":(-?[0-9]{1,5})"
_XGID = re.compile(
    rf"(?<![\w-])([-a-p][-a-pA-P]{{24}}[-A-P])"
    rf":([0-9]{{1,2}}):(-1|0|1):(-1|1):(00|[1-6][1-6]|[DBR]){_NUMBER * 4}"
)
_LETTER = "[A-Za-z0-9+/]"
_POSITION, _MATCH = (rf"(?<!{_LETTER})({_LETTER}{{{length}}})(?!{_LETTER})" for length in (14, 12))
_GNU_IDS = (
    re.compile(rf"{_POSITION}(?: ?: ?|\s){_MATCH}"),
    re.compile(rf"{_POSITION}\s{{0,99}},?\s?(?i:match ?id) {{0,9}}: {{0,9}}{_MATCH}"),
    re.compile(rf"{_MATCH}:{_POSITION}"),
)
#: The fields of a match id from its lowest bit on, with their widths.
_FIELDS = {"cube": 4, "owner": 2, "on_roll": 1, "crawford": 1, "state": 3, "to_act": 1, "doubled": 1}
_FIELDS |= {"resigned": 2, "high": 3, "low": 3, "match": 15, "top": 15, "bottom": 15, "no_jacoby": 1}
_CENTRED, _PLAYING = 3, 1


def read(text: str) -> Setup | None:
    """The first XGID or full GNU id in a text, not yet checked for faults."""
    if not isinstance(text, str) or len(text) > LONGEST:
        return None
    if found := _XGID.search(text):
        return _from_xgid(found)
    if "XGID" in text.upper():
        raise fault(
            f"{quoted(text.strip())} is not an XGID: it has 26 places, and then 9 fields between colons",
            code="position_xgid",
        )
    for pattern in _GNU_IDS:
        if found := pattern.search(text):
            return _from_gnu(*sorted(found.groups(), key=len))
    return None


def xgid(setup: Setup) -> str:
    """
    >>> xgid(read("4HPwATDgc/ABMA:UYnqAEAAEAAE"))
    'XGID=-b----E-C---eE---c-e----B-:1:1:1:52:2:4:0:7:10'
    """
    bottom, top = setup.sides
    counts = (bottom[place] * (place > 0) - top[BAR - place] * (place < BAR) for place in range(BAR + 1))
    places = "".join(chr(64 + count if count > 0 else 96 - count) if count else "-" for count in counts)
    owner = 0 if setup.owner is None else 1 - 2 * setup.owner
    dice = "D" if setup.doubled else "{}{}".format(*setup.dice or (0, 0))
    fields = (setup.cube.bit_length() - 1, owner, 1 - 2 * setup.turn, dice, *setup.score, int(setup.crawford))
    return ":".join(map(str, (f"XGID={places}", *fields, setup.match, 10)))


def gnu_id(setup: Setup) -> str:
    high, low = setup.dice or (0, 0)
    values = {
        "cube": setup.cube.bit_length() - 1,
        "owner": _CENTRED if setup.owner is None else 1 - setup.owner,
        "on_roll": 1 - setup.turn,
        "crawford": setup.crawford,
        "state": _PLAYING,
        "to_act": setup.turn if setup.doubled else 1 - setup.turn,
        "doubled": setup.doubled,
        "resigned": 0,
        "high": high,
        "low": low,
        "match": setup.match,
        "top": setup.score[1],
        "bottom": setup.score[0],
        "no_jacoby": 1,
    }
    key = 0
    for name, width in reversed(_FIELDS.items()):
        key = key << width | values[name]
    return f"{position_id(setup.board)}:{b64encode(key.to_bytes(9, 'little')).decode()}"


def _from_xgid(found: re.Match[str]) -> Setup:
    places, cube, owner, turn, dice, *numbers = found.groups()
    first, second, rule, match = map(int, numbers)
    if dice in ("B", "R"):
        raise fault(
            "the position has a beaver or a raccoon, which Truhla does not play", code="position_beaver"
        )
    bottom = tuple(ord(letter) - 64 if letter.isupper() else 0 for letter in places[1:])
    top = tuple(ord(letter) - 96 if letter.islower() else 0 for letter in reversed(places[:-1]))
    return Setup(
        sides=(with_tray(bottom), with_tray(top)),
        turn=int(turn == "-1"),
        dice=None if dice in ("00", "D") else (int(max(dice)), int(min(dice))),
        cube=1 << int(cube),
        owner={"1": 0, "-1": 1}.get(owner),
        doubled=dice == "D",
        score=(first, second),
        match=match,
        crawford=bool(match and rule & 1),
        jacoby=bool(not match and rule & 1),
    )


def _from_gnu(match_id: str, position: str) -> Setup:
    key, fields = int.from_bytes(b64decode(match_id), "little"), {}
    for name, width in _FIELDS.items():
        key, fields[name] = divmod(key, 1 << width)
    board, turn, dice = read_position_id(position), 1 - fields["on_roll"], (fields["high"], fields["low"])
    return Setup(
        sides=tuple(board.turned() if turn else board),
        turn=turn,
        dice=(max(dice), min(dice)) if any(dice) else None,
        cube=1 << fields["cube"],
        owner={1: 0, 0: 1}.get(fields["owner"]),
        doubled=bool(fields["doubled"]),
        score=(fields["bottom"], fields["top"]),
        match=fields["match"],
        crawford=bool(fields["crawford"]),
        jacoby=not fields["match"] and not fields["no_jacoby"],
    )
