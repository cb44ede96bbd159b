"""The four levels: one network, seen through less and less noise, and at last with look-ahead."""

from typing import cast

from truhla.bots.base import Bot
from truhla.core.observation import Observation
from truhla.games.backgammon.board import BAR, Board
from truhla.games.backgammon.bots.analysis import equities, is_race, stakes_of, weigh_plays
from truhla.games.backgammon.plays import spell
from truhla.games.backgammon.rules import BackgammonState


class Player(Bot):
    def act(self, observation: Observation) -> str:
        if len(observation.actions) == 1:
            return observation.actions[0]
        values = self.weigh(cast(BackgammonState, self.game.sample(observation, self.random)))
        return max(values, key=values.__getitem__)

    def weigh(self, state: BackgammonState) -> dict[str, float]:
        raise NotImplementedError


class Expert(Player):
    compiled = True

    def weigh(self, state: BackgammonState) -> dict[str, float]:
        return equities(state, plies=2)


class Hard(Player):
    #: The usual size of its misjudgement of a play, in points.
    noise = 0.04

    def weigh(self, state: BackgammonState) -> dict[str, float]:
        if state.phase != "play" or is_race(state.board) or self.advising:
            return equities(state, plies=0, compiled=False)
        values, point = weigh_plays(state, plies=0, compiled=False), stakes_of(state).point
        return {spell(state.plays()[board]): values[board] + point * self.misjudge(board) for board in values}

    def misjudge(self, board: Board) -> float:
        return self.random.gauss(0, self.noise)


class Medium(Hard):
    noise = 0.1


class Easy(Medium):
    """A beginner: afraid of every single checker, keen on every hit, and never the one to double."""

    noise = 0.2

    def weigh(self, state: BackgammonState) -> dict[str, float]:
        return {"roll": 0} if state.phase == "roll" else super().weigh(state)

    def misjudge(self, board: Board) -> float:
        return super().misjudge(board) - 0.08 * board.own[1:BAR].count(1) + 0.1 * board.rival[BAR]
