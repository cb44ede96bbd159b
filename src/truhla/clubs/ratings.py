"""Ratings, by openskill's Plackett-Luce model. Each game has its own, and `OVERALL` takes in all games.

Every rated result leaves a step that says what its players were rated before it. So a correction goes back
to that result and no further.
"""

from collections.abc import Mapping
from typing import TypedDict

from openskill.models import PlackettLuce

from truhla.clubs.draft import Draft

OVERALL = "*"
FIRST_RATING = 1000
#: Points of a shown rating for one unit of the model's skill.
SCALE = 40

_MODEL = PlackettLuce()


class Contest(TypedDict):
    time: float
    sides: list[list[str]]
    won: list[bool]


class Step(Contest):
    #: The mean and the deviation of each player's skill, or None for a newcomer.
    before: dict[str, list[float] | None]
    after: dict[str, int]


def current(club: Draft, scope: str) -> dict[str, int]:
    return {member: _shown(mean) for member, (mean, _) in (club.get(f"skills {scope}") or {}).items()}


def steps(club: Draft, scope: str, count: int) -> dict[int, Step]:
    """The latest, by the ids of their results, the oldest first."""
    return dict(reversed(club.newest(f"rated {scope}", count=count).items()))


def rate(club: Draft, scope: str, result_id: int, contest: Contest) -> None:
    """Take in the newest result."""
    skills, sides = club.edit(f"skills {scope}"), contest["sides"]
    before = {member: skills.get(member) for side in sides for member in side}
    teams = [[_MODEL.rating(*skills.get(member, ())) for member in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[float(not won) for won in contest["won"]])
    for side, team in zip(sides, rated, strict=True):
        skills.update({member: [each.mu, each.sigma] for member, each in zip(side, team, strict=True)})
    after = {member: _shown(skills[member][0]) for member in before}
    step = Step(time=contest["time"], sides=sides, won=contest["won"], before=before, after=after)
    club.put(f"rated {scope}", step, result_id)


def revise(club: Draft, scope: str, changed: Mapping[int, Contest | None]) -> None:
    """Rate again from the earliest changed result on. One that no longer counts is None."""
    skills = club.edit(f"skills {scope}")
    later: dict[int, Step] = club.newest(f"rated {scope}", first=min(changed))
    for step in later.values():
        for member, skill in step["before"].items():
            if skill:
                skills[member] = skill
            else:
                del skills[member]
    contests: dict[int, Contest | None] = {**later, **changed}
    for result_id in sorted(contests):
        if contest := contests[result_id]:
            rate(club, scope, result_id, contest)
        else:
            club.put(f"rated {scope}", None, result_id)


def _shown(mean: float) -> int:
    return round(FIRST_RATING + SCALE * (mean - _MODEL.mu))
