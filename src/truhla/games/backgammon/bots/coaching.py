"""Winning chances, for the coach."""

from random import Random
from typing import cast

from truhla.core.dice import TWO_DICE
from truhla.core.observation import Observation
from truhla.games.backgammon.bots.analysis import ends_of, equities, scoring_of, stakes_of
from truhla.games.backgammon.engine.plain import ends_with
from truhla.games.backgammon.engine.scoring import match_equity
from truhla.games.backgammon.engine.shape import WIN
from truhla.games.backgammon.rules import Backgammon, BackgammonState

_PLIES = 2


def judge(observation: Observation, random: Random) -> dict[str, float]:
    state = cast(BackgammonState, observation.game.sample(observation, random))
    return chances_by(equities(state, _PLIES), state, observation.seat)


def chances_by(values: dict[str, float], state: BackgammonState, seat: int) -> dict[str, float]:
    """The seat's chances to win the match, or the single game, after each action.

    Gammons and the cube change what a single game pays, not who wins it. So there an action that throws
    away a point counts as throwing away half the chances, as it does where they are off.
    """
    best, game = max(values.values()), state.game
    if not counts_points(game):
        chance, point = (1 + best) / 2, 1.0
    else:
        chance, point = outlook(state)[seat], stakes_of(state).point
    # Never quite 0, so that the best action stays ahead even in a lost game.
    chance = min(max(chance, 1e-6), 1.0)
    return {action: max(chance - (best - value) / point / 2, 0.0) for action, value in values.items()}


def counts_points(game: Backgammon) -> bool:
    return not game.match and (game.gammons or game.cube)


def outlook(state: BackgammonState) -> tuple[float, ...]:
    """Each seat's chances to win the match, or the single game."""
    return _by_seat(_in_match(state) if state.game.match else _in_game(state), state)


def outlooks(state: BackgammonState) -> dict[str, tuple[float, ...]] | None:
    if state.phase != "rolling":
        return None
    stakes = stakes_of(state)
    played = ends_of(state, [state.board.turned()], stakes.turned(), 1).chances[0]
    if state.game.match:
        chances = [(1 + equity) / 2 for equity in ends_with(played.tolist()).after_play(stakes)]
    else:
        chances = played[:, WIN].tolist()
    return {outcome: _by_seat(chance, state) for (outcome, _), chance in zip(TWO_DICE, chances, strict=True)}


def _by_seat(chance: float, state: BackgammonState) -> tuple[float, ...]:
    chance = min(max(chance, 0.0), 1.0)
    return (1 - chance, chance) if state.turn else (chance, 1 - chance)


def _in_game(state: BackgammonState) -> float:
    if state.phase == "opening":
        return 0.5
    stakes = stakes_of(state)
    if state.phase != "play":
        return 1 - float(ends_of(state, [state.board.turned()], stakes, 0).chances[0, WIN])
    chances = ends_of(state, list(state.plays()), stakes, 0).chances
    return float(chances[(chances @ stakes.aims).argmax(), WIN])


def _in_match(state: BackgammonState) -> float:
    if state.phase == "opening":
        needs = [state.game.match - state.score[seat] for seat in (state.turn, 1 - state.turn)]
        return (1 + match_equity(scoring_of(state.game), needs[0], needs[1], state.crawford)) / 2
    if state.phase != "rolling":
        best = max(equities(state, 0).values())
        return (1 + (best if state.actors == (state.turn,) else -best)) / 2
    stakes = stakes_of(state)
    return (1 + ends_of(state, [state.board.turned()], stakes, 0).rolling(stakes)[0]) / 2
