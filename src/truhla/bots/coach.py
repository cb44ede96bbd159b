"""The coach: a hint during a game, and a review after it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Any, Protocol, runtime_checkable

from truhla.bots import can_compile, compiles, create, levels
from truhla.bots.verdicts import Audit, Verdict, annotations, chart, costliest
from truhla.core.errors import OptionError, TruhlaError
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.parts import Part
from truhla.core.state import CHANCE, Json, State
from truhla.records import split_step, states
from truhla.registry import game_class, game_classes

__all__ = ["can_review", "hint", "review"]


@runtime_checkable
class Judge(Protocol):
    def judge(self, observation: Observation, random: Random) -> dict[str, float]:
        """The seat's winning chances after each legal action, by what it knows."""

    def outlook(self, state: State) -> tuple[float, ...]:
        """Each seat's winning chances in an unfinished state."""


@runtime_checkable
class Auditor(Protocol):
    def audit(self, observation: Observation, played: str, random: Random) -> Audit:
        """Asked in place of `judge`, of a judge that has more to say."""


@runtime_checkable
class Summing(Protocol):
    def sum_up(self, verdicts: Sequence[Verdict], history: Sequence[State]) -> Json:
        """Further keys for the review. `history[verdict.step]` is the state before each decision."""


@runtime_checkable
class Throwing(Protocol):
    def outlooks(self, state: Any) -> Mapping[str, Sequence[float]] | None:
        """The outlook after each outcome of a throw, where that is quicker to find for all at once."""


@runtime_checkable
class Pricing(Protocol):
    def counts_points(self, game: Game) -> bool:
        """Whether the judge also charges for points thrown away, which the winning chances do not show."""


JUDGE: Part[Judge] = Part("judge", Judge)


def can_review(game_id: str) -> bool:
    return _can_judge(game_class(game_id))


def _can_judge(game: type[Game]) -> bool:
    """A judge needs what the game's expert needs."""
    return game.reviewed and (can_compile() or not compiles(game, "expert"))


def hint(observation: Observation, seed: int | None = None, level: str | None = None) -> str:
    """What a bot would do in the observing seat at its best: by default the strongest that can run here."""
    if not observation.actions:
        raise TruhlaError("there is nothing to hint at: it is not this seat's turn")
    level = level or ("random", *levels(observation.game))[-1]
    return create(observation.game, level, observation.seat, seed).suggest(observation)


def review(record: Mapping[str, Any], progress: Callable[[int, int], None] | None = None) -> Json:
    """The winning chances over time, the costliest moves with their reasons, and each seat's skill and luck.

    A `step` is the number of steps taken before that moment. The same record gives the same review.
    """
    history = list(states(record))
    game = history[0].game
    judge = _judge_of(game)
    seen: list[list[Json]] = [[] for _ in range(game.players)]
    line: dict[int, Sequence[float]] = {}
    verdicts, throws = [], []
    for step, (state, following) in enumerate(pairwise(history)):
        seat, action = split_step(following.last)
        if seat != CHANCE:
            line[step] = _chances(state, judge)
            if action in state.actions(seat) and len(state.actions(seat)) > 1:
                audit = _audit(judge, Observation.of(state, seat, seen[seat]), action, Random(step))
                verdicts.append(Verdict(step, seat, action, audit, len(seen[seat])))
        elif not game.hidden:
            throws.append(_luck(state, action, judge))
        for each, events in enumerate(seen):
            events.extend(following.events(each))
        if progress:
            progress(step + 1, len(history) - 1)
    by_seat = [[each for each in verdicts if each.seat == seat] for seat in range(game.players)]
    marked = sorted((each for own in by_seat for each in costliest(own)), key=lambda each: each.step)
    measure = _measure(game, judge)
    found: Json = {
        "chances": chart(line, _chances(history[-1], judge), history, marked if measure == "chances" else ()),
        "measure": measure,
        "marks": [each.as_mark(history[each.step], seen[each.seat]) for each in marked],
        "seats": [
            {
                "lost": round(sum(verdict.cost for verdict in own), 4),
                "luck": round(sum(throw[seat] for throw in throws), 4) if throws else None,
                "decisions": len(own),
            }
            for seat, own in enumerate(by_seat)
        ],
        **annotations(verdicts),
    }
    return found | judge.sum_up(verdicts, history) if isinstance(judge, Summing) else found


def _audit(judge: Judge, observation: Observation, played: str, random: Random) -> Audit:
    if isinstance(judge, Auditor):
        return judge.audit(observation, played, random)
    return Audit(judge.judge(observation, random))


def _measure(game: Game, judge: Judge) -> str:
    """What tells the marks' costs from the line of chances. With "chances" nothing does."""
    if game.hidden:
        return "knowledge"
    return "points" if isinstance(judge, Pricing) and judge.counts_points(game) else "chances"


def _judge_of(game: Game) -> Judge:
    if game.reviewed and not _can_judge(type(game)):
        raise OptionError(f"the review of {game.id} needs Numba, which is not installed")
    if judge := game.reviewed and JUDGE.of(type(game)):
        return judge
    able = ", ".join(each.id for each in game_classes() if each.reviewed)
    raise OptionError(f"{game.id} has no review; these have: {able}")


def _chances(state: State, judge: Judge) -> tuple[float, ...]:
    if state.result is None:
        return judge.outlook(state)
    winners = state.result.winners
    shared = 1 / len(state.game.teams)
    return tuple(float(seat in winners) if winners else shared for seat in range(state.game.players))


def _luck(state: State, thrown: str, judge: Judge) -> list[float]:
    """For each seat, how much better the throw was than the average throw."""
    weights = dict(state.chances())
    after = (isinstance(judge, Throwing) and judge.outlooks(state)) or {
        outcome: _chances(state.apply(CHANCE, outcome), judge) for outcome in weights
    }
    total = sum(weights.values())
    return [
        float(chance - sum(after[outcome][seat] * weight for outcome, weight in weights.items()) / total)
        for seat, chance in enumerate(after[thrown])
    ]
