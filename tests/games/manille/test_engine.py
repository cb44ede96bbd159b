"""The double-dummy solver against searches that use nothing but the referee."""

from functools import cache
from random import Random

import numpy as np
import pytest

import truhla
from truhla.core.cards import PACK_32
from truhla.games.manille.bots.search import hands_from
from truhla.games.manille.bots.thumb import Habits
from truhla.games.manille.engine.deals import BY_HABIT, played_out
from truhla.games.manille.engine.play import bits, suit_bits, trick_of
from truhla.games.manille.engine.solver import Solver

START = truhla.load("manille", deals=1).start().but(stock=())


def ending(seed, tricks):
    """Some cards into a trick, with or without trumps. Few suits make for touching cards."""
    random = Random(seed)
    suits = random.sample("CDHS", random.randint(max(2, -(-tricks // 2)), 4))
    cards = random.sample([card for card in PACK_32 if card[1] in suits], 4 * tricks)
    hands = tuple(tuple(sorted(cards[seat::4])) for seat in range(4))
    state = START.but(hands=hands, trump=random.choice([*suits, None]), leader=random.randrange(4))
    for _ in range(random.randrange(4)):
        state = state.apply(state.turn, random.choice(state.actions(state.turn)))
    return state


def brute_force(state):
    @cache
    def to_come(state):
        """The points that seats 0 and 2 are yet to take."""
        if state.result:
            return 0
        return (min if state.turn % 2 else max)(after(state, card) for card in state.actions(state.turn))

    def after(state, card):
        following = state.apply(state.turn, card)
        return following.taken[0] + to_come(following.but(taken=(0, 0), gone=()))

    points = {"T": 5, "A": 4, "K": 3, "Q": 2, "J": 1}
    total = sum(points.get(card[0], 0) + 0.25 for card in state.inventory())
    values = {card: after(state, card) for card in state.actions(state.turn)}
    return {card: total - value if state.turn % 2 else value for card, value in values.items()}


def solved(solver, state):
    return solver.values(hands_from(state, state.turn), state.trick, state.trump)


@pytest.mark.parametrize(("tricks", "endings"), [(1, 20), (2, 150), (3, 200), (4, 30), (5, 1)])
def test_every_card_of_a_small_ending_has_the_value_that_brute_force_finds(tricks, endings, full):
    solver = Solver()
    for seed in range(endings * (20 if full else 1)):
        state = ending(seed, tricks)
        expected = brute_force(state)
        assert solved(solver, state) == expected, state
        assert solver.value(hands_from(state, state.turn), state.trick, state.trump) == max(expected.values())


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_deal_played_as_the_solver_says_takes_the_points_that_it_promised(seed):
    state, solver = ending(seed, 8), Solver()
    team, promised = state.turn % 2, max(solved(solver, state).values())
    while not state.result:
        values = solved(solver, state)
        state = state.apply(state.turn, max(values, key=values.get))
    assert state.taken[team] == promised


@pytest.mark.parametrize("seed", range(40))
def test_the_engines_habits_are_those_of_the_medium_bot_and_score_as_the_referee_does(seed):
    start = ending(seed, 8)
    start = start.but(hands=hands_from(start, start.turn), leader=-len(start.trick) % 4)
    state = start
    while not state.result:
        state = state.apply(state.turn, Habits(state.view(state.turn)).choose(state.actions(state.turn)))
    deals, trick = np.array([list(map(bits, start.hands))]), trick_of(start.trick, start.trump)
    points = played_out(deals, 0, trick, suit_bits(start.trump), np.array([BY_HABIT]), (0.0, 0.0), 1)
    assert points.tolist() == [[state.taken[0]]]
