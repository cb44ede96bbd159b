"""What the coach and the expert ask of the compiled engine."""

from math import inf
from random import Random

from truhla.bots.verdicts import Audit
from truhla.core.observation import Observation
from truhla.games.draughts.analyst import steps_of
from truhla.games.draughts.engine.engine import Engine, Limits, Thought
from truhla.games.draughts.engine.evaluation import expected
from truhla.games.draughts.rules import Draughts, DraughtsState
from truhla.games.draughts.survey import Surveyor

GLANCE = Limits(nodes=40_000)
JUDGING_NODES = 1_200_000
SMALL_TABLE = 16
SHOWN_PLIES = 7


def best_move(state: DraughtsState, seconds: float, nodes: int) -> str:
    return _action(
        state, Engine(state.game.options, endgames=True).think(state, Limits(seconds, nodes=nodes))
    )


def quick_move(state: DraughtsState, nodes: int) -> str:
    """Without the exact endgames, which would make a weak player a perfect one at the end."""
    return _action(
        state, Engine(state.game.options, table_bits=SMALL_TABLE).think(state, Limits(nodes=nodes))
    )


def _action(state: DraughtsState, thought: Thought) -> str:
    return next(action for action, move in state.moves.items() if move.effect == thought.line[0])


def scores_at(state: DraughtsState, depth: int) -> dict[str, int]:
    scores = Engine(state.game.options, table_bits=SMALL_TABLE).scores(state, depth=depth)
    return {action: scores[move.effect] for action, move in state.moves.items()}


def judge(observation: Observation, random: Random) -> dict[str, float]:
    """The seat's chances after each action. A draw counts as half a win."""
    return dict(audit(observation, "", random).chances)


def audit(observation: Observation, played: str, random: Random) -> Audit:
    assert isinstance(observation.game, Draughts)
    state = observation.game.sample(observation, random)
    if state.offering:
        return Audit({"accept": 0.5, "decline": outlook(state)[observation.seat]})
    found, _ = Surveyor(state.game.options, endgames=True).survey(state, JUDGING_NODES, inf, lambda: None)
    actions = {move.effect: action for action, move in state.moves.items()}
    return Audit(
        {actions[each.line[0]]: expected(each.score) for each in found},
        line=steps_of(state, found[0].line)[:SHOWN_PLIES],
    )


def outlook(state: DraughtsState) -> tuple[float, ...]:
    mover = expected(glance(state))
    return (1 - mover, mover) if state.turn else (mover, 1 - mover)


def warm_up() -> None:
    """The same kernels serve all options."""
    start = Draughts().start()
    glance(start)
    Engine(start.game.options).scores(start, depth=1)
    Engine(start.game.options).think(start.but(earlier=(start.pieces,)), Limits(depth=1))


def glance(state: DraughtsState) -> int:
    return Engine(state.game.options, table_bits=SMALL_TABLE, endgames=True).think(state, GLANCE).score
