"""The checkers. The cube, resignations and matches are in test_backgammon_scoring.py."""

from random import Random

import pytest

import truhla
from benchmarks import backgammon_gnubg as gnubg
from tests.games.backgammon.support import board, position, rolls_to_play, side, thrown
from tests.support.steps import after, refusal
from truhla.core.errors import AmbiguousAction, OptionError
from truhla.games.backgammon.board import position_id

START = truhla.load("backgammon").start()
OPENING = "24x2 13x5 8x3 6x5"


def test_each_side_starts_with_2_on_24_5_on_13_3_on_8_and_5_on_6():
    assert START.sides == (side(OPENING), side(OPENING))
    assert START.view(None)["pips"] == [167, 167]


def test_the_game_opens_with_a_chance_step_over_the_30_unequal_pairs():
    assert START.actors == (truhla.CHANCE,)
    assert START.chances() == [(f"{a}-{b}", 1) for a in "123456" for b in "123456" if a != b]


@pytest.mark.parametrize(("throw", "starter"), [("6-1", 0), ("1-6", 1)])
def test_the_owner_of_the_higher_opening_die_plays_both(throw, starter):
    state = after(START, f"* {throw}")
    assert state.actors == (starter,)
    assert "13/7 8/7" in state.actions(starter)


def test_each_later_turn_is_a_roll_the_chance_step_and_the_play():
    state = after(START, "* 6-1", "0 13/7 8/7")
    assert state.actions(1) == ("roll",)
    assert refusal(state, "1 13/7").code == "roll_first"
    assert after(state, "1 roll").actors == (truhla.CHANCE,)
    assert refusal(thrown(state, "3-1"), "1 roll").code == "move_first"
    assert after(thrown(state, "3-1"), "1 8/5 6/5").actors == (0,)


def test_plays_that_reach_one_position_are_one_play_spelled_with_the_largest_numbers():
    assert thrown(position("24", "3"), "6-3").actions(0) == ("24/21 21/15",)


def test_a_double_counts_four_times():
    state = thrown(position("24", "3"), "5-5")
    assert state.actions(0) == ("24/19 19/14 14/9 9/4",)
    assert refusal(state, "0 24/14").code == "play_all_dice"


def test_a_point_with_two_enemy_checkers_is_closed_even_in_passing():
    state = thrown(position("24 13", "7x2 4x2"), "6-3")
    assert state.actions(0) == ("13/10 10/4",)
    assert refusal(state, "0 24/18").code == refusal(state, "0 24/15").code == "closed_point"


def test_a_single_checker_is_hit_and_goes_to_the_bar():
    state = after(thrown(position("13 8", "18 3"), "6-1"), "0 13/7 8/7")
    assert state.board == board("bar 3", "7x2")
    assert [(event["origin"], event["target"], event["hit"]) for event in state.events(None)] == [
        (13, 7, True),
        (8, 7, False),
    ]


def test_as_many_dice_as_possible_must_be_played():
    # After 24/23 the six could not be played.
    state = thrown(position("24 9", "7x2 8x2 22x2"), "6-1")
    assert state.actions(0) == ("9/8 8/2",)
    assert refusal(state, "0 24/23").code == refusal(state, "0 9/8").code == "play_both_dice"
    assert state.parts(0) == ("9/8",)


def test_if_either_die_can_be_played_but_not_both_the_higher_must():
    state = thrown(position("24", "8x2"), "6-1")
    assert state.actions(0) == state.parts(0) == ("24/18",)
    assert refusal(state, "0 24/23").code == "higher_die"


def test_the_lower_die_is_played_if_only_it_can_be():
    assert thrown(position("24", "7x2 8x2"), "6-1").actions(0) == ("24/23",)


def test_a_checker_comes_back_from_the_bar_only_with_a_1():
    state = position("bar 13", "9")
    assert thrown(state, "5-1").actions(0) == ("bar/24 24/19", "bar/24 13/8")
    assert refusal(thrown(state, "5-1"), "0 bar/20").code == "only_with_one"


def test_nothing_else_moves_until_the_checker_has_entered():
    assert refusal(thrown(position("bar 13", "9"), "5-1"), "0 13/8").code == "enter_first"
    assert thrown(position("barx2 13", "9"), "5-1").actions(0) == ("bar/24",)


@pytest.mark.parametrize(
    ("own", "rival", "dice", "why"),
    [
        ("bar 13", "9", "6-5", "only_with_one"),
        ("bar 13", "1x2", "6-1", "closed_point"),
        ("24 3", "7x2 6x2", "6-5", "closed_point"),
    ],
)
def test_a_roll_that_cannot_be_played_is_skipped_and_says_why(own, rival, dice, why):
    state = thrown(position(own, rival), dice)
    assert state.actions(1) == ("roll",)
    assert state.events(1)[-1] == {
        "type": "stuck",
        "seat": 0,
        "dice": [int(dice[0]), int(dice[2])],
        "why": why,
    }


def test_in_the_standard_game_any_die_enters():
    assert thrown(position("barx2 13", "9", "standard"), "6-5").actions(0) == ("bar/20 bar/19",)


def test_bearing_off_needs_every_checker_on_1_to_6():
    state = thrown(position("9 2 1", "9"), "2-1")
    assert refusal(state, "0 2/off").code == "not_all_home"
    assert "7/6 2/off" in thrown(position("7 2 1", "9"), "2-1").actions(0)


