"""What is listed applies, however it is typed. Anything else is refused with IllegalAction."""

import pickle
from collections.abc import Sequence
from random import Random

from truhla.core.errors import IllegalAction
from truhla.core.state import CHANCE, State
from truhla.records import split_step
from truhla.testing.walk import Walk, require

#: Of a longer list of actions, this many are tried.
MOST_TRIED = 40
NEVER_LEGAL = ("", " ", "\0", "§", "9" * 5000, "²", "-1")


def check_actions(walk: Walk, moment: int, noise: Sequence[str], random: Random) -> None:
    state = walk.states[moment]
    untouched = pickle.loads(pickle.dumps(state))
    elsewhere = [split_step(step)[1] for step in _some(walk.steps(), 6, random)]
    for seat in (*range(walk.game.players), CHANCE):
        listed = _listed(state, seat)
        require(len(set(listed)) == len(listed), f"seat {seat} has an action twice")
        require(seat in state.actors or not state.actions(seat), f"seat {seat} has actions out of turn")
        for action in _some(listed, MOST_TRIED, random):
            _check_spellings(state, seat, action)
        near = [_mistype(action, random) for action in (*_some(listed, 6, random), *elsewhere)]
        for text in (*noise, *elsewhere, *near):
            _check_unlisted(state, seat, text, listed)
        for text in (*NEVER_LEGAL, *(f"{action} §" for action in listed[:2])):
            require(_attempt(state, seat, text) is None, f"{text!r} must be refused")
    require(state == untouched, "applying an action must leave the state as it was")


def _listed(state: State, seat: int) -> list[str]:
    if seat == CHANCE:
        return [outcome for outcome, _ in state.chances()]
    return [*state.actions(seat), *state.courtesies(seat)]


def _some(items: list[str], most: int, random: Random) -> list[str]:
    return random.sample(items, min(most, len(items)))


def _check_spellings(state: State, seat: int, action: str) -> None:
    after = state.apply(seat, action)
    require(split_step(after.last) == (seat, action), f"{action!r} is recorded as it is listed")
    typed = f" {action.swapcase().replace(' ', '  ')} "
    require(_attempt(state, seat, typed) == after, f"{typed!r} must mean {action!r}")


def _check_unlisted(state: State, seat: int, text: str, listed: list[str]) -> None:
    """A text that is taken must be another spelling of a listed action."""
    state.parts(seat, text)
    if after := _attempt(state, seat, text):
        meant = split_step(after.last)[1]
        require(
            meant in listed and state.apply(seat, meant) == after, f"{text!r} was taken, but is not listed"
        )


def _mistype(action: str, random: Random) -> str:
    at = random.randrange(len(action) + 1)
    return action[:at] + random.choice(["", *"0179 -+/xaH"]) + action[at + random.randrange(3) :]


def _attempt(state: State, seat: int, text: str) -> State | None:
    try:
        return state.apply(seat, text)
    except IllegalAction as refusal:
        require(refusal.code and str(refusal).isprintable(), "a refusal has a code and one line")
        return None
    except Exception as error:
        raise AssertionError(f"{text!r} must raise IllegalAction, not {error!r}") from error
