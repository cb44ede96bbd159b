"""Seeded random play that meets all that a game can show: every kind of event, action and refusal."""

import json
from functools import cache
from pathlib import Path
from random import Random

import truhla
from truhla.core.options import Choice, Number
from truhla.records import states

TESTS = Path(__file__).parents[1]
STEPS_A_SETUP = 200
COURTESY_SHARE = 0.01


def setups(game_id):
    """Each preset, the fewest and the most players, and each option changed."""
    usual = truhla.load(game_id)
    changes = [{"rules": rules} for rules in usual.presets]
    changes += [{"players": players} for players in usual.seats]
    for name, option in usual.declared().items():
        if isinstance(option, Number):
            changes.append({name: min(option.low + 3, option.high)})
        else:
            changes += [
                {name: value} for value in (option.labels if isinstance(option, Choice) else (True, False))
            ]
    return list(dict.fromkeys(truhla.load(game_id, **change) for change in changes))


@cache
def tour(game_id):
    """States from every set-up, and from the game's `rare.jsonl`: records of what chance seldom brings."""
    rare = TESTS / "games" / game_id / "rare.jsonl"
    records = map(json.loads, rare.read_bytes().splitlines()) if rare.exists() else ()
    random, met = Random(1), [state for record in records for state in states(record)]
    for game in setups(game_id):
        state = None
        for _ in range(STEPS_A_SETUP):
            if not state or state.result:
                state, liking = game.start(), {}
            state = step(state, random, liking)
            met.append(state)
    return met


def step(state, random, liking):
    """Each game likes some verbs far more than others, or Kent would end at its first call."""
    seat = random.choice(state.actors)
    if seat == truhla.CHANCE:
        return state.apply(seat, random.choices(*zip(*state.chances(), strict=True))[0])
    if state.courtesies(seat) and random.random() < COURTESY_SHARE:
        return state.apply(seat, random.choice(state.courtesies(seat)))
    actions = state.actions(seat)
    weights = [liking.setdefault(action.partition(" ")[0], random.random() ** 8) for action in actions]
    return state.apply(seat, random.choices(actions, weights)[0])
