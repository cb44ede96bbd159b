"""A judge's verdicts on a game's decisions: which to mark, and a line of chances that agrees with them."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from truhla.bots.reasons import compared, explain
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import ENDINGS, Json, State
from truhla.records import Branch

MARKS_PER_SEAT = 3
#: A smaller loss of winning chances is within the judges' own error.
LEAST_MARKED = 0.02
#: From these weights on, a mistake gets its glyph.
GLYPHS = ((0.2, "??"), (0.08, "?"), (0.04, "?!"))


class Audit(NamedTuple):
    #: The seat's winning chances after each action.
    chances: Mapping[str, float]
    #: What the judge keeps for its own summing up.
    figures: Mapping[str, Any] = MappingProxyType({})
    #: The engine's line as steps, from the better action on.
    line: Sequence[str] = ()
    #: How grave the error is, if the chances that it lost do not tell.
    weight: float | None = None


class Verdict(NamedTuple):
    step: int
    seat: int
    played: str
    audit: Audit
    #: How many events the seat had been shown by then.
    shown: int

    @property
    def better(self) -> str:
        return max(self.audit.chances, key=self.audit.chances.__getitem__)

    @property
    def best(self) -> float:
        return float(max(self.audit.chances.values()))

    @property
    def cost(self) -> float:
        return round(self.best - float(self.audit.chances[self.played]), 4)

    @property
    def weight(self) -> float:
        return self.cost if self.audit.weight is None else self.audit.weight

    def as_mark(self, state: State, events: Sequence[Json]) -> Json:
        """With the reasons, and what every action would have cost, for a second try."""
        observation, best = Observation.of(state, self.seat, events[: self.shown]), self.best
        played, better = compared(observation, self.played, self.better)
        return {
            "step": self.step,
            "seat": self.seat,
            "played": self.played,
            "better": self.better,
            "cost": self.cost,
            "line": list(self.audit.line),
            "reasons": {"played": explain(state.game, played), "better": explain(state.game, better)},
            "costs": {action: round(best - float(each), 4) for action, each in self.audit.chances.items()},
        }


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    worst = sorted(verdicts, key=lambda verdict: -verdict.weight)[:MARKS_PER_SEAT]
    return [verdict for verdict in worst if verdict.weight >= LEAST_MARKED]


def annotations(verdicts: Iterable[Verdict]) -> Json:
    """What a record gains from the review, in no language: glyphs, the chances lost, and the better lines."""
    notes, branches = list[Json](), list[Branch]()
    for verdict in verdicts:
        if glyph := next((glyph for least, glyph in GLYPHS if verdict.weight >= least), None):
            step, fall = verdict.step, f"{verdict.best:.0%} -> {verdict.best - verdict.cost:.0%}"
            notes += [{"step": step + 1, "glyph": glyph}, {"step": step + 1, "comment": fall}]
            line = list(verdict.audit.line) or [f"{verdict.seat} {verdict.better}"]
            branches.append(Branch(parent=None, step=step, steps=line, notes=[]))
    return {"notes": notes, "branches": branches}


def chart(
    line: Mapping[int, Sequence[float]],
    last: Sequence[float],
    history: Sequence[State],
    marked: Iterable[Verdict],
) -> list[Json]:
    """The chances by step. The line is a glance and a verdict a long look, so at a mark the verdict counts.

    The line then falls there by the mark's cost, before any throw or the table's own ending can lift it.
    """
    end, game, result = len(history) - 1, history[0].game, history[-1].result
    points, settled = dict(line) | ({} if result else {end: last}), set()
    for verdict in marked:
        step, seat = verdict.step, verdict.seat
        if step not in settled:
            points[step] = _shifted(game, points[step], seat, verdict.best)
        if step + 1 < end or not result or result.reason in ENDINGS:
            points[step + 1] = _shifted(game, points[step], seat, points[step][seat] - verdict.cost)
            settled.add(step + 1)
    moments = [*sorted(points.items()), *([(end, last)] if result else [])]
    return [
        {"step": step, "chances": [round(float(each), 4) for each in chances]} for step, chances in moments
    ]


def _shifted(game: Game, chances: Sequence[float], seat: int, wanted: float) -> list[float]:
    """The seat's side has the wanted chances, and the others share the rest as they did."""
    wanted, own = min(max(wanted, 0), 1), next(team for team in game.teams if seat in team)
    weights = [chance + 1e-9 for chance in chances]
    rest = sum(weights[team[0]] for team in game.teams if team != own)
    return [wanted if each in own else (1 - wanted) * weight / rest for each, weight in enumerate(weights)]