def test_a_die_higher_than_the_farthest_checker_takes_that_checker_off():
    state = thrown(position("4 3 2", "9"), "6-5")
    assert state.actions(0) == ("4/off 3/off",)
    assert refusal(state, "0 4/off 2/off").code == "farthest_first"


def test_the_first_with_all_15_off_wins_1_point_even_if_the_other_has_none_off():
    assert after(thrown(position("2 1", "20x15"), "2-1"), "0 2/off 1/off").result == (
        (0,),
        (1, 0),
        "borne_off",
    )


def test_it_is_a_draw_when_both_are_on_the_bar_and_both_entry_points_are_closed():
    state = position("bar 1x2", "barx2 1x2")
    assert state.result == ((), (0, 0), "deadlock")
    assert position("bar 1x2", "barx2 1x2", "standard").result is None


def test_it_is_a_draw_too_when_one_is_shut_out_and_the_other_is_walled_in():
    state = thrown(position("24 3 1x13", "bar 7x2 6x2 5x2 4x2 3x2 2x2"), "2-1")
    assert after(state, "0 3/1").result == ((), (0, 0), "deadlock")


@pytest.mark.parametrize(
    ("dice", "typed", "standard"),
    [
        ("6-3", "24/15", "24/21 21/15"),
        ("6-3", "24/18 18/15", "24/21 21/15"),
        ("6-3", "24/18/15", "24/21 21/15"),
        ("6-3", " 8 / 5,  24/18 ", "24/18 8/5"),
        ("3-3", "8/5(2) 6/3 (2)", "8/5 8/5 6/3 6/3"),
        ("3-3", "24/18(2)", "24/21 24/21 21/18 21/18"),
    ],
)
def test_every_order_and_the_usual_short_forms_are_accepted(dice, typed, standard):
    assert after(thrown(position(OPENING, OPENING), dice), f"0 {typed}").last == f"0 {standard}"


def test_a_star_marks_a_hit_and_is_refused_where_there_is_none():
    state = thrown(position("13 8", "18 3"), "6-1")
    assert after(state, "0 13/7* 8/7").last == "0 13/7 8/7"
    assert refusal(state, "0 13/12* 8/2").code == "nothing_to_hit"


def test_a_short_form_means_the_route_that_hits_nothing_on_the_way():
    state = thrown(position("24", "4 12"), "6-3")
    assert after(state, "0 24/15").last == "0 24/18 18/15"
    assert after(state, "0 24/21*/15").view(0)["bar"] == [0, 1]


def test_a_short_form_with_one_route_takes_it_even_if_it_hits():
    assert after(thrown(position("24", "4 7x2"), "6-3"), "0 24/15").view(0)["bar"] == [0, 1]


def test_a_short_form_whose_routes_all_hit_differently_is_ambiguous():
    error = refusal(thrown(position("24", "4 7"), "6-3"), "0 24/15")
    assert isinstance(error, AmbiguousAction)
    assert error.details["routes"] == ["24/18 18/15", "24/21 21/15"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("13/11 11/6", "wrong_die"),
        ("8/13", "wrong_die"),
        ("13/7 8/7 6/5", "wrong_die"),
        ("14/8 8/7", "no_checker"),
        ("off/6", "no_checker"),
        ("26/20 8/7", "not_an_action"),
        ("13/7(9)", "not_an_action"),
    ],
)
def test_other_plays_are_refused(typed, code):
    assert refusal(after(START, "* 6-1"), f"0 {typed}").code == code


def test_a_play_can_be_built_step_by_step_in_any_order():
    state = thrown(position("13 8", "3"), "2-1")
    assert state.parts(0) == ("13/12", "13/11", "8/7", "8/6")
    assert state.parts(0, "8/7") == ("13/11", "7/5")
    assert state.parts(0, "8/7 13/11") == state.parts(0, "8/2") == state.parts(1) == ()


def test_the_last_checker_may_be_taken_off_at_once():
    state = thrown(position("3", "9"), "6-1")
    assert state.parts(0) == ("3/2", "3/off")
    assert after(state, "0 3/off").last == "0 3/2 2/off"


def test_steps_chosen_from_the_parts_always_make_a_legal_play():
    random = Random(1)
    for state in rolls_to_play("leaflet", 1) + rolls_to_play("standard", 2):
        steps, expected = [], state.board
        while following := state.parts(state.turn, " ".join(steps)):
            steps.append(random.choice(following))
            expected = gnubg.after_play(expected, steps[-1])
        assert state.apply(state.turn, " ".join(steps)).sides[state.turn] == expected.own


def test_the_legal_plays_are_those_of_gnu_backgammon(full):
    states = rolls_to_play("standard", 40 if full else 3)
    theirs = gnubg.legal_boards([(state.board, state.dice) for state in states])
    assert [set(state.plays()) for state in states] == theirs


def test_a_position_id_shows_the_side_to_roll_and_reads_back():
    state = after(START, "* 3-1", "0 8/5 6/5")
    assert state.view(0)["position"] == position_id(state.board) == "sGfwATDgc/ABMA"
    assert state.game.position(" sGfwATDgc/ABMA\n").board == state.board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4HPwATDgc/AB", "is not a position id such as"),
        ("//////////////", "more than 15"),
        ("AAAAAAAAAAAAAA", "no checker left"),
        (position_id(board("6", "19")), "both sides stand on point 6"),
    ],
)
def test_a_bad_position_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(OptionError, match=cause):
        START.game.position(text)
