"""Gammons, the cube, resignations and matches."""

import pytest

import truhla
from tests.games.backgammon.support import position, thrown
from tests.support.steps import after, refusal

RACE = position("6x15", "6x15", "standard")


def match(length, *steps):
    return after(truhla.load("backgammon", rules="standard", match=length).start(), *steps)


def resigned_by(loser, offer="offer resignation"):
    """The steps of a shortest game."""
    winner = 1 - loser
    return "* 3-1" if loser else "* 1-3", f"{winner} 8/5 6/5", f"{loser} {offer}", f"{winner} accept"


@pytest.mark.parametrize(
    ("loser", "points", "reason"),
    [
        ("24x14", 1, "borne_off"),
        ("18 6x14", 2, "gammon"),
        ("19 6x14", 3, "backgammon"),
        ("bar 6x14", 3, "backgammon"),
    ],
)
def test_a_gammon_counts_twice_and_a_backgammon_three_times(loser, points, reason):
    state = thrown(position("2", loser, "standard").but(cube=2), "6-5")
    assert after(state, "0 2/off").result == ((0,), (2 * points, 0), reason)


def test_the_leaflet_has_no_cube():
    state = position("6x15", "6x15")
    assert state.actions(0) == ("roll",)
    assert refusal(state, "0 double").code == "no_cube"


def test_a_double_comes_in_place_of_the_roll_and_is_answered_by_take_or_drop():
    assert RACE.actions(0) == ("roll", "double")
    assert refusal(thrown(RACE, "2-1"), "0 double").code == "move_first"
    doubled = after(RACE, "0 double")
    assert (doubled.actors, doubled.actions(1)) == ((1,), ("take", "drop"))


def test_a_drop_loses_the_stake_as_it_was():
    assert after(RACE.but(cube=4, owner=0), "0 double", "1 drop").result == ((0,), (4, 0), "drop")


def test_after_a_take_the_doubler_rolls_and_only_the_taker_may_double():
    state = after(RACE, "0 double", "1 take")
    assert (state.cube, state.actions(0)) == (2, ("roll",))
    assert refusal(state, "0 double").code == "cube_not_yours"
    assert "double" in after(thrown(state, "2-1"), "0 6/3").actions(1)


def test_the_cube_stops_at_64():
    assert after(RACE.but(cube=32, owner=0), "0 double", "1 take").cube == 64
    assert refusal(RACE.but(cube=64, owner=0), "0 double").code == "cube_limit"


def test_there_are_no_beavers():
    assert refusal(after(RACE, "0 double"), "1 double").code == "answer_double"


def test_the_only_courtesy_is_to_offer_resignation_before_ones_own_roll():
    state = position("6x15", "6x15")
    assert (state.courtesies(0), state.courtesies(1)) == (("offer resignation",), ())
    assert thrown(state, "2-1").courtesies(0) == after(RACE, "0 double").courtesies(1) == ()
    assert refusal(state, "0 resign").code == "offer_resignation"
    assert refusal(state, "0 offer resignation gammon").code == "no_gammons"


@pytest.mark.parametrize(("kind", "points"), [("", 2), (" gammon", 4), (" backgammon", 6)])
def test_an_accepted_resignation_is_at_the_value_of_the_cube(kind, points):
    state = after(RACE.but(cube=2), f"0 offer resignation{kind}", "1 accept")
    assert state.result == ((1,), (0, points), "resignation")


def test_the_other_alone_answers_an_offer_and_after_a_decline_the_turn_goes_on():
    state = after(RACE, "0 offer resignation")
    assert (state.actors, state.actions(1)) == ((1,), ("accept", "decline"))
    assert refusal(state, "1 roll").code == "answer_offer"
    assert after(state, "1 decline").actions(0) == ("roll", "double")


def test_an_offer_may_be_made_once_a_turn():
    state = after(RACE, "0 offer resignation", "1 decline")
    assert refusal(state, "0 offer resignation gammon").code == "one_offer"
    assert after(thrown(after(thrown(state, "2-1"), "0 6/3"), "2-1"), "1 6/3").courtesies(0)


def test_each_game_of_a_match_has_its_own_opening_throw_and_a_fresh_cube():
    state = match(5, "* 3-1", "0 8/5 6/5", "1 double", "0 take", "1 offer resignation", "0 accept")
    assert state == match(5).but(score=(2, 0))


def test_nobody_doubles_in_the_game_after_a_player_first_comes_within_a_point():
    crawford = match(3, *resigned_by(1, "offer resignation gammon"))
    assert refusal(after(crawford, "* 3-1", "0 8/5 6/5"), "1 double").code == "crawford"
    later = after(crawford, *resigned_by(0, "offer resignation gammon"))
    assert "double" in after(later, "* 3-1", "0 8/5 6/5").actions(1)


def test_the_scores_of_a_match_are_uncapped():
    state = match(2, *resigned_by(0), *resigned_by(1, "offer resignation backgammon"))
    assert state.result == ((0,), (3, 1), "resignation")
