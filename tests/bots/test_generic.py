"""The search that serves a game with no bots of its own."""

from dataclasses import dataclass
from random import Random

import pytest

import truhla
from tests.support.steps import random_states
from truhla import Game, Observation, State
from truhla.bots import generic
from truhla.bots.playout import play
from truhla.core.options import Players
from truhla.games.manille.bots import judge


class Blind(Game):
    """Nim: whoever takes the last match wins, so leave a multiple of four."""

    id = "nim"
    seats = Players(2, 2, default=2)

    def start(self):
        return NimState(game=self)


class Nim(Blind):
    def sample(self, observation, random):
        return NimState(game=self, **observation.view)


@dataclass(frozen=True, kw_only=True)
class NimState(State):
    matches: int = 10
    turn: int = 0

    def to_act(self):
        return (self.turn,)

    def legal(self, seat):
        return "123"[: self.matches]

    def after_action(self, seat, action):
        state = self.but(matches=self.matches - int(action), turn=1 - seat)
        return state if state.matches else state.end([seat], "last")

    def view(self, seat):
        return {"matches": self.matches, "turn": self.turn}


@pytest.mark.parametrize("matches", [7, 9, 10])
def test_it_finds_the_winning_move_of_a_game_that_it_has_never_met(matches):
    observation = Observation.of(Nim().start().but(matches=matches), 0)
    assert generic.Hard(Nim(), 0, seed=1).act(observation) == str(matches % 4)


def test_with_hidden_cards_it_finds_the_card_that_nearly_always_wins():
    game, tested = truhla.load("manille", deals=1), 0
    for seed in range(25):
        state = list(random_states(game.start(), seed))[-9]
        left = 68 - sum(state.taken)
        state = state.but(taken=(34 - left // 2, 34 - left + left // 2))
        observation = Observation.of(state, state.turn)
        values = judge(observation, Random(1))
        if max(values.values()) > 0.9 and min(values.values()) < 0.4:
            assert values[generic.Medium(game, state.turn, seed).act(observation)] > 0.9
            tested += 1
    assert tested


@pytest.mark.parametrize(
    "game",
    [
        truhla.load("horses", 2, pieces=1),
        truhla.load("cheat", plays=4, slip=0),
        truhla.load("patience", rules="chain"),
        Blind(),
    ],
    ids=repr,
)
def test_it_copes_with_dice_races_solitaires_and_a_game_that_cannot_be_sampled(game):
    assert play(game, [generic.Easy] * game.players, 1).result.reason != "too_long"
