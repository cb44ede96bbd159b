"""States are values: whole, immutable, and good for JSON, pickles, records and samples."""

import json
import pickle
from collections import Counter
from contextlib import suppress
from random import Random

from truhla.core.observation import Observation
from truhla.core.state import CHANCE, State
from truhla.records import record, split_step
from truhla.testing.walk import Walk, require


def check_step(walk: Walk, moment: int) -> None:
    """What is cheap enough to check after every step."""
    state, players = walk.states[moment], walk.game.players
    require(same_pieces(state, walk.states[0]), "a card or piece was lost or doubled")
    if state.result:
        require(len(state.result.scores) == players, "a result has a score for each seat")
        require(set(state.result.winners) <= set(range(players)), "the winners are seats")
    elif state.actors == (CHANCE,):
        chances = state.chances()
        require(
            chances and chances == sorted(dict(chances).items()), "chances are distinct and in ASCII order"
        )
        require(all(type(weight) is int and weight > 0 for _, weight in chances), "weights are whole numbers")
    else:
        require(state.actors and all(map(state.actions, state.actors)), "every actor must have an action")
        require(len(state.actors) == 1 or state.timing, "where several seats act at once, there is a timing")
    events = state.events(walk.viewers[moment % len(walk.viewers)])
    require(is_json(events) and all("type" in event for event in events), "events are JSON, each with a type")


def same_pieces(state: State, other: State) -> bool:
    return Counter(state.inventory()).items() == Counter(other.inventory()).items()


def is_json(value: object) -> bool:
    """Plain JSON comes back the same: lists, not tuples, and only texts as keys."""
    try:
        return bool(json.loads(json.dumps(value, allow_nan=False)) == value)
    except (TypeError, ValueError):
        return False


def check_value(state: State) -> None:
    copy = pickle.loads(pickle.dumps(state))
    require(copy == state and hash(copy) == hash(state), "a pickled state comes back equal")
    with suppress(AttributeError):
        copy.last = "changed"
    require(copy.last == state.last, "a state is immutable")
    for seat in (*range(state.game.players), None):
        view = state.view(seat)
        require(is_json(view) and is_json(state.events(seat)), "views and events are JSON")
        before = json.dumps(view)
        _empty(view)
        require(json.dumps(state.view(seat)) == before, "changing a view must not change the next one")
    require(is_json(state.open_view()), "the open view is JSON")
    require(len(state.standings()) == state.game.players, "the standings have a figure for each seat")


def _empty(value: object) -> None:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _empty(item)
        value.clear()


def check_sample(walk: Walk, moment: int, random: Random) -> None:
    state = walk.states[moment]
    if state.actors in ((), (CHANCE,)):
        return
    seat = random.choice(state.actors)
    events = [event for earlier in walk.states[: moment + 1] for event in earlier.events(seat)]
    observation = Observation.of(state, seat, events)
    sample = walk.game.sample(pickle.loads(pickle.dumps(observation)), random)
    agrees = Observation.of(sample, seat, events) == observation and sample.actors == state.actors
    require(agrees, f"a sample must show seat {seat} what the state does")
    require(same_pieces(sample, state), "a sample lost or doubled a card or piece")
    require(walk.game.hidden or sample == state, "with nothing hidden, a sample is the state itself")


def check_record(walk: Walk) -> None:
    saved = json.loads(json.dumps(record(walk.game, walk.steps())))
    # By its class, so that a game can be checked before it is installed.
    state = type(walk.game)(saved["players"], saved["rules"], saved["options"]).start()
    for step in saved["steps"]:
        state = state.apply(*split_step(step))
    require(state == walk.states[-1], "a record replays to an equal state")
