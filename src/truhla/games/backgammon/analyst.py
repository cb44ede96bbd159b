"""Backgammon on the study board: plays by their equity, the cube's verdict, and rollouts."""

from collections.abc import Sequence

from truhla.bots.analysis import Candidate, CubeVerdict, Findings, Odds, Pulse, Rollout, Wish
from truhla.core.errors import OptionError
from truhla.games.backgammon.bots.analysis import stakes_of
from truhla.games.backgammon.bots.weighing import Cube, Sieve, opposite, weigh_cube, weigh_plays
from truhla.games.backgammon.engine.shape import WIN
from truhla.games.backgammon.plays import spell
from truhla.games.backgammon.rules import BackgammonState

#: By effort.
PLIES = (1, 2, 2, 3)
#: So many plays are looked at a ply less deeply for each that is shown.
WIDTHS = (2, 1, 2, 1)
MOST_AT_THREE_PLIES = 5


def analyse(state: BackgammonState, wish: Wish) -> Findings:
    if state.phase == "opening":
        return Findings((0.5, 0.5))
    plies, cube = PLIES[wish.effort] if wish.compiled else 0, None
    if state.phase == "play":
        plies = min(plies, 2) if wish.candidates > MOST_AT_THREE_PLIES else plies
        candidates = _plays(state, plies, wish)
        win = candidates[0]["chances"]
    else:
        weighed = weigh_cube(state, plies, wish.compiled)
        candidates, win = _cube_actions(state, weighed), weighed.outputs[WIN]
        cube = _verdict(state, weighed)
    return Findings(
        (1 - win, win) if state.turn else (win, 1 - win), candidates, plies, not wish.compiled, cube
    )


def roll_out(
    state: BackgammonState, actions: Sequence[str], games: int, sums: Sequence[Sequence[float]], pulse: Pulse
) -> Rollout:
    """The plays that are named or, before the roll, the cube."""
    from truhla.games.backgammon.bots import rollouts  # loads Numba

    stakes, boards = (
        stakes_of(state),
        {spell(play): board for board, play in state.plays().items()} if state.dice else {},
    )
    if state.phase == "play":
        starts = [rollouts.after_play(stakes, boards[action]) for action in actions]
    else:
        starts = rollouts.before_roll(stakes, state.board, may_double=not state.why_not_double())
    if not starts or (games and [len(row) for row in sums] != [rollouts.SUMS] * len(starts)):
        raise OptionError("a rollout needs the same plays in every round", code="no_rollout")
    tallies = rollouts.one_round(state.game.entry == "one", stakes, starts, games, sums, pulse)
    games = tallies[0].games
    rollout = Rollout(
        games=games,
        most=rollouts.MOST_GAMES,
        done=games >= rollouts.MOST_GAMES,
        candidates=[],
        sums=[each.sums for each in tallies],
    )
    if state.phase == "play":
        for action, each in sorted(zip(actions, tallies, strict=True), key=lambda pair: -pair[1].equity):
            candidate = _candidate(state, action, each.equity, each.outputs)
            rollout["candidates"].append(candidate | {"error": round(each.error, 4)})
        return rollout
    held, *taken = tallies
    cube, error = Cube(held.equity, taken[0].equity if taken else None, held.outputs), tallies[-1].error
    rollout["candidates"] = [each | {"error": round(error, 4)} for each in _cube_actions(state, cube)]
    if verdict := _verdict(state, cube):
        rollout["cube"] = verdict | {"error": round(error, 4)}
    return rollout


def _plays(state: BackgammonState, plies: int, wish: Wish) -> list[Candidate]:
    plays, shown = state.plays(), wish.candidates
    including = next((board for board, play in plays.items() if spell(play) == wish.including), None)
    last = Sieve(max(shown, 2), max(shown, 4) * WIDTHS[wish.effort], 0.1)
    sieves = [*[Sieve(last.most, 2 * last.most, 0.16)] * (plies - 1), last][:plies]
    found = weigh_plays(state, sieves, including, wish.compiled, wish.pulse)
    return [
        _candidate(state, spell(plays[board]), each.equity, each.outputs)
        for place, (board, each) in enumerate(found.items())
        if place < shown or board == including
    ]


def _cube_actions(state: BackgammonState, cube: Cube) -> list[Candidate]:
    outputs = cube.outputs if state.actors == (state.turn,) else opposite(cube.outputs)
    equities = {"roll": cube.no_double, "double": cube.double, "take": -(cube.take or 0), "drop": -1}
    equities |= {"decline": -cube.best, "accept": state.offer}
    actions = sorted(state.actions(state.actors[0]), key=lambda action: -equities[action])
    return [_candidate(state, action, equities[action], outputs) for action in actions]


def _verdict(state: BackgammonState, cube: Cube) -> CubeVerdict | None:
    if cube.take is None or state.phase not in ("roll", "doubled"):
        return None
    doubles, takes = cube.double > cube.no_double, cube.take < 1
    return {
        "seat": state.turn,
        "no_double": round(cube.no_double, 4),
        "take": round(cube.take, 4),
        "drop": 1.0,
        "verdict": ("double_take" if takes else "double_drop")
        if doubles
        else "no_double"
        if takes
        else "too_good",
        "redouble": state.owner is not None,
        "odds": _odds(cube.outputs),
    }


def _candidate(state: BackgammonState, action: str, equity: float, outputs: Sequence[float]) -> Candidate:
    odds, line = _odds(outputs), [f"{state.actors[0]} {action}"]
    return {"action": action, "chances": odds["win"], "line": line, "equity": round(equity, 4), "odds": odds}


def _odds(outputs: Sequence[float]) -> Odds:
    win, gammon, backgammon, lost, lost_thrice = (round(min(max(float(each), 0), 1), 4) for each in outputs)
    return Odds(win=win, gammon=gammon, backgammon=backgammon, lose_gammon=lost, lose_backgammon=lost_thrice)
