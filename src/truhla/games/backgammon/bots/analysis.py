"""What each action is worth to the seat that may take it, as an equity."""

from collections.abc import Sequence

import numpy as np

from truhla.games.backgammon.board import BAR, HOME, OFF, Board
from truhla.games.backgammon.engine import cube
from truhla.games.backgammon.engine.board import Floats, pack
from truhla.games.backgammon.engine.cube import CONTACT_EFFICIENCY, RACE_EFFICIENCY, WON, Equities, Stakes
from truhla.games.backgammon.engine.network import shipped
from truhla.games.backgammon.engine.scoring import Scoring, game_payoffs, match_payoffs
from truhla.games.backgammon.engine.search import look_ahead
from truhla.games.backgammon.plays import spell
from truhla.games.backgammon.rules import HIGHEST_CUBE, Backgammon, BackgammonState

#: Look-ahead is for the best few plays, within so many points of the best.
CANDIDATES = 10
WINDOW = 0.16
#: In points: too little to outweigh a real difference, and enough to settle a tie.
NUDGE = 0.0003
#: Nobody is made to play on for less than this.
GRACE = 0.01


def scoring_of(game: Backgammon) -> Scoring:
    return Scoring(game.entry == "one", game.gammons, HIGHEST_CUBE if game.cube else 1)


def stakes_of(state: BackgammonState) -> Stakes:
    """For the seat whose turn it is."""
    game, seat = state.game, state.turn
    if game.match:
        own, rival = game.match - state.score[seat], game.match - state.score[1 - seat]
        payoffs = match_payoffs(scoring_of(game), state.cube, own, rival, state.crawford)
    else:
        payoffs = game_payoffs(scoring_of(game), state.cube)
    efficiency = RACE_EFFICIENCY if is_race(state.board) else CONTACT_EFFICIENCY
    return Stakes(payoffs, state.owner != 1 - seat, state.owner != seat, efficiency)


def is_race(board: Board) -> bool:
    return sum(max(place for place, count in enumerate(side) if count) for side in board) <= BAR


def ends_of(state: BackgammonState, played: Sequence[Board], stakes: Stakes, plies: int) -> Floats:
    """Look ahead from boards that the side with these stakes has just played."""
    return look_ahead(shipped(state.game.entry == "one"), pack(played), plies, stakes.aims)


def equities(state: BackgammonState, plies: int) -> dict[str, float]:
    stakes = stakes_of(state)
    if state.phase == "play":
        values = _weigh_plays(state, stakes, plies)
        return dict(zip(map(spell, state.plays().values()), values.tolist(), strict=True))
    ends = ends_of(state, [state.board.turned()], stakes.turned(), plies)
    if state.phase == "resigning":
        offered = float(stakes.turned().payoffs[0, WON, state.offer - 1])
        played_on = -float(cube.before_roll(ends, stakes, plies)[0])
        return {"accept": offered, "decline": played_on - GRACE * stakes.point}
    held = float(cube.rolling(ends, stakes, plies)[0])
    if state.phase == "roll" and state.why_not_double():
        return {"roll": held}
    taken = float(cube.rolling(ends, stakes.doubled(), plies)[0])
    if state.phase == "doubled":
        return {"take": -taken, "drop": -stakes.cash}
    # A double that costs nothing is made at once, as after the Crawford game; an idle one is not.
    nudge = NUDGE if stakes.can_gain and taken < stakes.cash else -NUDGE
    return {"roll": held, "double": min(taken, stakes.cash) + nudge * stakes.point}


def _weigh_plays(state: BackgammonState, stakes: Stakes, plies: int) -> Equities:
    boards = list(state.plays())
    values = cube.after_play(ends_of(state, boards, stakes, 0), stakes, 0)
    best = np.argsort(-values, kind="stable")[:CANDIDATES]
    best = best[values[best] >= values.max() - WINDOW * stakes.point]
    if plies:
        deep = cube.after_play(ends_of(state, [boards[at] for at in best], stakes, plies), stakes, plies)
        values = np.minimum(values - values.max() + deep.max(), deep.max() - NUDGE * stakes.point)
        values[best] = deep
    if is_race(state.board):
        # Even when the result is certain, checkers go home and off without dawdling.
        progress = np.array([board.own[OFF] + sum(board.own[: HOME + 1]) for board in boards])
        values += NUDGE * stakes.point * (progress - progress.max())
    return values
