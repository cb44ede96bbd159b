"""From records to a match file, in the columns that GNU Backgammon expects."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import cast

from truhla.core.errors import RecordError
from truhla.core.spelling import tidy
from truhla.core.state import ENDINGS, Json, Result
from truhla.games.backgammon.mat.following import RESULT_TAG
from truhla.games.backgammon.rules import SCORE, Backgammon, BackgammonState
from truhla.records import Record, first_state, replay, states

_COLUMN = 28
_LONGEST_NAME = 30
_LONGEST_TAG = 200

#: A seat, and what stands in its column.
_Cell = tuple[int, str]


def write(records: Iterable[Record]) -> str:
    """Each match stands alone, and single games with the same players and rules make one session."""
    lines: list[str] = []
    for (header, names), group in groupby(records, lambda record: (_header(record), _names(record))):
        alike = list(group)
        alone = _game(alike[0]).match or _ending(alike[0])
        for session in [[record] for record in alike] if alone else [alike]:
            lines += [*header, *_session(session, names)]
    return "\n".join(lines) + "\n"


def _game(record: Record) -> Backgammon:
    if record.get("position") and not SCORE.fullmatch(tidy(record["position"])):
        raise RecordError(
            "a match file cannot hold a game that starts from a set position",
            code="mat_position",
            game="backgammon",
        )
    return cast(Backgammon, first_state(record).game)


def _ending(record: Record) -> Result | None:
    """How a table stopped the game, which the columns have no words for."""
    result = replay(record).result if "result" in record else None
    return result if result and result.reason in ENDINGS else None


def _header(record: Record) -> list[str]:
    game, given = _game(record), record.get("tags")
    tags = dict(given) if isinstance(given, Mapping) else {}
    if isinstance(record.get("date"), str):
        tags.setdefault("EventDate", record["date"][:10].replace("-", "."))
    usual = Backgammon(rules=game.rules).options
    changed = {
        name: value for name, value in game.options.items() if name != "match" and value != usual[name]
    }
    tags["Truhla Rules"] = game.rules
    tags["Truhla Options"] = " ".join(f"{name}={value}".lower() for name, value in changed.items())
    if ending := _ending(record):
        winner = ending.winners[0] if len(ending.winners) == 1 else "-"
        tags[RESULT_TAG] = "{} {} {}:{}".format(ending.reason, winner, *ending.scores)
    plain = ((_plain(name, _LONGEST_NAME), _plain(value, _LONGEST_TAG)) for name, value in tags.items())
    return [
        *(f'; [{name} "{value}"]' for name, value in plain if name and value),
        "",
        f" {game.match} point match",
    ]


def _names(record: Record) -> list[str]:
    given = record.get("names")
    names = given if isinstance(given, list | tuple) and len(given) == 2 else ("", "")
    plain = (_plain(re.sub("[:;,]", " ", str(name or "")), _LONGEST_NAME) for name in names)
    return [name or f"Player {seat}" for seat, name in enumerate(plain, 1)]


def _plain(value: object, longest: int) -> str:
    """Someone's text, without what would end its line or its field."""
    text = "".join(letter if letter.isprintable() and letter not in '"[]' else " " for letter in str(value))
    return " ".join(text.split())[:longest].rstrip()


def _session(records: list[Record], names: list[str]) -> Iterator[str]:
    won = [0, 0]
    games = (game for record in records for game in _games(record))
    for number, (first, events) in enumerate(games, 1):
        score = first.score if first.game.match else won
        left, right = (f"{name} : {points}" for name, points in zip(names, score, strict=True))
        yield from ("", f" Game {number}", f" {left:<{_COLUMN + 2}}  {right}")
        body = list(_lines(_cells(events)))
        if events and events[-1].get("winner") is not None:
            winner, points = events[-1]["winner"], events[-1]["points"]
            won[winner] += points
            # GNU Backgammon counts the game twice unless a drop on the left has the result beside it.
            start = body.pop() if winner and events[-1]["reason"] == "drop" else ""
            body.append(f"{start:<{6 + winner * _COLUMN}}Wins {points} point{'s' * (points > 1)}")
        yield from body
    yield ""


def _games(record: Record) -> list[tuple[BackgammonState, list[Json]]]:
    """Each game's first state and events. A roll that still waits for its play is left out."""
    played = cast(list[BackgammonState], list(states(record)))
    games: list[tuple[BackgammonState, list[Json]]] = [(played[0], [])]
    ending = _ending(record)
    for state, following in zip(played, [*played[1:], None], strict=True):
        if following or state.phase != "play":
            games[-1][1].extend(state.events(None))
        if (following or ending) and state.phase == "opening":
            # After a corrected score, the game that has not begun yet begins anew.
            games[len(games) - (not games[-1][1]) :] = [(state, [])]
    if ending and ending.reason != "ended" and len(ending.winners) == 1:
        last, winner = played[-1], ending.winners[0]
        points = last.game.match - last.score[winner] if last.game.match else last.cube
        games[-1][1].append({"type": "game_end", "winner": winner, "points": points, "reason": ending.reason})
    return games


def _cells(events: list[Json]) -> list[_Cell]:
    cells: list[_Cell] = []
    for event in events:
        match event["type"]:
            case "roll":
                cells.append((event["seat"], f"{max(event['dice'])}{min(event['dice'])}:"))
            case "move":
                step = f"{event['origin']}/{event['target']}{'*' * event['hit']}"
                cells[-1] = (event["seat"], f"{cells[-1][1]} {step}")
            case "double":
                cells.append((event["seat"], f" Doubles => {event['cube']}"))
            case "take" | "drop":
                cells.append((event["seat"], f" {event['type'].title()}s"))
    return cells


def _lines(cells: list[_Cell]) -> Iterator[str]:
    """The seats take turns, so only the first line can lack its left half."""
    halves = [""] * (cells[0][0] if cells else 0) + [text for _, text in cells] + [""]
    for number, (left, right) in enumerate(zip(halves[::2], halves[1::2], strict=False), 1):
        yield f"{number:3}) {left:<{_COLUMN - 1}} {right}".rstrip()
