"""Who stands where. The sums are kept up as results come and go, so reading them walks no chronicle."""

from itertools import permutations

from truhla.clubs import ratings
from truhla.clubs.club import Club, evening_of
from truhla.clubs.ratings import FIRST_RATING, OVERALL, Contest
from truhla.clubs.shapes import Opponents, Period, RatingChart, RatingSeries, Standing, Standings, Tally
from truhla.registry import game_class

WON, DRAWN, LOST = range(3)
#: A rating from fewer games than this says little.
SETTLED = 5
CHARTED = 300


def tally(club: Club, game: str, evening: str, contest: Contest, change: int) -> None:
    """Add a rated result to the sums, or with a change of -1 take it out again."""
    sides = list(zip(contest["sides"], contest["won"], strict=True))
    drawn = len(set(contest["won"])) == 1
    games = club.edit("games")
    games[game] = games.get(game, 0) + change
    for scope in (OVERALL, game):
        for period in _periods(evening).values():
            sums = club.edit(f"sums {scope} {period}")
            for side, won in sides:
                for member in side:
                    sums.setdefault(member, [0, 0, 0])[DRAWN if drawn else WON if won else LOST] += change
        for (side, won), (rivals, they_won) in permutations(sides, 2):
            if drawn or won or they_won:  # two who both lost to a third have settled nothing
                for member in side:
                    sums = club.edit(f"versus {scope} {member}")
                    for rival in rivals:
                        column = DRAWN if won == they_won else WON if won else LOST
                        sums.setdefault(rival, [0, 0, 0])[column] += change


def standings(club: Club, game: str | None = None, period: Period = "all") -> Standings:
    """All time goes by the rating, and an evening or a year by its wins. Who has not played comes last."""
    scope = _scope(club, game)
    rated, ever = ratings.current(club, scope), club.get(f"sums {scope} all") or {}
    sums = club.get(f"sums {scope} {_periods(evening_of(club.now))[period]}") or {}
    rows = [
        Standing(
            **_tally(club, member, sums.get(member, [0, 0, 0])),
            rating=rated.get(member, FIRST_RATING),
            provisional=sum(ever.get(member, ())) < SETTLED,
        )
        for member in club.roster["members"]
    ]

    def merit(row: Standing) -> tuple[float, ...]:
        wins = row["won"] + row["drawn"] / 2
        order = (row["rating"], wins) if period == "all" else (wins, -row["lost"], row["rating"])
        return row["played"] > 0, *order

    games = club.get("games") or {}
    played = sorted(filter(games.get, games), key=lambda each: -games[each])
    return {"rows": sorted(rows, key=merit, reverse=True), "games": played}


def opponents(club: Club, member_id: str, game: str | None = None) -> Opponents:
    club.member(member_id)
    sums = club.get(f"versus {_scope(club, game)} {member_id}") or {}
    rows = [_tally(club, rival, each) for rival, each in sums.items() if any(each) and club.name_of(rival)]
    return {"rows": sorted(rows, key=lambda row: -row["played"])}


def chart(club: Club, game: str | None = None) -> RatingChart:
    members = club.roster["members"].items()
    series = {name: RatingSeries(member=name, name=member["name"], points=[]) for name, member in members}
    for result_id, step in ratings.steps(club, _scope(club, game), CHARTED).items():
        for member in step["after"].keys() & series.keys():
            rating = step["after"][member]
            series[member]["points"].append({"result": result_id, "time": step["time"], "rating": rating})
    return {"series": [each for each in series.values() if each["points"]]}


def _scope(club: Club, game: str | None) -> str:
    """A game that has left the box keeps its standings."""
    if not game:
        return OVERALL
    return game if game in (club.get("games") or ()) else game_class(game).id


def _periods(evening: str) -> dict[Period, str]:
    return {"evening": evening, "year": evening[:4], "all": "all"}


def _tally(club: Club, member: str, sums: list[int]) -> Tally:
    won, drawn, lost = sums
    name = club.member(member)["name"]
    return {"member": member, "name": name, "played": sum(sums), "won": won, "drawn": drawn, "lost": lost}
