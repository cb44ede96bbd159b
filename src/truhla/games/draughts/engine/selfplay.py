"""Games that the engine plays against itself, to give training its positions and their targets."""

import numpy as np
from numpy.typing import NDArray

from truhla.engines.jit import kernel
from truhla.games.draughts.engine.bits import Position
from truhla.games.draughts.engine.draws import UNLIMITED, advance_counts, is_drawn
from truhla.games.draughts.engine.evaluation import expected
from truhla.games.draughts.engine.moves import play
from truhla.games.draughts.engine.probes import list_moves
from truhla.games.draughts.engine.search import deepen, score_move
from truhla.games.draughts.engine.table import DECIDED, key_of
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


@kernel
def self_play(space: Workspace, start: Position, depth: int, seed: int, samples: Samples) -> int:
    """Fill `samples` with the quiet positions of whole games, and return how many were written."""
    np.random.seed(seed)
    positions = np.zeros((LONGEST_GAME, 3), np.int64)
    scores = np.zeros(LONGEST_GAME)
    quiet, explored = np.zeros(LONGEST_GAME, np.bool_), np.zeros(LONGEST_GAME, np.bool_)
    written = 0
    while written + LONGEST_GAME <= len(samples):
        position, plies, outcome = start, 0, 0.5
        space.king_plies[0], space.plies_left[0] = 0, UNLIMITED
        while plies < LONGEST_GAME and not is_drawn(space, key_of(position), 0):
            space.age += 1
            score = 0
            for reached in range(1, depth + 1):
                score = deepen(space, position, reached, score)
            if abs(score) > (HOPELESS if plies and abs(scores[plies - 1]) > HOPELESS else DECIDED):
                outcome = 1.0 if score > 0 else 0.0
                break
            move = best = space.best_move
            if plies < OPENING_PLIES or np.random.random() < EXPLORATION:
                move = _explore(space, position, best, score)
            positions[plies, 0], positions[plies, 1], positions[plies, 2] = position
            scores[plies], quiet[plies], explored[plies] = score, not move & position[1], move != best
            position = _make_root(space, position, move)
            plies += 1
        for ply in range(plies - 1, -1, -1):
            hindsight = 0.0 if explored[ply] else HINDSIGHT
            outcome = hindsight * (1 - outcome) + (1 - hindsight) * expected(scores[ply])
            if quiet[ply]:
                sample = samples[written]
                sample["own"], sample["enemy"] = positions[ply, 0], positions[ply, 1]
                sample["kings"], sample["target"] = positions[ply, 2], outcome
                written += 1
    return written
