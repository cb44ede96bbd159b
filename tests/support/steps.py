"""Reaching a position in a test."""

from random import Random

import pytest

import truhla
from truhla.records import split_step


def after(state, *steps):
    """The state after steps written as in a record: after(state, "0 roll", "* 6")."""
    for step in steps:
        state = state.apply(*split_step(step))
    return state


def refusal(state, step):
    """The error with which the rules refuse a step."""
    with pytest.raises(truhla.IllegalAction) as caught:
        after(state, step)
    return caught.value


def random_states(state, seed):
    """Every state of a random game, from this one to the end."""
    random = Random(seed)
    yield state
    while state.actors:
        seat = random.choice(state.actors)
        if seat == truhla.CHANCE:
            outcomes, weights = zip(*state.chances(), strict=True)
            state = state.apply(seat, random.choices(outcomes, weights)[0])
        else:
            state = state.apply(seat, random.choice(state.actions(seat)))
        yield state
