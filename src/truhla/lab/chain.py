"""A game without choices as a Markov chain, found by asking its referee about every state."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

import numpy as np

from truhla.core.state import CHANCE, State

S = TypeVar("S", bound=State)

#: Sums stop when the chance that the game still goes on is lost in a float's rounding.
NEGLIGIBLE = 1e-16


def successors(state: S) -> Iterator[tuple[S, float]]:
    """The states after the one legal action and the chance steps that follow it, with their chances."""
    (seat,) = state.actors
    (action,) = state.actions(seat)
    return _settled(state.apply(seat, action), 1.0)


def _settled(state: S, chance: float) -> Iterator[tuple[S, float]]:
    outcomes = state.chances()
    total = sum(weight for _, weight in outcomes)
    for outcome, weight in outcomes:
        yield from _settled(state.apply(CHANCE, outcome), chance * weight / total)
    if not outcomes:
        yield state, chance


class Chain(Generic[S]):
    """Follows all games from `start` at once, an action at a time, until they are over or `stop` says so.

    `mark` may give an action a number, from the states before and after it.
    """

    def __init__(
        self,
        start: S,
        stop: Callable[[S], bool] = lambda state: False,
        mark: Callable[[S, S], int | None] = lambda before, after: None,
    ) -> None:
        states, numbers = [start], {start: 0}
        edges, chances = [], []
        for origin, state in enumerate(states):
            for after, chance in () if state.result or stop(state) else successors(state):
                target = numbers.setdefault(after, len(states))
                if target == len(states):
                    states.append(after)
                marked = mark(state, after)
                edges.append((origin, target, 0 if marked is None else marked + 1))
                chances.append(chance)
        origins, targets, marks = np.array(edges, np.intp).reshape(-1, 3).T
        weights, final = np.array(chances), np.bincount(origins, minlength=len(states)) == 0

        now = np.zeros(len(states))
        now[0] = 1
        visits = np.zeros(len(states))
        #: The chance of stopping after 0, 1, 2... actions.
        self.lengths: list[float] = []
        while now.sum() > NEGLIGIBLE:
            visits += now
            self.lengths.append(float(now[final].sum()))
            now = np.bincount(targets, now[origins] * weights, len(states)).astype(float)
        #: The chance of stopping in each state.
        self.ends = {states[number]: float(visits[number]) for number in np.flatnonzero(final)}
        #: How often each mark is given, on average.
        self.marks: list[float] = np.bincount(marks, visits[origins] * weights)[1:].tolist()
