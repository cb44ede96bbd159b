"""The club's page, built up for one device from what that device may know."""

from collections.abc import Collection, Sequence

from truhla.clubs import tournaments
from truhla.clubs.club import Club, Rights
from truhla.clubs.shapes import ClubSeat, ClubTable, ClubView, MemberShown, OwnSeat
from truhla.tables.table import Table
from truhla.tables.tokens import watch_id


class Overview:
    """All of the page that is stored, read at one moment and shared by every device."""

    def __init__(self, club: Club) -> None:
        #: Its roster has been read, so it needs its shelf no more.
        self.club = club
        self.roster = club.roster
        self.tournaments = tournaments.listed(club)
        self.table_ids = [table_id for table_id, report in club.shelf.uncounted() if not report]
        self._members: list[MemberShown] = []
        self._tables: list[tuple[Table, ClubTable]] = []

    def furnish(self, tables: Sequence[tuple[Table, Collection[int]]], here: Collection[str]) -> None:
        """Add what is live: the tables, each with its seats that are online, and who has the page open."""
        self._tables = [(table, self._table(table, online)) for table, online in tables if not table.result]
        seated = {seat["member"] for _, shown in self._tables for seat in shown["seats"] if seat["online"]}
        self._members = [
            {
                "id": name,
                "name": each["name"],
                "program": each["program"],
                "here": name in here or name in seated,
            }
            for name, each in self.roster["members"].items()
        ]

    def view(self, rights: Rights) -> ClubView:
        link, own = self.roster["link"], rights.members
        return {
            "id": watch_id(link) if rights.watching else link,
            "key": self.club.key,
            "watch": watch_id(link),
            "name": self.roster["name"],
            "locked": self.roster["locked"],
            "watching": rights.watching,
            "version": self.club.version,
            "organiser": rights.organiser,
            "held": rights.held,
            "members": self._members,
            "claims": [
                {"id": name, "member": claim["member"], "digits": claim["digits"]}
                for name, claim in self.club.claims.items()
                if rights.organiser or claim["token"] in rights.tokens
            ],
            "tables": [
                {**shown, "id": table.id, "yours": _yours(table, shown["seats"], own)}
                if rights.inside
                else shown
                for table, shown in self._tables
            ],
            "tournaments": self.tournaments,
        }

    def _table(self, table: Table, online: Collection[int]) -> ClubTable:
        seats: list[ClubSeat] = []
        for number, seat in enumerate(table.seats):
            player = seat.player
            member = self.club.known_as.get(player.id) if player else None
            seats.append(
                {
                    "member": member,
                    "name": self.club.name_of(member) if member else player.name if player else None,
                    "bot": player.bot if player else None,
                    "level": seat.level,
                    "taken": player is not None,
                    "ready": bool(seat.bot or seat.ready),
                    "online": number in online,
                }
            )
        watch = watch_id(table.id)
        return {
            "id": watch,
            "watch": watch,
            "game": table.game.id,
            "rules": table.game.rules,
            "date": table.opening["date"],
            "status": table.status,
            "tournament": table.opening.get("tournament"),
            "seats": seats,
            "yours": [],
        }


def _yours(table: Table, seats: Sequence[ClubSeat], members: Collection[str]) -> list[OwnSeat]:
    return [
        {
            "member": member,
            "seat": number,
            "invited": table.status == "lobby" and not seat["ready"],
            "turn": table.status == "playing" and number in table.actors and not table.seats[number].bot,
        }
        for number, seat in enumerate(seats)
        if (member := seat["member"]) and member in members
    ]
