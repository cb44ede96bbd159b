"""A review in the players' own terms: the equity that each decision lost, and the error rate, PR."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import cast

from truhla.bots.verdicts import Audit, Verdict
from truhla.core.observation import Observation
from truhla.core.state import Json, State
from truhla.games.backgammon.bots.analysis import stakes_of
from truhla.games.backgammon.bots.coaching import chances_by, judge
from truhla.games.backgammon.bots.weighing import Sieve, weigh_cube, weigh_plays
from truhla.games.backgammon.plays import spell
from truhla.games.backgammon.rules import BackgammonState

#: The plays that get a first ply of look-ahead, and those that get a second.
SIEVES = (Sieve(2, 8, 0.12), Sieve(1, 4, 0.025))
#: As in GNU Backgammon, not doubling counts as a decision only where a double would lose less than this.
CLOSE = 0.16
#: A double that loses this much at one ply is not looked at more deeply, unless it was made.
FAR = CLOSE + 0.1
#: A smaller loss is counted, but not listed.
LEAST_LISTED = 0.02
#: PR is 500 times the equity lost by each decision.
PR = 500


def audit(observation: Observation, played: str, random: Random) -> Audit:
    state = cast(BackgammonState, observation.game.sample(observation, random))
    if state.phase == "resigning":
        return Audit(judge(observation, random))
    equities, counts = (_plays if state.phase == "play" else _cube)(state, played)
    lost, stakes = max(equities.values()) - equities[played], stakes_of(state)
    level = stakes.cash - stakes.point
    level = level if observation.seat == state.turn else -level
    values = {action: level + equity * stakes.point for action, equity in equities.items()}
    figures = {"kind": "checkers" if state.phase == "play" else "cube", "lost": lost, "counts": counts}
    return Audit(chances_by(values, state, observation.seat), figures, weight=lost / 2)


def sum_up(verdicts: Sequence[Verdict], history: Sequence[State]) -> Json:
    games = list(accumulate((len(state.just_told("game_end")) for state in history), initial=1))[1:]
    judged = [verdict for verdict in verdicts if verdict.audit.figures]
    by_game: list[list[Verdict]] = [[] for _ in range(games[max(len(history) - 2, 0)])]
    for verdict in judged:
        by_game[games[verdict.step] - 1].append(verdict)
    errors = [
        {
            **{name: getattr(verdict, name) for name in ("step", "seat", "played", "better")},
            "game": games[verdict.step],
            "kind": verdict.audit.figures["kind"],
            "lost": round(verdict.audit.figures["lost"], 4),
        }
        for verdict in judged
        if verdict.audit.figures["lost"] >= LEAST_LISTED
    ]
    return {"rates": _rates(judged), "rates_by_game": list(map(_rates, by_game)), "errors": errors}


def _plays(state: BackgammonState, played: str) -> tuple[dict[str, float], bool]:
    """A play that was sifted out early is never put above one that was looked at more deeply."""
    actions = {board: spell(play) for board, play in state.plays().items()}
    found = weigh_plays(state, SIEVES, next(board for board in actions if actions[board] == played))
    best = next(iter(found.values()))
    return {
        actions[board]: each.equity if each.plies == best.plies else min(each.equity, best.equity - 1e-4)
        for board, each in found.items()
    }, True


def _cube(state: BackgammonState, played: str) -> tuple[dict[str, float], bool]:
    cube = weigh_cube(state, 1)
    if played != "roll" or cube.no_double - cube.double < FAR:
        cube = weigh_cube(state, len(SIEVES))
    if state.phase == "doubled":
        return {"take": -(cube.double if cube.take is None else cube.take), "drop": -1.0}, True
    close = played == "double" or cube.best - cube.double < CLOSE
    return {"roll": cube.no_double, "double": cube.double}, close


def _rates(verdicts: Sequence[Verdict]) -> list[Json]:
    def rate(seat: int, *kinds: str) -> Json:
        own = [each.audit.figures for each in verdicts if each.seat == seat]
        own = [figures for figures in own if figures["kind"] in kinds]
        lost, decisions = sum(each["lost"] for each in own), sum(each["counts"] for each in own)
        return {"lost": round(lost, 4), "decisions": decisions, "pr": round(PR * lost / max(decisions, 1), 2)}

    return [
        {
            "checkers": rate(seat, "checkers"),
            "cube": rate(seat, "cube"),
            "overall": rate(seat, "checkers", "cube"),
        }
        for seat in range(2)
    ]
