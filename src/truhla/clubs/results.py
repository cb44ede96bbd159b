"""How a result comes about: at a table, on the wooden board, or by the organiser's word."""

from collections.abc import Sequence

from truhla.clubs import chronicle, tournaments
from truhla.clubs.club import Club, evening_of
from truhla.clubs.shapes import ClubResult
from truhla.clubs.stored import Place, Result, Unrated
from truhla.core.game import Game
from truhla.registry import game_class
from truhla.tables.errors import Refusal
from truhla.tables.shapes import Report

ORGANISER = "organiser"


def count_finished(club: Club) -> None:
    """A report is marked as counted by the draft that holds its result, so it counts exactly once."""
    reports = [(table_id, report) for table_id, report in club.shelf.uncounted() if report]
    reports.reverse()  # the sort is stable, and the shelf lists the newest first
    for table_id, report in sorted(reports, key=lambda each: each[1]["time"] or 0):
        club.counted.append(table_id)
        _count(club, table_id, report)


def _count(club: Club, table_id: str, report: Report) -> None:
    place = tournaments.place_of(club, report["tournament"], table_id)
    if place and (awarded := tournaments.pairing_at(club, *place)["result"]):
        if report["started"]:
            chronicle.revise(club, [chronicle.find(club, awarded) | {"table": table_id}])
        return
    if not report["started"] and not (place and report["reason"] == "forfeit"):
        return
    seats = [
        Place(member=club.known_as.get(seat["player"] or ""), bot=seat["bot"], level=seat["level"])
        for seat in report["seats"]
    ]
    members, time = [seat["member"] for seat in seats if seat["member"]], report["time"] or club.now
    causes: dict[Unrated, bool] = {
        "bot": any(seat["level"] for seat in seats),
        "guest": any(not (seat["member"] or seat["level"]) for seat in seats),
        "forfeit": not report["started"],
        "alone": len(report["teams"]) < 2,
        "twice": len(set(members)) < len(members),
    }
    result = Result(
        id=0,
        time=time,
        evening=evening_of(time),
        game=report["game"],
        rules=report["rules"],
        options=report["options"],
        seats=seats,
        teams=report["teams"],
        winners=report["winners"],
        scores=report["scores"] if report["started"] else None,
        reason=report["reason"],
        unrated=[*filter(causes.get, causes), *report["helped"]],
        struck=False,
        table=table_id if report["started"] else None,
        entered_by=None,
        pairing=place,
    )
    chronicle.add(club, result)
    tournaments.follow(club, result)


def enter(
    club: Club,
    game: str,
    members: Sequence[str],
    winners: Sequence[str],
    rules: str | None = None,
    key: str | None = None,
) -> ClubResult:
    """A game that was played on the wooden board."""
    club.require_member()
    author = next((member for member in club.rights.members if member in members), ORGANISER)
    if author == ORGANISER and not club.rights.organiser:
        raise Refusal(403, "not_participant", "Only those who played, or the organiser, can enter a result")
    if not (result_id := club.recall(("result", author), key)):
        tournaments.require_members(club, members)
        result = _by_word(club, game_class(game)(len(members), rules), members, winners, author)
        chronicle.add(club, result)
        club.remember(("result", author), key, result_id := result["id"])
    return chronicle.shown(club, [club.get("result", result_id)])[0]


def strike(club: Club, result_id: int, struck: bool) -> ClubResult:
    """Strike a result out, or let it count again. Whoever entered it may take it back."""
    result = chronicle.find(club, result_id)
    club.require_organiser(or_member=club.known_as.get(result["entered_by"] or "") if struck else None)
    result["struck"] = struck
    chronicle.revise(club, [result])
    tournaments.follow(club, result)
    return chronicle.shown(club, [result])[0]


def award(
    club: Club, number: int, round_number: int, index: int, winners: Sequence[str], forfeit: bool = False
) -> Result:
    """Decide a tournament's pairing, or correct its result. A forfeit is no game played."""
    club.require_organiser()
    tournament, place = tournaments.find(club, number), [number, round_number - 1, index]
    pairing = tournaments.pairing_at(club, *place)
    members = tournaments.seated(tournament, pairing)
    result = _by_word(club, tournaments.game_of(tournament, len(members)), members, winners, ORGANISER)
    result["pairing"] = place
    result["reason"] = "forfeit" if forfeit else "wooden" if pairing["wooden"] else "awarded"
    result["unrated"] = ["forfeit"] if forfeit else []
    if not pairing["result"]:
        chronicle.add(club, result)
    else:
        given, result = result, chronicle.find(club, pairing["result"])
        if (result["winners"], "forfeit" in result["unrated"]) != (given["winners"], forfeit):
            helped = [cause for cause in result["unrated"] if cause != "forfeit"]
            result["winners"], result["unrated"] = given["winners"], [*helped, *given["unrated"]]
            result["reason"], result["scores"], result["entered_by"] = given["reason"], None, ORGANISER
        result["struck"] = False
        chronicle.revise(club, [result])
    tournaments.follow(club, result)
    return result


def _by_word(club: Club, game: Game, members: Sequence[str], winners: Sequence[str], author: str) -> Result:
    """Naming one of two partners names both."""
    won = [team for team in game.teams if any(members[seat] in winners for seat in team)]
    if not set(winners) <= set(members) or len(won) == len(game.teams) > 1:
        message = "The winners are some of those who played, but not every side. A draw has none"
        raise Refusal(422, "bad_winners", message)
    return Result(
        id=0,
        time=round(club.now, 3),
        evening=evening_of(club.now),
        game=game.id,
        rules=game.rules,
        options=dict(game.options),
        seats=[Place(member=member, bot=None, level=None) for member in members],
        teams=[list(team) for team in game.teams],
        winners=sorted(seat for team in won for seat in team),
        scores=None,
        reason="wooden",
        unrated=["alone"] if len(game.teams) < 2 else [],
        struck=False,
        table=None,
        entered_by=author,
        pairing=None,
    )
