"""Games that the engine plays against itself, to give training its positions and their targets."""

import numpy as np
from numpy.typing import NDArray

from truhla.engines.dense import Floats
from truhla.engines.jit import kernel
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.draws import UNLIMITED, advance_counts, is_drawn
from truhla.games.draughts.engine.endgames import exact_score, is_known
from truhla.games.draughts.engine.evaluation import expected
from truhla.games.draughts.engine.moves import can_capture, play
from truhla.games.draughts.engine.probes import list_moves
from truhla.games.draughts.engine.search import deepen, score_move
from truhla.games.draughts.engine.table import DECIDED, MOST_DEPTH, key_of
from truhla.games.draughts.engine.workspace import PAST, Workspace

#: A position, and the share of the points that its side to move can expect.
SAMPLE = np.dtype([("own", "i8"), ("enemy", "i8"), ("kings", "i8"), ("target", "f4")])
Samples = NDArray[np.void]

LONGEST_GAME = 250
OPENING_PLIES = 8
EXPLORATION = 0.03
#: An exploring move may lose this many points, and one in ten may lose anything.
TOLERANCE = 45
#: How much of a position's target comes from the rest of the game, and not from its own search.
HINDSIGHT = 0.88
#: A game that stays this uneven has no more to teach.
HOPELESS = 600
#: Nor has one that is this level after so many plies of kings alone.
LEVEL, IDLE_PLIES = 20, 8


def _think(space: Workspace, position: Position, nodes: int) -> int:
    """Deepen until so many nodes are spent. That goes deepest in the endings of men, which need it most."""
    space.age += 1
    space.nodes = score = depth = 0
    while space.nodes < nodes and depth < MOST_DEPTH and abs(score) < DECIDED:
        depth += 1
        score = deepen(space, position, depth, score)
    return score


def _is_over(space: Workspace, score: int, earlier: float) -> bool:
    idle = space.king_plies[0] >= IDLE_PLIES and max(abs(score), abs(earlier)) < LEVEL
    return idle or abs(score) > (HOPELESS if abs(earlier) > HOPELESS else DECIDED)


def _explore(space: Workspace, position: Position, best: int, score: int) -> int:
    move: int = space.moves[np.random.randint(list_moves(space, position))]
    return (
        move if np.random.random() < 0.1 or score_move(space, position, move, 2) > score - TOLERANCE else best
    )


def _make_root(space: Workspace, position: Position, move: int) -> Position:
    """Play a move, and shift the counts so that the new position is at ply 0."""
    child = play(space, position, move)
    advance_counts(space, position, move, child, 0)
    space.king_plies[0], space.plies_left[0] = space.king_plies[1], space.plies_left[1]
    space.keys[PAST] = key_of(position)
    for index in range(PAST):
        space.keys[index] = space.keys[index + 1]
    return child


def _play_game(
    space: Workspace, position: Position, nodes: int, game: Samples, hindsights: Floats
) -> tuple[int, float]:
    """Note each position with its score. Returns the plies, and the points of the side then to move."""
    space.king_plies[0], space.plies_left[0], score = 0, UNLIMITED, 0
    for ply in range(LONGEST_GAME):
        if is_drawn(space, key_of(position), 0):
            return ply, 0.5
        if is_known(space, position):
            return ply, expected(exact_score(space, position, 0, 0, UNLIMITED))
        if list_moves(space, position) == 1:
            move, hindsights[ply] = space.moves[0], 1.0
        else:
            earlier, score = score, _think(space, position, nodes)
            if _is_over(space, score, earlier):
                return ply, expected(score) if abs(score) > HOPELESS else 0.5
            move = best = space.best_move
            if ply < OPENING_PLIES or np.random.random() < EXPLORATION:
                move = _explore(space, position, best, score)
            hindsights[ply] = HINDSIGHT if move == best else 0.0
        sample = game[ply]
        sample["own"], sample["enemy"], sample["kings"] = position
        sample["target"] = expected(score)
        position = _make_root(space, position, move)
    return LONGEST_GAME, 0.5


@kernel
def self_play(space: Workspace, start: Position, nodes: int, seed: int, samples: Samples) -> int:
    """Fill `samples` with the quiet positions of whole games, and return how many were written."""
    np.random.seed(seed)
    hindsights, written = np.zeros(LONGEST_GAME, np.float32), 0
    while written + LONGEST_GAME <= len(samples):
        game = samples[written:]
        plies, outcome = _play_game(space, start, nodes, game, hindsights)
        for ply in range(plies - 1, -1, -1):
            outcome = hindsights[ply] * (1 - outcome) + (1 - hindsights[ply]) * game[ply]["target"]
            game[ply]["target"] = outcome
        for sample in game[:plies]:
            if not can_capture(space, (sample["own"], sample["enemy"], sample["kings"])):
                samples[written] = sample
                written += 1
    return written
