from collections import Counter
from random import Random

import pytest

import truhla
from truhla.core import fairness
from truhla.core.dice import ONE_DIE, TWO_DICE
from truhla.core.fairness import Dice, verify
from truhla.records import states

SEED = "00" * 32


def played(game, steps):
    dice, random, state, taken = Dice(SEED, ["a", "b"]), Random(1), game.start(), []
    while state.actors and len(taken) < steps:
        seat, draws = state.actors[0], sum(step[0] == "*" for step in taken)
        by_chance = seat == truhla.CHANCE
        state = state.apply(
            seat, dice.draw(draws, state.chances()) if by_chance else random.choice(state.actions(seat))
        )
        taken.append(state.last)
    return truhla.record(game, taken, dice=dice.revealed())


def verdict(record):
    return verify(record.get("dice"), states(record))


def test_outcomes_come_in_proportion_to_their_weights():
    dice = Dice(SEED, [])
    seen = Counter(dice.draw(number, TWO_DICE) for number in range(18_000))
    chi_squared = sum((seen[outcome] - 500 * weight) ** 2 / (500 * weight) for outcome, weight in TWO_DICE)
    assert chi_squared < 45.3  # the 99.9th percentile for 20 degrees of freedom


def test_rejection_leaves_no_bias_where_a_remainder_would():
    """Three quarters of the span: a plain remainder would give the first third half of all draws."""
    dice, third = Dice(SEED, []), fairness._SPAN // 4
    seen = Counter(dice.draw(number, [("low", third), ("high", 2 * third)]) for number in range(3000))
    assert 900 < seen["low"] < 1100


def test_every_nonce_and_its_place_change_the_throws():
    choices = (["a", "b"], ["b", "a"], ["ab", ""], ["a", "c"], ['a","b'])
    throws = {tuple(Dice(SEED, nonces).draw(n, ONE_DIE) for n in range(30)) for nonces in choices}
    assert len(throws) == len(choices)


@pytest.mark.parametrize("game", ["goose", "manille"])
def test_any_changed_throw_or_card_fails(game):
    record = played(truhla.load(game), 40)
    assert verdict(record).verified
    changed = 0
    for number, state in enumerate(list(states(record))[:-1]):
        others = [f"* {each}" for each, _ in state.chances() if f"* {each}" != record["steps"][number]]
        if others:
            changed += 1
            assert verdict(record | {"steps": [*record["steps"][:number], others[0]]}).code == "changed"
    assert changed >= 20


def test_another_seed_or_nonce_fails():
    record = played(truhla.load("goose"), 40)
    assert verdict(record | {"dice": record["dice"] | {"seed": "11" * 32}}).code == "wrong_seed"
    assert verdict(record | {"dice": record["dice"] | {"nonces": ["a", "x"]}}).code == "changed"
    with pytest.raises(truhla.RecordError, match="64 hex digits"):
        verdict(record | {"dice": record["dice"] | {"seed": "zz"}})


def test_throws_are_counted_by_face_and_cards_are_not():
    record = played(truhla.load("horses"), 600)
    rolls = [step[2:] for step in record["steps"] if step[0] == "*"]
    throws = verdict(record).throws
    assert [(each["outcome"], each["seen"]) for each in throws] == sorted(Counter(rolls).items())
    assert all(each["low"] < each["expected"] == round(len(rolls) / 6, 2) < each["high"] for each in throws)
    assert sum(each["seen"] for each in verdict(played(truhla.load("goose"), 20)).throws) == 20
    assert verdict(played(truhla.load("manille"), 40)).throws == []


def test_the_derivation_is_the_documented_one():
    """Records of earlier games depend on it."""
    assert [Dice(SEED, ["a", "b"]).draw(number, ONE_DIE) for number in range(8)] == list("14463525")
