"""Draughts on the study board: each move's score, with the line that follows it."""

import os
from collections.abc import Iterable
from math import tanh

from truhla.bots.analysis import Candidate, Findings, Wish, ranked
from truhla.games.draughts.lookahead import DECIDED, MAN, Lookahead
from truhla.games.draughts.rules import DraughtsState

#: By effort. On one thread, nodes make an analysis repeatable; only a slow machine meets the clock.
THREADS = (1, 1, 2, 4)
NODES, SECONDS = (120_000, 1_200_000, 5_000_000, 16_000_000), (0.2, 1.0, 2.0, 3.0)
#: Without the engine: the positions to look at for the move by effort, and for each step of its line.
PLAIN_EFFORTS, PLAIN_STEP = (2000, 12_000), 150
PLAIN_DEPTH, PLAIN_LINE, LONGEST_LINE = 12, 7, 14


def analyse(state: DraughtsState, wish: Wish) -> Findings:
    playing = state.but(offering=False)
    candidates, depth, final = (_searched if wish.compiled else _glanced)(playing, wish)
    own = candidates[0]["chances"]
    chances = (1 - own, own) if state.turn else (own, 1 - own)
    if state.offering:
        candidates = ranked(state, {"decline": chances[state.actors[0]], "accept": 0.5})
    return Findings(chances, candidates, depth, final)


def steps_of(state: DraughtsState, line: Iterable[object]) -> list[str]:
    """An engine's line as steps, as far as the game goes."""
    steps: list[str] = []
    for effect in line:
        move = next((move for move in state.moves.values() if move.effect == effect), None)
        if state.result or not move or len(steps) == LONGEST_LINE:
            break
        steps.append(move.step)
        state = state.after_move(move)
    return steps


def _searched(state: DraughtsState, wish: Wish) -> tuple[list[Candidate], int, bool]:
    from truhla.games.draughts.engine.evaluation import expected  # loads Numba
    from truhla.games.draughts.survey import Surveyor

    surveyor = Surveyor(
        state.game.options, endgames=True, threads=min(THREADS[wish.effort], os.cpu_count() or 1)
    )
    found, depth = surveyor.survey(state, NODES[wish.effort], SECONDS[wish.effort], wish.pulse)
    actions = {move.effect: action for action, move in state.moves.items()}
    candidates = []
    for place, each in enumerate(found):
        if place < wish.candidates or actions[each.line[0]] == wish.including:
            candidate = _candidate(steps_of(state, each.line), each.score, expected(each.score))
            if each.plies_to_end:
                candidate["ends_in"] = each.plies_to_end
            candidates.append(candidate)
    return candidates, depth, all("ends_in" in each for each in candidates)


def _glanced(state: DraughtsState, wish: Wish) -> tuple[list[Candidate], int, bool]:
    final = wish.effort >= len(PLAIN_EFFORTS) - 1
    lookahead = Lookahead(state, PLAIN_EFFORTS[-1 if final else wish.effort])
    scores = lookahead.scores(PLAIN_DEPTH)
    candidates = [
        _candidate(_plain_line(state, action), scores[action], (1 + tanh(scores[action] / MAN / 1.4)) / 2)
        for place, action in enumerate(sorted(scores, key=lambda action: -scores[action]))
        if place < wish.candidates or action == wish.including
    ]
    return candidates, lookahead.reached, final


def _plain_line(state: DraughtsState, action: str) -> list[str]:
    """The move, its reply, and the captures that follow."""
    line = [state := state.apply(state.turn, action)]
    while not state.result and len(line) < PLAIN_LINE:
        if len(line) > 1 and not next(iter(state.moves.values())).captured:
            break
        scores = Lookahead(state, PLAIN_STEP).scores(PLAIN_DEPTH)
        line.append(state := state.apply(state.turn, max(scores, key=scores.__getitem__)))
    return [each.last or "" for each in line]


def _candidate(line: list[str], score: int, chances: float) -> Candidate:
    men = score / MAN if abs(score) < DECIDED else 99 if score > 0 else -99
    return {"action": line[0].partition(" ")[2], "chances": round(chances, 4), "line": line, "score": men}
