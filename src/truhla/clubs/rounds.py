"""Starting a tournament's round, and showing its rounds and standings.

Pairing is slow, so it happens between two requests to the club: `next_field` says whom to pair, and `start`
takes the draw if that is still so.
"""

from collections import Counter
from collections.abc import Collection

from truhla.clubs import scoring, seats, tournaments
from truhla.clubs.club import Club
from truhla.clubs.field import Draw, Field
from truhla.clubs.scoring import WIN
from truhla.clubs.shapes import PairingShown, Placing, RoundShown, TournamentShown
from truhla.clubs.stored import Pairing, Tournament
from truhla.tables.errors import Refusal
from truhla.tables.tokens import watch_id


def next_field(club: Club, number: int, wanted: int | None) -> Field | RoundShown:
    """A round that is asked for again is answered as it stands."""
    club.require_organiser()
    tournament = tournaments.find(club, number)
    played = len(tournament["rounds"])
    if wanted is not None and 0 < wanted <= played:
        return _round(club, tournament, wanted, _kept_tables(club, tournament))
    tournaments.require_running(club, number)
    if wanted not in (None, played + 1):
        raise Refusal(409, "wrong_round", f"The next round is number {played + 1}", next=played + 1)
    if scoring.round_is_open(tournament):
        raise Refusal(409, "round_unfinished", "Some games of this round have no result yet")
    contenders = scoring.active(tournament)
    tournaments.require_enough(tournament, len(contenders))
    return Field(
        tournament["system"],
        tuple(contenders),
        played,
        tournament["starters"] or len(contenders),
        tournaments.table_sizes(tournament),
        last=played + 1 >= tournaments.summary(club, number)["planned"],
    )


def start(club: Club, number: int, wanted: int | None, field: Field, draw: Draw) -> Field | RoundShown:
    """The round and its tables are one draft. If the field has changed meanwhile, that is the answer."""
    if (present := next_field(club, number, wanted)) != field:
        return present
    tournament = tournaments.find(club, number)
    pairings = [
        Pairing(
            sides=sides, table=None, wooden=tournament["wooden"], winners=None, forfeit=False, result=None
        )
        for sides in draw.tables
    ]
    if not tournament["wooden"]:
        seats.require_room(club, len(pairings))
        for pairing in pairings:
            pairing["table"] = seats.open_for(club, tournament, tournaments.seated(tournament, pairing))
    tournament["starters"] = field.starters
    tournament["rounds"].append({"pairings": pairings, "byes": draw.byes})
    tournaments.save(club, tournament)
    return _round(club, tournament, field.played + 1, club.opened)


def undecided(club: Club, number: int, round_number: int) -> dict[int, str]:
    """The tables that a round is waiting for, by the indices of their pairings."""
    club.require_organiser()
    pairings = enumerate(tournaments.round_at(club, number, round_number - 1)["pairings"])
    return {index: each["table"] for index, each in pairings if each["table"] and each["winners"] is None}


def move_to_wood(club: Club, number: int, round_number: int, index: int) -> str | None:
    """Returns the table that it had."""
    club.require_organiser()
    pairing = tournaments.pairing_at(club, number, round_number - 1, index)
    if pairing["winners"] is not None:
        raise Refusal(409, "pairing_decided", "That pairing has its result already")
    table, pairing["table"], pairing["wooden"] = pairing["table"], None, True
    tournaments.save(club, tournaments.find(club, number))
    return table


def shown(club: Club, number: int) -> TournamentShown:
    tournament = tournaments.find(club, number)
    kept = _kept_tables(club, tournament)
    return {
        **tournaments.summary(club, number),
        "players": tournament["players"],
        "rules": tournament["rules"],
        "options": tournament["options"],
        "settings": tournament["settings"],
        "wooden": tournament["wooden"],
        "rounds": [_round(club, tournament, at + 1, kept) for at in range(len(tournament["rounds"]))],
        "standings": _standings(club, tournament),
    }


def _kept_tables(club: Club, tournament: Tournament) -> Collection[str]:
    pairings = (pairing for each in tournament["rounds"] for pairing in each["pairings"])
    return club.shelf.kept([pairing["table"] for pairing in pairings if pairing["table"]])


def _round(club: Club, tournament: Tournament, number: int, kept: Collection[str]) -> RoundShown:
    stored = tournament["rounds"][number - 1]
    return {
        "round": number,
        "pairings": [_pairing(club, tournament, pairing, kept) for pairing in stored["pairings"]],
        "byes": [
            member for entrant in stored["byes"] for member in tournament["entrants"][entrant]["members"]
        ],
    }


def _pairing(club: Club, tournament: Tournament, pairing: Pairing, kept: Collection[str]) -> PairingShown:
    members, winners = tournaments.seated(tournament, pairing), pairing["winners"]
    table = pairing["table"] if pairing["table"] in kept else None
    points = [_points(share) for share in scoring.shares(pairing)] * (len(members) // len(pairing["sides"]))
    return {
        "members": members,
        "table": table and club.rights.table_id(table),
        "watch": table and watch_id(table),
        "wooden": pairing["wooden"],
        "winners": None if winners is None else [members[seat] for seat in winners],
        "points": None if winners is None else points,
        "forfeit": pairing["forfeit"],
        "result": pairing["result"],
    }


def _standings(club: Club, tournament: Tournament) -> list[Placing]:
    """Those who are equal in points and in the tie-break share a rank."""
    field = scoring.contenders(tournament)
    tiebreaks = scoring.tiebreaks(tournament, field)
    merits = [(each.points, tiebreak) for each, tiebreak in zip(field, tiebreaks, strict=True)]
    played = Counter(
        side for each in scoring.decided(tournament) if not each["forfeit"] for side in each["sides"]
    )
    ranking = sorted(merits, reverse=True)
    rows = [
        Placing(
            member=member,
            name=club.name_of(member),
            points=_points(merits[index][0]),
            rank=ranking.index(merits[index]) + 1,
            tiebreak=tiebreaks[index],
            played=played[index],
            partner=next((other for other in entrant["members"] if other != member), None),
            active=entrant["active"],
        )
        for index, entrant in enumerate(tournament["entrants"])
        for member in entrant["members"]
    ]
    return sorted(rows, key=lambda row: row["rank"])


def _points(twelfths: int) -> float:
    return round(twelfths / WIN, 2)
