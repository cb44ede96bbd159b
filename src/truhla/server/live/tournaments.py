"""The organiser's requests that reach both a tournament and its tables."""

from collections.abc import Iterable, Sequence

from truhla.clubs import results, rounds, tournaments
from truhla.clubs.club import Asker, Club
from truhla.clubs.field import Field
from truhla.clubs.shapes import RoundShown
from truhla.server.errors import Refusal, log
from truhla.server.services import Services
from truhla.server.workers.process import WorkerFault
from truhla.tables import moves

PAIRING_SECONDS = 60


async def start_round(services: Services, asker: Asker, number: int, wanted: int | None) -> RoundShown:
    """Of two requests for the same next round, the second gets the first's."""
    found = await services.clubs.perform(asker, rounds.next_field, number, wanted)
    while isinstance(found, Field):
        try:
            draw = await services.clerks.run("draw", found, seconds=PAIRING_SECONDS, client=asker.address)
        except WorkerFault as fault:
            log.warning("a round was not paired: %s", fault)
            raise Refusal(503, "try_again", "The round could not be paired: try again") from None
        found = await services.clubs.perform(asker, rounds.start, number, found.played + 1, found, draw)
    return found


async def ring_bell(services: Services, asker: Asker, number: int, round_number: int) -> None:
    waiting = await services.clubs.perform(asker, rounds.undecided, number, round_number)
    await _end(services, waiting.values())


async def award(
    services: Services, asker: Asker, place: tuple[int, int, int], winners: Sequence[str], forfeit: bool
) -> None:
    def decide(club: Club) -> str | None:
        results.award(club, *place, winners, forfeit)
        return tournaments.pairing_at(club, place[0], place[1] - 1, place[2])["table"]

    await _end(services, [await services.clubs.perform(asker, decide)])


async def move_to_wood(services: Services, asker: Asker, place: tuple[int, int, int]) -> None:
    if table_id := await services.clubs.perform(asker, rounds.move_to_wood, *place):
        await services.hall.delete(table_id)


async def delete(services: Services, asker: Asker, number: int) -> None:
    for table_id in await services.clubs.perform(asker, tournaments.delete, number):
        await services.hall.delete(table_id)


async def _end(services: Services, table_ids: Iterable[str | None]) -> None:
    for table_id in filter(None, table_ids):
        try:
            await (await services.hall.room(table_id)).perform(moves.ring_bell)
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise
