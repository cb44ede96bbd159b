"""Draughts bots: those with short sight and an unsteady hand, and those with the compiled engine."""

from truhla.bots.base import Bot, variant
from truhla.core.observation import Observation
from truhla.games.draughts.lookahead import DECIDED, Lookahead
from truhla.games.draughts.rules import Draughts, DraughtsState

#: A draw is welcome when the game stands worse than this, or is level with this few pieces left.
WORSE, LEVEL, FEW_PIECES = -40, 25, 10


class Player(Bot):
    game: Draughts
    #: How many plies it looks ahead at most, forced captures aside.
    depth: int
    #: The spread of its misjudgements, where a man is 100.
    noise: float
    #: How often it moves without looking at the reply.
    haste = 0.0

    def act(self, observation: Observation) -> str:
        state = self.game.sample(observation, self.random)
        if state.offering:
            score = -self.glance(state)
            few = (state.pieces.white | state.pieces.black).bit_count() <= FEW_PIECES
            return "accept" if score < (LEVEL if few else WORSE) else "decline"
        return observation.actions[0] if len(observation.actions) == 1 else self.choose(state)

    def choose(self, state: DraughtsState) -> str:
        moves = state.moves
        if self.random.random() < self.haste:
            return max(moves, key=lambda action: len(moves[action].captured) + self.random.random())
        scores = Lookahead(state).scores(self.depth)
        return max(moves, key=lambda action: self.felt(scores[action]))

    def glance(self, state: DraughtsState) -> int:
        """The score of the side to move."""
        return max(Lookahead(state).scores(2).values())

    def felt(self, score: int) -> float:
        return score if abs(score) > DECIDED or self.advising else score + self.random.gauss(0, self.noise)


class Easy(Player):
    depth, noise, haste = 1, 70, 0.4


class Medium(Player):
    depth, noise, haste = 1, 35, 0.04


class Hard(Player):
    depth, noise = 6, 4


class Expert(Player):
    """The whole engine. Nodes limit it, so a seed repeats a game; only a slow machine meets the clock."""

    compiled = True
    seconds, nodes = 1.2, 8_000_000
    # For options that have no book, the first moves vary a little, or every game would open alike.
    depth, noise = 10, 3

    def choose(self, state: DraughtsState) -> str:
        from truhla.games.draughts import book, coaching  # loads Numba

        if known := book.moves_for(state):
            return self.random.choice(known)
        start = self.game.board.start
        moved = ((state.pieces.white ^ start.white) | (state.pieces.black ^ start.black)).bit_count()
        if moved >= 8 or book.serves(self.game):
            return self.search(state)
        scores = coaching.scores_at(state, self.depth)
        return max(scores, key=lambda action: self.felt(scores[action]))

    def search(self, state: DraughtsState) -> str:
        from truhla.games.draughts import coaching

        return coaching.best_move(state, self.seconds, self.nodes)

    def glance(self, state: DraughtsState) -> int:
        from truhla.games.draughts import coaching

        return coaching.glance(state)


class Hurried(Expert):
    """The engine with few nodes. Their number varies, so that no trap works twice."""

    def search(self, state: DraughtsState) -> str:
        from truhla.games.draughts import coaching

        return coaching.quick_move(state, round(self.nodes * self.random.uniform(0.7, 1.3)))


LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}
STEPS = (
    variant(Player, depth=1, noise=55, haste=0.22),
    Medium,
    variant(Player, depth=2, noise=55, haste=0.1),
    variant(Player, depth=2, noise=42, haste=0.04),
    variant(Player, depth=3, noise=50, haste=0.045),
    variant(Player, depth=3, noise=36),
    variant(Player, depth=4, noise=8),
    *(variant(Hurried, nodes=nodes) for nodes in (170, 420, 950, 2300, 6000)),
)
NEAREST = {"easy": 1, "medium": 2, "hard": 7, "expert": 12}
