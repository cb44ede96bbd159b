from itertools import product
from random import Random

import pytest

import truhla
from tests.games.backgammon.support import position, thrown
from tests.support.steps import after, random_states
from truhla import bots
from truhla.bots.playout import play
from truhla.core.observation import Observation
from truhla.games.backgammon.bots import judge, outlook, warm_up
from truhla.games.backgammon.bots.analysis import equities, scoring_of
from truhla.games.backgammon.engine.scoring import match_equity

STANDARD = truhla.load("backgammon", rules="standard")


def choice(state, level="expert"):
    (seat,) = state.actors
    return bots.create(state.game, level, seat, seed=1).act(Observation.of(state, seat))


@pytest.mark.parametrize(
    ("dice", "best"), [("3-1", "8/5 6/5"), ("4-2", "8/4 6/4"), ("6-1", "13/7 8/7"), ("6-5", "24/18 18/13")]
)
def test_the_expert_knows_the_standard_openings(dice, best):
    warm_up()
    assert choice(after(STANDARD.start(), f"* {dice}")) == best


@pytest.mark.parametrize(
    ("own", "rival", "action", "answer"),
    [
        ("6x5 5x5 4x5", "6x5 5x5 4x5", "roll", "take"),
        ("5 2", "1", "double", "take"),
        ("3 1", "1", "double", "drop"),
        ("6 5", "1", "roll", "take"),
        ("2x2 1x2", "13x10 12x5", "roll", "drop"),
    ],
    ids=["too early", "last roll, 19 in 36", "34 in 36", "behind", "too good"],
)
def test_the_expert_doubles_takes_and_drops_by_the_odds(own, rival, action, answer):
    state = position(own, rival, "standard")
    assert (choice(state), choice(after(state, "0 double"))) == (action, answer)


def test_after_the_crawford_game_the_trailer_doubles_at_once_and_the_leader_never():
    even = position("24x2 13x5 8x3 6x5", "24x2 13x5 8x3 6x5", "standard", match=7)
    assert [choice(even.but(score=(points, 6))) for points in (3, 4, 5)] == ["double"] * 3
    assert choice(position("2 1", "1", "standard", match=7).but(score=(6, 3))) == "roll"


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_resignation_is_accepted_only_if_playing_on_promises_no_more(level):
    gammonish = position("13x10 12x5", "2x2 1x2", "standard")
    assert choice(after(gammonish, "0 offer resignation"), level) == "decline"
    assert choice(after(gammonish, "0 offer resignation gammon"), level) == "accept"
    needs_one = position("13x10 12x5", "2x2 1x2", "standard", match=3).but(score=(0, 2))
    assert choice(after(needs_one, "0 offer resignation"), level) == "accept"
    assert choice(after(position("13x10 12x5", "2x2 1x2"), "0 offer resignation"), level) == "accept"


@pytest.mark.parametrize("rival", ["1", "13x15"])
def test_checkers_are_borne_off_briskly_even_when_the_result_is_certain(rival):
    assert choice(thrown(position("6x3 2 1", rival), "2-1")) == "2/off 1/off"


@pytest.mark.parametrize(
    ("entry", "gammons", "cube"), list(product(("one", "any"), (False, True), (False, True)))
)
def test_every_mix_of_options_is_played_to_its_end(entry, gammons, cube):
    game = truhla.load("backgammon", entry=entry, gammons=gammons, cube=cube, match=2)
    assert max(play(game, ["easy", "medium"], seed=1).result.scores) >= 2


def test_a_seed_repeats_a_game():
    assert play(STANDARD, ["hard", "easy"], seed=2).steps == play(STANDARD, ["hard", "easy"], seed=2).steps


@pytest.mark.parametrize(("upper", "lower"), [("easy", "random"), ("hard", "easy")])
@pytest.mark.full
def test_a_higher_level_wins_most_games(upper, lower):
    game = truhla.load("backgammon", entry="any")
    assert sum(play(game, [upper, lower], seed).result.scores[0] for seed in range(20)) >= 14


@pytest.mark.parametrize("options", [{}, {"rules": "standard"}, {"rules": "standard", "match": 3}])
def test_the_coach_gets_chances_for_every_state_and_action(options):
    states = list(random_states(truhla.load("backgammon", **options).start(), seed=3))[:-1][:24]
    for state in states:
        assert sum(outlook(state)) == pytest.approx(1)
        assert min(outlook(state)) >= 0
        if (seat := state.actors[0]) != truhla.CHANCE:
            values = judge(Observation.of(state, seat), Random(0))
            assert set(values) == set(state.actions(seat))
            assert 0 <= min(values.values()) <= max(values.values()) <= 1
            assert max(values, key=values.get) == choice(state)


def test_the_outlook_belongs_to_the_right_seat():
    state = position("6", "1")
    assert outlook(state) == pytest.approx((0.75, 0.25))
    assert outlook(thrown(state, "6-1")) == (1, 0)
    assert outlook(after(thrown(state, "2-1"), "0 6/3")) == (0, 1)


#: Seat 0's last free checker can close its own home, which locks the game for ever.
WALLED_IN = ("24 3 1x13", "bar 7x2 6x2 5x2 4x2 3x2 2x2")


@pytest.mark.parametrize("compiled", [False, True])
def test_a_deadlock_is_worth_the_score_as_it_stands_whoever_has_the_cube(compiled):
    money = thrown(position(*WALLED_IN, cube=True), "2-1").but(cube=2, owner=1)
    assert list(equities(money, 0, compiled).values()) == [0]
    match = thrown(position(*WALLED_IN, match=7), "2-1").but(score=(5, 1))
    standing = match_equity(scoring_of(match.game), 2, 6, False)
    assert list(equities(match, 0, compiled).values()) == [standing]
