"""Draughts bots: one engine, which the lower levels use with short sight and an unsteady hand."""

from random import Random

from truhla.bots.base import Bot
from truhla.core.observation import Observation
from truhla.games.draughts.engine.engine import Engine, Limits, chances
from truhla.games.draughts.engine.table import DECIDED
from truhla.games.draughts.rules import Draughts, DraughtsState

#: A draw is welcome when the game stands worse than this, or is level with this few pieces left.
WORSE, LEVEL, FEW_PIECES = -40, 25, 10
GLANCE = Limits(nodes=40_000)
JUDGING_NODES = 1_200_000
SMALL_TABLE = 16


class Player(Bot):
    game: Draughts
    #: How many plies it looks ahead, forced moves aside.
    depth: int
    #: The spread of its misjudgements, where a man is 100.
    noise: float
    #: How often it moves without looking at the reply.
    haste = 0.0

    def act(self, observation: Observation) -> str:
        state = self.game.sample(observation, self.random)
        if state.offering:
            score = -_glance(state)
            few = (state.pieces.white | state.pieces.black).bit_count() <= FEW_PIECES
            return "accept" if score < (LEVEL if few else WORSE) else "decline"
        return observation.actions[0] if len(observation.actions) == 1 else self.choose(state)

    def choose(self, state: DraughtsState) -> str:
        if self.random.random() < self.haste:
            return max(
                state.moves, key=lambda action: len(state.moves[action].captured) + self.random.random()
            )
        scores = Engine(self.game.options, table_bits=SMALL_TABLE).scores(state, depth=self.depth)
        return max(state.moves, key=lambda action: self.felt(scores[state.moves[action].effect]))

    def felt(self, score: int) -> float:
        return score if abs(score) > DECIDED else score + self.random.gauss(0, self.noise)


class Easy(Player):
    depth, noise, haste = 1, 70, 0.4


class Medium(Player):
    depth, noise, haste = 1, 35, 0.04


class Hard(Player):
    depth, noise = 4, 12


class Expert(Player):
    """The whole engine. Nodes limit it, so a seed repeats a game; only a slow machine meets the clock."""

    limits = Limits(seconds=1.2, nodes=8_000_000)
    # The first moves vary a little, or every game would open alike.
    depth, noise = 10, 3

    def choose(self, state: DraughtsState) -> str:
        start = self.game.board.start
        if ((state.pieces.white ^ start.white) | (state.pieces.black ^ start.black)).bit_count() < 8:
            return super().choose(state)
        best = Engine(self.game.options).think(state, self.limits).line[0]
        return next(action for action, move in state.moves.items() if move.effect == best)


LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}


def judge(observation: Observation, random: Random) -> dict[str, float]:
    """The seat's chances after each action. A draw counts as half a win."""
    assert isinstance(observation.game, Draughts)
    state = observation.game.sample(observation, random)
    if state.offering:
        return {"accept": 0.5, "decline": outlook(state)[observation.seat]}
    scores = Engine(state.game.options).scores(state, nodes=JUDGING_NODES)
    return {action: chances(scores[move.effect]) for action, move in state.moves.items()}


def outlook(state: DraughtsState) -> tuple[float, ...]:
    mover = chances(_glance(state))
    return (1 - mover, mover) if state.turn else (mover, 1 - mover)


def warm_up() -> None:
    """The same kernels serve all options."""
    start = Draughts().start()
    _glance(start)
    Engine(start.game.options).scores(start, depth=1)
    Engine(start.game.options).think(start.but(earlier=(start.pieces,)), Limits(depth=1))


def _glance(state: DraughtsState) -> int:
    return Engine(state.game.options, table_bits=SMALL_TABLE).think(state, GLANCE).score
