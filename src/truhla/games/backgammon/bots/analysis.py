"""What each action is worth to the seat that may take it, as an equity."""

from collections.abc import Sequence
from heapq import nlargest

from truhla.games.backgammon.board import BAR, HOME, OFF, Board
from truhla.games.backgammon.engine.cube import CONTACT_EFFICIENCY, RACE_EFFICIENCY, WON, Ends, Stakes
from truhla.games.backgammon.engine.plain import ends_at_once
from truhla.games.backgammon.engine.scoring import Scoring, game_payoffs, match_equity, match_payoffs
from truhla.games.backgammon.plays import is_deadlocked, spell
from truhla.games.backgammon.rules import HIGHEST_CUBE, Backgammon, BackgammonState

#: Look-ahead is for the best few plays, within so many points of the best.
CANDIDATES = 10
WINDOW = 0.16
#: In plain Python, only so many plays are weighed. A small double can have over a thousand.
MOST_PLAIN_PLAYS = 80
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
    return Stakes(payoffs, state.owner != 1 - seat, state.owner != seat, efficiency_on(state.board))


def efficiency_on(board: Board) -> float:
    return RACE_EFFICIENCY if is_race(board) else CONTACT_EFFICIENCY


def is_race(board: Board) -> bool:
    return sum(max(place for place, count in enumerate(side) if count) for side in board) <= BAR


def ends_of(
    state: BackgammonState, played: Sequence[Board], stakes: Stakes, plies: int, compiled: bool = True
) -> Ends:
    """Look ahead from boards that the side with these stakes has just played. That takes the kernels."""
    if not compiled:
        return ends_at_once(state.game.entry == "one", played)
    from truhla.games.backgammon.engine.search import ends_ahead  # loads Numba

    return ends_ahead(state.game.entry == "one", played, plies, stakes.aims)


def equities(state: BackgammonState, plies: int, compiled: bool = True) -> dict[str, float]:
    if state.phase == "play":
        return {
            spell(state.plays()[board]): value for board, value in weigh_plays(state, plies, compiled).items()
        }
    stakes = stakes_of(state)
    ends = ends_of(state, [state.board.turned()], stakes.turned(), plies, compiled)
    if state.phase == "resigning":
        offered = stakes.turned().payoffs[0][WON][state.offer - 1]
        played_on = -ends.before_roll(stakes)[0]
        return {"accept": offered, "decline": played_on - GRACE * stakes.point}
    held = ends.rolling(stakes)[0]
    if state.phase == "roll" and state.why_not_double():
        return {"roll": held}
    taken = ends.rolling(stakes.doubled())[0]
    if state.phase == "doubled":
        return {"take": -taken, "drop": -stakes.cash}
    # A double that costs nothing is made at once, as after the Crawford game; an idle one is not.
    nudge = NUDGE if stakes.can_gain and taken < stakes.cash else -NUDGE
    return {"roll": held, "double": min(taken, stakes.cash) + nudge * stakes.point}


def weigh_plays(state: BackgammonState, plies: int, compiled: bool) -> dict[Board, float]:
    stakes = stakes_of(state)
    nudge = NUDGE * stakes.point

    def weighed(boards: list[Board], plies: int) -> dict[Board, float]:
        ends = ends_of(state, boards, stakes, plies, compiled)
        drawn = {board: _draw(state) for board in boards if is_deadlocked(board, state.game.entry == "one")}
        return dict(zip(boards, ends.after_play(stakes), strict=True)) | drawn

    values = weighed(plays_worth_weighing(state, compiled), 0)
    if plies:
        most, best = max(values.values()), nlargest(CANDIDATES, values, key=values.__getitem__)
        deep = weighed([board for board in best if values[board] >= most - WINDOW * stakes.point], plies)
        top = max(deep.values())
        values = {board: min(value - most + top, top - nudge) for board, value in values.items()} | deep
    if is_race(state.board):
        # Even when the result is certain, checkers go home and off without dawdling.
        furthest = max(map(_progress, values))
        values = {board: value + nudge * (_progress(board) - furthest) for board, value in values.items()}
    return values


def _draw(state: BackgammonState) -> float:
    """The network takes a draw for an even chance. But it leaves the score as it is, whoever has the cube."""
    if not (match := state.game.match):
        return 0.0
    return match_equity(
        scoring_of(state.game), match - state.score[state.turn], match - state.score[1 - state.turn], False
    )


def plays_worth_weighing(state: BackgammonState, compiled: bool) -> list[Board]:
    return list(state.plays()) if compiled else nlargest(MOST_PLAIN_PLAYS, state.plays(), key=_tidiness)


def _progress(board: Board) -> int:
    return board.own[OFF] + sum(board.own[: HOME + 1])


def _tidiness(board: Board) -> int:
    """A rough guess at which plays are worth weighing: hits, checkers borne off, and few left alone."""
    return 2 * (board.rival[BAR] + board.own[OFF]) - board.own[1:BAR].count(1)
