"""Exchanging two cards that a seat has not seen changes nothing that the seat gets."""

import re
from random import Random

from truhla.core.errors import IllegalAction
from truhla.core.state import State
from truhla.records import split_step
from truhla.testing.walk import Walk, require

TRIES = 24


def check_secrets(walk: Walk, random: Random) -> int:
    """Returns the number of exchanges that could be made."""
    decisions, made = walk.decisions(), 0
    for attempt in range(TRIES if decisions else 0):
        # Half of the tries look at the first decision, when most is still hidden.
        moment = random.choice(decisions) if attempt % 2 else decisions[0]
        seat = random.choice(walk.viewers)
        hidden = sorted(walk.states[moment].hidden_from(seat))
        if len(hidden) > 1:
            cards = random.sample(hidden, 2)
            if (fork := _fork(walk, moment, seat, cards)) is not None:
                made += _follow_twin(walk, range(fork + 1, moment + 1), seat, cards)
    return made


def _fork(walk: Walk, moment: int, seat: int | None, cards: list[str]) -> int | None:
    """The last moment at which chance took one of the two cards and might have taken the other."""
    for earlier in reversed(range(moment)):
        state = walk.states[earlier]
        if not _unseen(state, seat, cards):
            break
        if split_step(walk.states[earlier + 1].last)[1] in cards and set(cards) <= set(dict(state.chances())):
            return earlier
    return None


def _unseen(state: State, seat: int | None, cards: list[str]) -> bool:
    return not state.result and set(cards).issubset(state.hidden_from(seat))


def _follow_twin(walk: Walk, moments: range, seat: int | None, cards: list[str]) -> bool:
    """Play the same steps with the cards exchanged, for as long as that is a game which hides them too."""
    exchange = dict(zip(cards, reversed(cards), strict=True))
    twin, compared = walk.states[moments[0] - 1], False
    for moment in moments:
        state = walk.states[moment]
        actor, action = split_step(state.last)
        try:
            twin = twin.apply(actor, _replace(action, exchange))
        except IllegalAction:
            break
        if not _unseen(twin, seat, cards):
            break
        with walk.at(moment, f"with {cards[0]} and {cards[1]} exchanged"):
            probes = _probes(state, seat, cards)
            real, other = _given(state, seat, probes), _given(twin, seat, probes)
            for what in real:
                require(real[what] == other[what], f"a secret leaks to seat {seat} through the {what}")
        compared = True
    return compared


def _replace(text: str, words: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: words.get(word[0], word[0]), text)


def _probes(state: State, seat: int | None, cards: list[str]) -> list[str]:
    """The seat's first action, with each of its words in turn replaced by each of the hidden cards."""
    return [
        _replace(action, {word: card})
        for action in state.actions(seat)[:1]
        for word in re.findall(r"\w+", action)
        for card in cards
    ]


def _given(state: State, seat: int | None, probes: list[str]) -> dict[str, object]:
    # As texts, because even the order of a view's keys could tell.
    return {
        "view": repr(state.view(seat)),
        "events": repr(state.events(seat)),
        "actors": (state.actors, state.timing),
        "actions": (state.actions(seat), state.courtesies(seat)),
        "standings": state.standings(),
        "refusals": [_refusal(state, seat, probe) for probe in probes if seat is not None],
    }


def _refusal(state: State, seat: int, text: str) -> object:
    try:
        state.apply(seat, text)
    except IllegalAction as refusal:
        return refusal.code, refusal.message, refusal.details
    return None
