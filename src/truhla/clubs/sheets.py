"""CSV as a Czech Excel opens it: UTF-8 with a byte-order mark, semicolons and decimal commas."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from truhla.clubs.shapes import ClubResult, Standings, TournamentShown
from truhla.core.text import SHARED

MARK = "\ufeff"
STANDINGS = ("member", "name", "played", "won", "drawn", "lost", "rating")
PLACINGS = ("rank", "member", "name", "points", "tiebreak", "played")
RESULTS = (
    "result",
    "time",
    "game",
    "rules",
    "seat",
    "member",
    "name",
    "won",
    "score",
    "reason",
    "rated",
    "struck",
)

_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|led|úno|bře|dub|kvě|čer|čvn|čvc|srp|zář|říj|lis|pro"
)
#: What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"[\W\d_]|(true|false|pravda|nepravda)$|(({_MONTHS})[^\W\d]*|[ivx]+)[ ./-]*\d[\d ,./-]*$", re.IGNORECASE
)


def standings(table: Standings, language: str | None = None) -> str:
    return heading(STANDINGS, language) + _lines(STANDINGS, table["rows"])


def placings(tournament: TournamentShown, language: str | None = None) -> str:
    return heading(PLACINGS, language) + _lines(PLACINGS, tournament["standings"])


def results(listed: Iterable[ClubResult]) -> str:
    """A line for each seat, without the heading."""
    rows = (
        {
            **result,
            **seat,
            "result": result["id"],
            "time": datetime.fromtimestamp(result["time"]),
            "seat": number + 1,
            "name": f"Bot ({seat['level']})" if seat["level"] else seat["name"],
            "won": number in result["winners"],
            "score": result["scores"][number] if result["scores"] else None,
        }
        for result in listed
        for number, seat in enumerate(result["seats"])
    )
    return _lines(RESULTS, rows)


def heading(columns: Sequence[str], language: str | None) -> str:
    """The JSON's keys, or a language's words."""
    titles = {name: SHARED[f"sheet.{name}"].of(language) if language else name for name in columns}
    return MARK + _lines(columns, [titles])


def _lines(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_cell(name, row[name]) for name in columns] for row in rows)
    return text.getvalue()


def _cell(column: str, value: object) -> object:
    match value:
        case bool():
            return int(value)
        case float():
            return f"{value:g}".replace(".", ",")
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}"
        case str() if column == "name" and _NOT_TEXT.match(value):
            return f"'{value}"
    return value
