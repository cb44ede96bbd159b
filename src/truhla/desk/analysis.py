"""The best actions in a record's position, and the verdict on one that somebody tries."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from truhla import records
from truhla.bots import can_compile
from truhla.bots.analysis import (
    ANALYST,
    Analyst,
    Candidate,
    CubeVerdict,
    Findings,
    Pulse,
    Roller,
    Rollout,
    Wish,
)
from truhla.core.errors import IllegalAction, OptionError, RecordError
from truhla.core.game import Game
from truhla.core.state import CHANCE, Json, State
from truhla.desk.board import states_to

MOST_EFFORT, USUAL_EFFORT, JUDGING_EFFORT = 3, 2, 1
MOST_CANDIDATES, USUAL_CANDIDATES, MOST_ROLLED_OUT = 10, 4, 4
#: Chances that count as a win, and those at which nothing is left to show.
WINNING, PLAIN_WIN = 0.8, 0.97
#: An action that loses no more than this, in chances or in equity, is as good as the best.
AS_GOOD = 0.02


class Analysis(TypedDict):
    #: Who acts. None at a throw and at the end.
    seat: int | None
    candidates: list[Candidate]
    #: By seat.
    chances: list[float]
    depth: int
    engine: Literal["full", "plain"]
    effort: int
    #: The effort to ask for next, while that may find more.
    deeper: int | None
    cube: NotRequired[CubeVerdict]


class Attempt(TypedDict):
    accepted: bool
    why: Literal["solution", "wins_too", "as_good", "worse"]
    played: str
    #: The seat's chances after its action.
    chances: float
    best: Candidate
    reply: str | None
    solved: bool


def analyse(
    record: Json,
    step: int | None = None,
    effort: int | None = None,
    count: int = USUAL_CANDIDATES,
    loading: bool = False,
    pulse: Pulse = lambda: None,
) -> Analysis:
    """While the compiled engine is `loading`, the plain one answers, and `deeper` is the same effort.

    >>> opening = {"game": "backgammon", "rules": "standard", "steps": ["* 3-1"]}
    >>> analyse(opening, loading=True)["candidates"][0]["action"]
    '8/5 6/5'
    """
    effort = USUAL_EFFORT if effort is None else min(max(effort, 0), MOST_EFFORT)
    state, compiled = states_to(record, step)[-1], can_compile() and not loading
    found = _findings(state, Wish(effort, min(max(count, 1), MOST_CANDIDATES), compiled, pulse))
    deeper = None if found.final or effort == MOST_EFFORT else effort + 1
    analysis: Analysis = {
        "seat": None if state.actors in ((), (CHANCE,)) else state.actors[0],
        "candidates": list(found.candidates[:count]),
        "chances": [round(float(each), 4) for each in found.chances],
        "depth": found.depth,
        "engine": "full" if compiled else "plain",
        "effort": effort,
        "deeper": effort if loading and not state.result else deeper,
    }
    if found.cube:
        analysis["cube"] = found.cube
    return analysis


def rolls_out(game: type[Game]) -> bool:
    return can_compile() and isinstance(ANALYST.of(game), Roller)


def roll_out(
    record: Json,
    step: int | None = None,
    actions: Sequence[str] = (),
    earlier: Json | None = None,
    pulse: Pulse = lambda: None,
) -> Rollout:
    """One more round of games from the position. `earlier` is the answer to the round before."""
    state = states_to(record, step)[-1]
    roller = analyst_of(state.game)
    if not (isinstance(roller, Roller) and can_compile()) or state.actors in ((), (CHANCE,)):
        raise OptionError("there is nothing to roll out here", code="no_rollout")
    spelled = list(dict.fromkeys(_legal(state, action) for action in actions[:MOST_ROLLED_OUT]))
    games, sums = (earlier["games"], earlier["sums"]) if earlier else (0, ())
    return roller.roll_out(state, spelled, games, sums, pulse)


def attempt(
    record: Json, action: str, step: int | None = None, loading: bool = False, pulse: Pulse = lambda: None
) -> Attempt:
    """The record's next steps are the solution. Any action that wins as well, or is as good, is accepted."""
    line = states_to(record, step)
    state, action = line[-1], _legal(line[-1], action)
    seat, solution = state.actors[0], [each.last for each in states_to(record)[len(line) :]]
    wish = Wish(JUDGING_EFFORT, 1, can_compile() and not loading, pulse, including=action)
    candidates = _findings(state, wish).candidates
    best, own = candidates[0], next(each for each in candidates if each["action"] == action)
    after = state.apply(seat, action)
    why: Literal["solution", "wins_too", "as_good", "worse"]
    if [after.last] == solution[:1]:
        why, following = "solution", solution[1:]
        solved = not any(each and each.startswith(f"{seat} ") for each in following)
    else:
        why, following = _verdict(own, best), [*own["line"][1:]]
        solved = why != "worse" and (bool(after.result) or _is_plain(own, state, seat))
    if not following and not solved and after.actors not in ((), (CHANCE,), (seat,)):
        following = [*_findings(after, wish._replace(including=None)).candidates[0]["line"]]
    reply = next(iter(following), None)
    return {
        "accepted": why != "worse",
        "why": why,
        "played": after.last or "",
        "chances": own["chances"],
        "best": best,
        "reply": None if reply is None or reply.startswith(f"{seat} ") else reply,
        "solved": solved,
    }


def analyst_of(game: Game) -> Analyst:
    if analyst := ANALYST.of(type(game)):
        return analyst
    raise OptionError(f"{game.id} has no analysis", code="no_analysis")


def _findings(state: State, wish: Wish) -> Findings:
    analyst, seats = analyst_of(state.game), range(state.game.players)
    if not state.result:
        return analyst.analyse(state, wish)
    winners = state.result.winners
    return Findings([float(seat in winners) if winners else 1 / len(seats) for seat in seats])


def _legal(state: State, action: str) -> str:
    """The standard spelling of one of the actions that are on offer."""
    seat = max(next(iter(state.actors), 0), 0)
    try:
        spelled = records.split_step(state.apply(seat, action).last)[1]
        if spelled not in state.actions(seat):
            raise IllegalAction("not_an_action", "Resigning and offers are not analysed")
    except IllegalAction as error:
        raise RecordError.like(error) from error
    return spelled


def _verdict(own: Candidate, best: Candidate) -> Literal["wins_too", "as_good", "worse"]:
    """Where gammons and the cube count, winning is not all."""
    if "equity" in own and "equity" in best:
        return "as_good" if best["equity"] - own["equity"] <= AS_GOOD else "worse"
    if own["chances"] >= (WINNING if best["chances"] < PLAIN_WIN else (WINNING + PLAIN_WIN) / 2):
        return "wins_too"
    return "as_good" if best["chances"] - own["chances"] <= AS_GOOD else "worse"


def _is_plain(own: Candidate, state: State, seat: int) -> bool:
    """The win needs no more finding: the seat is ahead already, and stays so after the reply."""
    later = list(records.onward(state, own["line"][:2]))[-1]
    return own["chances"] >= PLAIN_WIN and state.leaders() == later.leaders() == (seat,)
