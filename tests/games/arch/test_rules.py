import pytest

import truhla
from tests.support.steps import after, refusal
from truhla.games.arch.board import PIT_NAMED


def board(ours, theirs="", throw=None, tip=300, **options):
    """Seat 0 is to move. Unless a test is about the tilt, the board cannot tip."""
    marbles = tuple(frozenset(PIT_NAMED[name] for name in text.split()) for text in (ours, theirs))
    state = truhla.load("arch", tip=tip, **options).start().but(marbles=marbles)
    return after(state, "0 roll", f"* {throw}") if throw else state


def test_seat_0_begins_with_ten_marbles_each_and_its_goal_is_rows_15_and_16():
    start = truhla.load("arch").start()
    view = start.view(None)
    assert (start.actors, view["reserves"], view["goals"]) == ((0,), [10, 10], [[15, 16], [1, 2]])


@pytest.mark.parametrize(("middle", "rows"), [(2, range(8, 10)), (4, range(7, 11)), (6, range(6, 12))])
def test_a_marble_is_placed_in_the_middle(middle, rows):
    assert set(board("", middle=middle).actions(0)) == {f"place {c}{row}" for c in "abcd" for row in rows}


def test_a_placing_needs_a_free_pit_and_a_reserve_and_is_a_whole_turn():
    assert refusal(board("", "b8"), "0 place b8").code == "pit_taken"
    assert refusal(board(""), "0 place b6").code == "middle_only"
    assert refusal(board("a3 b3 c3 d3 a4 b4 c4 d4 a5 b5"), "0 place b8").code == "no_reserve"
    assert after(board(""), "0 place b8").actors == (1,)


def test_only_a_player_with_a_marble_on_the_board_may_roll():
    assert refusal(board(""), "0 roll").code == "place_marble"


def test_the_die_shows_1_2_or_3():
    assert after(board("b8"), "0 roll").chances() == [("1", 1), ("2", 1), ("3", 1)]


def test_each_pip_is_one_action_with_any_marble_there_and_back_too():
    state = after(board("b8 d9", throw=3), "0 b8-b9", "0 b9-b8")
    assert refusal(state, "0 place a8").code == "use_pips"
    assert after(state, "0 d9-d10").actors == (1,)


def test_the_pips_lapse_only_when_nothing_can_move():
    state = board("a3", "a4 b3 a5 b4 c3", throw=2)
    assert (state.actors, state.events(None)[-1]) == ((1,), {"type": "stuck", "seat": 0, "pips": 2})


def test_a_turn_with_no_possible_action_is_skipped():
    state = after(board("a8 b8 c8 d8 a9 b9 c9", middle=2), "0 place d9")
    assert (state.actors, state.turns) == ((0,), 2)


def test_a_step_goes_to_a_free_pit_next_to_it_never_diagonally():
    state = board("b8", throw=1)
    assert set(state.actions(0)) == {"b8-b7", "b8-a8", "b8-c8", "b8-b9"}
    assert refusal(state, "0 b8-c9").code == "not_adjacent"


def test_a_jump_goes_over_an_enemy_straight_on_or_round_the_corner_and_costs_one_pip():
    state = board("b8", "b9 a9", throw=2)
    assert {action for action in state.actions(0) if "b9" in action} == {"b8-b9-b10", "b8-b9-c9"}
    assert after(state, "0 b8-b9-c9").pips == 1


def test_nobody_jumps_their_own_marble():
    assert refusal(board("b8 b9", throw=1), "0 b8-b9-b10").code == "jump_enemy"


def test_nobody_enters_the_others_goal():
    assert refusal(board("b3", throw=1), "0 b3-b2").code == "other_goal"
    assert refusal(board("b4", "b3", throw=1), "0 b4-b3-b2").code == "other_goal"


def test_a_marble_jumped_on_a_light_pit_goes_back_to_the_reserve():
    state = after(board("b10", "b11", throw=1), "0 b10-b11-b12")
    assert (state.view(None)["reserves"], state.events(None)[0]["captured"]) == ([9, 10], "b11")


@pytest.mark.parametrize("jump", ["b11-b10-b9", "b3-b2-b1"])
def test_a_marble_jumped_on_a_dark_pit_stays(jump):
    origin, over, _ = jump.split("-")
    state = after(board(over, origin).but(turn=1), "1 roll", "* 1", f"1 {jump}")
    assert state.view(None)["marbles"][0] == [over]


def test_the_peaceful_variant_has_no_captures():
    state = after(board("b10", "b11", throw=1, captures=False), "0 b10-b11-b12")
    assert state.view(None)["marbles"] == [["b12"], ["b11"]]


def test_the_tilt_is_the_sum_of_twice_the_row_less_17_over_all_marbles():
    assert board("a16 b9", "c3").view(None)["tilt"] == 15 + 1 - 11


def test_whoever_makes_the_tilt_exceed_44_loses_though_the_move_is_legal():
    state = after(board("a16 b16 a14 a9", throw=2, tip=44), "0 a9-a10")
    assert (state.result, state.view(None)["tilt"], state.view(None)["tilts"]["a10-a11"]) == (None, 44, 46)
    assert after(state, "0 a10-a11").result == ((1,), (0, 1), "tipped")


def test_the_tilt_is_taken_after_the_capture():
    state = board("a16 b16 a14 b4", "c4", throw=1, tip=30)
    assert after(state, "0 b4-c4-d4").result.reason == "tipped"


def test_the_first_with_five_marbles_in_the_goal_wins_at_once_unless_the_board_tips():
    marbles = "a16 b16 c16 d16 a14"
    assert after(board(marbles, throw=3), "0 a14-a15").result == ((0,), (1, 0), "five_home")
    assert after(board(marbles, throw=3, tip=71), "0 a14-a15").result.winners == (1,)


def test_crowd_forbids_any_action_that_would_give_a_player_more_in_the_middle():
    assert board("a8 b8 c6", crowd=2).actions(0) == ("roll",)
    state = board("a8 b8 c6", throw=1, crowd=2)
    assert (refusal(state, "0 c6-c7").code, "a8-a9" in state.actions(0)) == ("crowd", True)


def test_the_game_is_drawn_after_a_number_of_turns_in_all():
    assert after(board("", turns=2), "0 place a8", "1 place a9").result == ((), (0, 0), "turns")


def test_either_seat_may_resign_outside_a_chance_step():
    assert after(board("b8"), "1 resign").result == ((0,), (1, 0), "resignation")
    assert after(board("b8"), "0 roll").courtesies(1) == ()


def test_the_other_alone_answers_an_offer_of_a_draw():
    state = after(board("b8", throw=2), "0 offer draw")
    assert (state.actors, state.actions(1)) == ((1,), ("accept", "decline"))
    assert after(state, "1 accept").result == ((), (0, 0), "agreement")


def test_after_a_declined_offer_the_turn_goes_on_with_no_second_offer():
    state = after(board("b8", throw=2), "0 offer draw", "1 decline", "0 b8-b9")
    assert refusal(state, "0 offer draw").code == "one_offer"
    assert "offer draw" in after(state, "0 b9-b8").courtesies(1)
