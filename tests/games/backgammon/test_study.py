"""Pasted positions, their ids, and what the study board and the review say."""

import math
import re
from random import Random

import pytest

import truhla
from benchmarks import backgammon_gnubg as gnubg
from tests.support.steps import random_states
from truhla.bots import coach
from truhla.desk.analysis import analyse, roll_out
from truhla.desk.positions import position
from truhla.games.backgammon import ids
from truhla.games.backgammon.bots import errors
from truhla.games.backgammon.setups import Setup, faults

STANDARD = truhla.load("backgammon", rules="standard")
XGID = "XGID=-b----E-C---eE---c-e----B-:1:1:1:52:2:4:0:7:10"


def setups(count):
    random, found = Random(1), []
    boards = [state.sides for seed in range(8) for state in random_states(STANDARD.start(), seed)]
    while len(found) < count:
        match, cube = random.choice((0, 3, 7, 25)), random.choice((1, 1, 2, 4, 16))
        score = tuple(random.randrange(match or 1) for _ in range(2))
        setup = Setup(
            sides=random.choice(boards),
            turn=random.randrange(2),
            dice=random.choice([None, tuple(sorted(random.choices(range(1, 7), k=2), reverse=True))]),
            cube=cube,
            owner=random.randrange(2) if cube > 1 else None,
            score=score,
            match=match,
            crawford=cube == 1 and match - 1 in score and score[0] != score[1] and random.random() < 0.5,
        )
        found += [] if any(faults(setup, has_cube=True)) else [setup]
    return found


def test_the_ids_of_a_thousand_positions_agree_with_gnu_backgammons_both_ways():
    positions = setups(1000)
    commands = [*gnubg.HUMANS, "set confirm new off", "set confirm default no"]
    for setup in positions:
        commands += [f"set xgid {ids.xgid(setup)}", "show matchlength", "show board"]
    boards = gnubg.run(*commands).split("New matches default to")[1:]
    theirs = [
        ":".join(re.search(r"Position ID: (\S+)\s+Match ID +: (\S+)", each).groups()) for each in boards
    ]
    assert theirs == list(map(ids.gnu_id, positions))
    assert list(map(ids.read, theirs)) == positions == [ids.read(ids.xgid(each)) for each in positions]


@pytest.mark.parametrize(
    "text", ["4HPwATDgc/ABMA:cIkFAAAAAAAA", "Position ID: 4HPwATDgc/ABMA Match ID: cIkFAAAAAAAA"]
)
def test_a_pasted_gnu_id_has_its_dice_and_its_best_play(text):
    found = analyse(position(text)["record"])
    assert (found["engine"], found["candidates"][0]["action"]) == ("full", "8/5 6/5")


def test_a_pasted_xgid_keeps_the_side_the_dice_the_cube_and_the_score():
    pasted = position(XGID)
    state = truhla.replay(pasted["record"])
    assert (state.turn, state.dice, state.cube, state.owner) == (0, (5, 2), 2, 0)
    assert (state.score, state.game.match) == ((2, 4), 7)
    assert {each["text"] for each in pasted["ids"]} == {XGID, "4HPwATDgc/ABMA:UYnqAEAAEAAE"}


def test_the_editor_names_what_is_impossible():
    setup = position(XGID)["setup"]
    setup["board"][0][19] = 1
    found = position(setup=setup, game="backgammon", rules="standard")
    assert found["record"] is None
    assert [fault["code"] for fault in found["faults"]] == ["position_crowded", "position_shared"]


def test_the_cubes_verdict_and_a_rollout_agree_with_the_odds_of_a_last_roll():
    """Two checkers on the two point bear off with 26 rolls of 36, and the rival is sure to be off next."""
    record = position("XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10")["record"]
    for cube in (analyse(record)["cube"], roll_out(record)["cube"]):
        assert cube["verdict"] == "double_take"
        assert (cube["no_double"], cube["take"]) == pytest.approx((16 / 36, 32 / 36), abs=0.06)


def test_the_error_rate_is_500_times_the_equity_lost_per_unforced_decision():
    review = coach.review(truhla.record(STANDARD, ["* 3-1", "0 6/5 6/3"]))
    (error,), rate = review["errors"], review["rates"][0]["overall"]
    assert 0.2 < error["lost"] < 0.5
    assert (rate["decisions"], rate["pr"]) == (1, pytest.approx(500 * error["lost"], abs=0.1))


def test_the_review_says_the_same_of_a_roll_when_it_spares_a_far_double_the_deep_look(monkeypatch):
    states = (state for seed in range(30) for state in random_states(STANDARD.start(), seed))
    seen = (truhla.Observation.of(state, state.turn) for state in states)
    doubles = [observation for observation in seen if "double" in observation.actions]

    def figures():
        return [errors.audit(observation, "roll", Random(0)).figures for observation in doubles]

    spared = figures()
    assert {each["counts"] for each in spared} == {True, False}
    monkeypatch.setattr(errors, "FAR", math.inf)
    assert spared == figures()
