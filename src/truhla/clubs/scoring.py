"""A tournament's points, tie-breaks and length, all worked out from its rounds."""

from collections.abc import Sequence
from itertools import permutations
from math import ceil, log2

from truhla.clubs.field import Contender
from truhla.clubs.shapes import TournamentStatus
from truhla.clubs.stored import Pairing, Tournament

#: A win, in units that two, three or four can share.
WIN = 12


def shares(pairing: Pairing) -> list[int]:
    """Each side's points. A table has one win to give: its winners share it, and in a draw all do."""
    sides = range(len(pairing["sides"]))
    if pairing["winners"] is None:
        return [0 for _ in sides]
    sharing = [side for side in sides if side in pairing["winners"]] or ([] if pairing["forfeit"] else sides)
    return [WIN // len(sharing) if side in sharing else 0 for side in sides]


def contenders(tournament: Tournament) -> list[Contender]:
    """Every entrant's tournament so far. A bye is a win in a Swiss, and nothing in a round robin."""
    field = [Contender(entrant) for entrant in range(len(tournament["entrants"]))]
    for_bye = WIN if tournament["system"] == "swiss" else 0
    for each in tournament["rounds"]:
        for pairing in each["pairings"]:
            for seat, (entrant, share) in enumerate(zip(pairing["sides"], shares(pairing), strict=True)):
                _, points, met, seats, byes = field[entrant]
                rivals = (side for side in pairing["sides"] if side != entrant)
                field[entrant] = Contender(entrant, points + share, (*met, *rivals), (*seats, seat), byes)
        for entrant in each["byes"]:
            before = field[entrant]
            field[entrant] = before._replace(points=before.points + for_bye, byes=before.byes + 1)
    return field


def active(tournament: Tournament) -> list[Contender]:
    return [each for each in contenders(tournament) if tournament["entrants"][each.entrant]["active"]]


def tiebreaks(tournament: Tournament, field: Sequence[Contender]) -> list[float]:
    """Buchholz adds up the opponents' points. Sonneborn-Berger weighs each by the result against them."""
    sums = [0] * len(field)
    for pairing in decided(tournament):
        for (entrant, share), (rival, _) in permutations(
            zip(pairing["sides"], shares(pairing), strict=True), 2
        ):
            sums[entrant] += field[rival].points * (WIN if tournament["system"] == "swiss" else share)
    return [round(each / WIN**2, 2) for each in sums]


def decided(tournament: Tournament) -> list[Pairing]:
    pairings = (pairing for each in tournament["rounds"] for pairing in each["pairings"])
    return [pairing for pairing in pairings if pairing["winners"] is not None]


def round_is_open(tournament: Tournament) -> bool:
    return any(
        pairing["winners"] is None for each in tournament["rounds"][-1:] for pairing in each["pairings"]
    )


def planned(tournament: Tournament, sides: int) -> int:
    """The number of rounds, with so many sides to a table. A round robin's follows who comes and goes."""
    played, length = len(tournament["rounds"]), tournament["length"]
    entered = tournament["starters"] or sum(entrant["active"] for entrant in tournament["entrants"])
    to_meet_all = max(1, ceil((entered - 1) / (sides - 1)))
    if tournament["ended"]:
        return played
    if tournament["system"] == "swiss":
        return length or min(to_meet_all, max(3, ceil(log2(max(entered, 2)))))
    if sides > 2:
        return length or to_meet_all
    field = active(tournament)
    present = {each.entrant for each in field}
    unmet = [len(present - {each.entrant, *each.met}) for each in field]
    needed = played + max([0, *unmet, ceil(sum(unmet) / 2 / max(1, len(field) // 2))])
    return min(needed, length or needed)


def status(tournament: Tournament, rounds: int) -> TournamentStatus:
    if tournament["ended"]:
        return "over"
    if not tournament["rounds"]:
        return "lobby"
    return "playing" if round_is_open(tournament) or len(tournament["rounds"]) < rounds else "over"
