"""The chronicle of the people who share this device. It is loaded when the first club is wanted."""

from collections.abc import AsyncIterable, Callable, Mapping
from functools import cache

from truhla.clubs import seats, sheets, standings
from truhla.clubs.club import Asker, Club
from truhla.clubs.shapes import Admission, ClubAccess, ClubView, Period
from truhla.core.state import Json
from truhla.live import exports
from truhla.live.clubs import Clubs
from truhla.live.lounge import Lounge, Visitor
from truhla.pocket.box import Box
from truhla.pocket.cupboard import Cupboard
from truhla.tables.opening import Wish
from truhla.tables.tokens import digest


@cache
def clubs_of(box: Box) -> Clubs:
    return Clubs(Cupboard(box.store, box.hall), box.hall, secret="")


@cache
def lounge_of(box: Box) -> Lounge:
    lounge = Lounge(clubs_of(box))
    clubs_of(box).on_change = box.on_club = lounge.stir
    return lounge


def asker_of(address: str, *held: str | None) -> Asker:
    """Whoever holds the device is every club's organiser."""
    return Asker(address, tuple(digest(token) for token in held if token), owner=True)


async def found(box: Box, name: str, table: str | None = None) -> ClubAccess:
    return await clubs_of(box).found(name, await box.hall.room(table) if table else None)


async def look(box: Box, club_id: str, token: str | None) -> ClubView:
    return await lounge_of(box).view(asker_of(club_id, token))


async def delete(box: Box, club_id: str) -> None:
    await clubs_of(box).delete(asker_of(club_id))


def open_table(club: Club, body: Json) -> Admission:
    return seats.open_table(club, Wish.of(body), body.get("key"))


def standings_sheet(
    club: Club, game: str | None = None, period: Period = "all", language: str | None = None
) -> Json:
    return {"text": sheets.standings(standings.standings(club, game, period), language)}


async def results_sheet(box: Box, club_id: str, language: str | None = None) -> Json:
    return await _joined(exports.results(clubs_of(box), asker_of(club_id), language))


async def records(box: Box, club_id: str) -> Json:
    return await _joined(exports.records(clubs_of(box), asker_of(club_id)))


async def _joined(pieces: AsyncIterable[str]) -> Json:
    return {"text": "".join([piece async for piece in pieces])}


class ClubChannel(Visitor):
    def __init__(self, box: Box, address: str, tell: Callable[[Mapping[str, object]], None]) -> None:
        super().__init__()
        self._lounge, self._address, self._tell = lounge_of(box), address, tell

    def send(self, message: Mapping[str, object]) -> None:
        self._tell(message)

    async def hear(self, message: Json) -> None:
        await self._lounge.enter(self, asker_of(self._address, *message.get("tokens", ())))

    def close(self) -> None:
        self._lounge.leave(self)
