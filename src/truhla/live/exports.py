"""A club's whole chronicle as files, piece by piece."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress

from truhla.clubs import chronicle, sheets
from truhla.clubs.club import Asker
from truhla.clubs.draft import LAST
from truhla.clubs.shapes import ClubResult
from truhla.live.clubs import Clubs
from truhla.tables.errors import Refusal
from truhla.tables.snapshots import table_record


async def results(clubs: Clubs, asker: Asker, language: str | None) -> AsyncIterator[str]:
    yield sheets.heading(sheets.RESULTS, language)
    async for listed in _pages(clubs, asker):
        yield sheets.results(listed)


async def records(clubs: Clubs, asker: Asker) -> AsyncIterator[str]:
    """One a line, as `truhla replay` reads them."""
    async for listed in _pages(clubs, asker):
        for table_id in filter(None, (result["table"] for result in listed)):
            with suppress(Refusal):  # deleted just now, or damaged
                record = table_record((await clubs.hall.peek(table_id)).table)
                yield json.dumps(record, ensure_ascii=False) + "\n"


async def _pages(clubs: Clubs, asker: Asker) -> AsyncIterator[list[ClubResult]]:
    before = LAST
    while listed := (await clubs.perform(asker, chronicle.page, before=before, count=LAST))["results"]:
        yield listed
        before = listed[-1]["id"]
