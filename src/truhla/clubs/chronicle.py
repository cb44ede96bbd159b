"""The club's results, numbered as they came. Whatever writes one keeps the standings and ratings in step."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import islice

from truhla.clubs import ratings, standings
from truhla.clubs.club import Club
from truhla.clubs.draft import LAST
from truhla.clubs.ratings import OVERALL, Contest
from truhla.clubs.shapes import Chronicle, ClubResult, Occupant
from truhla.clubs.stored import Result
from truhla.tables.errors import Refusal

MOST_LISTED = 200


def members_of(result: Result) -> list[str]:
    return [seat["member"] for seat in result["seats"] if seat["member"]]


def find(club: Club, result_id: int) -> Result:
    """A copy, which may be changed and given to `revise`."""
    result: Result | None = club.get("result", result_id) if 0 < result_id <= LAST else None
    if result is None:
        raise Refusal(404, "no_result", "The club has no such result")
    return deepcopy(result)


def add(club: Club, result: Result) -> None:
    """The result is given its id."""
    result["id"] = club.next_number("result")
    club.put(f"results of {result['game']}", result["game"], result["id"])
    if contest := _enter(club, result):
        for scope in (OVERALL, result["game"]):
            ratings.rate(club, scope, result["id"], contest)


def revise(club: Club, results: Iterable[Result]) -> None:
    """Put results in the place of those with their ids."""
    changed: defaultdict[str, dict[int, Contest | None]] = defaultdict(dict)
    for result in results:
        old: Result = club.get("result", result["id"])
        if before := _contest(old):
            standings.tally(club, old["game"], old["evening"], before, -1)
        for member in members_of(old):
            club.put(f"results by {member}", None, old["id"])
        if (after := _enter(club, result)) != before:
            changed[OVERALL][result["id"]] = changed[result["game"]][result["id"]] = after
    for scope, contests in changed.items():
        ratings.revise(club, scope, contests)


def reassign(club: Club, member_id: str, into: str) -> None:
    results = [find(club, result_id) for result_id in club.newest(f"results by {member_id}")]
    for result in results:
        if into in members_of(result):
            result["unrated"].append("twice")
        for seat in result["seats"]:
            seat["member"] = into if seat["member"] == member_id else seat["member"]
    revise(club, results)


def page(
    club: Club, game: str | None = None, member: str | None = None, before: int = LAST, count: int = 50
) -> Chronicle:
    """The newest results, of one game or one member if these are given."""
    count = min(count, MOST_LISTED)
    found = [club.get("result", each) for each in islice(_ids(club, game, member, before), count + 1)]
    return {"results": shown(club, found[:count]), "more": len(found) > count}


def shown(club: Club, results: Sequence[Result]) -> list[ClubResult]:
    kept = club.shelf.kept([result["table"] for result in results if result["table"]])
    return [
        {
            "id": result["id"],
            "time": result["time"],
            "game": result["game"],
            "rules": result["rules"],
            "options": result["options"],
            "seats": [Occupant(**seat, name=club.name_of(seat["member"])) for seat in result["seats"]],
            "winners": result["winners"],
            "scores": result["scores"],
            "reason": result["reason"],
            "rated": not (result["unrated"] or result["struck"]),
            "unrated": result["unrated"],
            "struck": result["struck"],
            "table": club.rights.table_id(table) if (table := result["table"]) and table in kept else None,
            "entered_by": club.known_as.get(result["entered_by"] or "", result["entered_by"]),
            "tournament": result["pairing"][0] if result["pairing"] else None,
        }
        for result in results
    ]


def _ids(club: Club, game: str | None, member: str | None, before: int) -> Iterator[int]:
    if not (game or member):
        yield from range(min(before - 1, (club.get("numbers") or {}).get("result", 0)), 0, -1)
        return
    index = f"results by {member}" if member else f"results of {game}"
    while games := club.newest(index, last=before - 1, count=MOST_LISTED + 1):
        yield from (result_id for result_id, played in games.items() if not game or game == played)
        before = min(games)


def _enter(club: Club, result: Result) -> Contest | None:
    club.put("result", result, result["id"])
    for member in members_of(result):
        club.put(f"results by {member}", result["game"], result["id"])
    if contest := _contest(result):
        standings.tally(club, result["game"], result["evening"], contest, +1)
    return contest


def _contest(result: Result) -> Contest | None:
    """What the standings take from a result, if it counts."""
    if result["unrated"] or result["struck"]:
        return None
    members = members_of(result)
    return {
        "time": result["time"],
        "sides": [[members[seat] for seat in team] for team in result["teams"]],
        "won": [team[0] in result["winners"] for team in result["teams"]],
    }
