"""A club's tables: opening one, and telling whose seats a token plays there.

A member's seat holds no real token. At each visit the club says which of the visitor's tokens stand for it,
so a new phone plays on at once, and a removed member does not.
"""

from collections.abc import Sequence
from datetime import date

from truhla.clubs import tournaments
from truhla.clubs.club import Club
from truhla.clubs.shapes import Admission
from truhla.clubs.stored import Tournament
from truhla.tables import tokens
from truhla.tables.entries import Opening, StoredSeat
from truhla.tables.errors import Refusal
from truhla.tables.opening import Wish, new_table
from truhla.tables.snapshots import Viewer
from truhla.tables.table import Table

MOST_TABLES = 300
#: Begins a kind of seat. With the member's id it is also the seat's token, which no digest can equal.
MEMBER = "member:"
#: Stands for a token that the club has ended.
ENDED = "ended"


def open_table(club: Club, wish: Wish, key: str | None = None) -> Admission:
    club.require_member()
    purpose = ("table", club.rights.members)
    if not (table_id := club.recall(purpose, key)):
        require_room(club, 1)
        table_id = _open(club, wish)
        club.remember(purpose, key, table_id)
    return {"id": table_id, "token": club.secret("opener", table_id)}


def open_for(club: Club, tournament: Tournament, members: Sequence[str]) -> str:
    seats = [MEMBER + member for member in members]
    wish = Wish(tournament["game"], None, tournament["rules"], tournament["options"], seats)
    table_id = _open(club, wish._replace(settings=dict(tournament["settings"])))
    club.opened[table_id]["tournament"] = tournament["id"]
    return table_id


def require_room(club: Club, tables: int) -> None:
    if len(club.shelf.uncounted()) + tables > MOST_TABLES:
        message = f"A club has up to {MOST_TABLES} unfinished tables: end or delete some"
        raise Refusal(409, "too_many_tables", message, most=MOST_TABLES)


def recognised(club: Club, table: Table, viewer: Viewer) -> Viewer:
    """The viewer, with each member's token replaced by that of the member's seat."""
    sent = viewer.sent or (viewer.token, *(viewer.tokens or ()))
    token, *others = (each and _at_table(club, table, each) for each in sent)
    return viewer._replace(
        token=token,
        tokens=None if viewer.tokens is None else tuple(each or "" for each in others),
        sent=sent,
        member=any(each in club.holders for each in sent),
        organiser=any(each in club.roster["organisers"] for each in sent),
    )


def _at_table(club: Club, table: Table, token: str) -> str:
    member, inherited = club.holders.get(token), club.roster["inherited"]
    for player in (seat.player for seat in table.seats):
        if player and player.token:
            for_member = player.token.startswith(MEMBER) or player.token in inherited
            if member and for_member and club.known_as.get(player.id) == member:
                return player.token
            if player.token == token and (for_member or player.id in club.roster["former"]):
                return ENDED
    return token


def _open(club: Club, wish: Wish) -> str:
    kinds = wish.seats or ()
    members = {seat: kind.removeprefix(MEMBER) for seat, kind in enumerate(kinds) if kind.startswith(MEMBER)}
    tournaments.require_members(club, list(members.values()))
    if members:
        wish = wish._replace(seats=["human" if seat in members else kind for seat, kind in enumerate(kinds)])
    table_id = tokens.new_id(club.random)
    opener = tokens.digest(club.secret("opener", table_id))
    opening: Opening = new_table(wish, opener, club.random, date.fromtimestamp(club.now))
    for seat, member_id in members.items():
        name, program = club.member(member_id)["name"], club.member(member_id)["program"]
        opening["seats"][seat] = StoredSeat(
            id=member_id, name=name, token=MEMBER + member_id, program=program
        )
    opening["club"] = club.key
    club.opened[table_id] = opening
    return table_id
