import pytest

import truhla
from tests.support.steps import after


def board(*squares, **options):
    return truhla.load("goose", players=len(squares), first="seat", **options).start().but(squares=squares)


def dutch(*squares):
    return board(*squares, rules="dutch")


def throw(state, *throws):
    for dice in throws:
        state = after(state, f"{state.turn} roll", f"* {dice}")
    return state


def rest(state, dice):
    return throw(state, dice).squares[0]


def test_the_highest_total_begins_and_these_throws_move_nothing():
    state = throw(truhla.load("goose", players=3).start(), "2-1", "6-3", "4-4")
    assert (state.actors, state.squares) == ((1,), (0, 0, 0))
    assert throw(state, "2-1").actors == (2,)


def test_those_tied_for_the_start_throw_again_in_order():
    state = throw(truhla.load("goose", players=3).start(), "5-3", "2-1", "4-4")
    assert (state.actors, throw(state, "2-1").actors) == ((0,), (2,))
    assert throw(state, "2-1", "3-1").events(None)[-1] == {"type": "begin", "seat": 2}


def test_seat_0_may_begin_without_a_throw():
    assert throw(truhla.load("goose", first="seat").start(), "2-1").squares == (3, 0)


@pytest.mark.parametrize(
    ("dice", "square"), [("6-3", 26), ("5-4", 47), ("5-1", 12), ("4-2", 12), ("3-3", 12)]
)
def test_nines_and_a_total_of_six_leap_from_square_0(dice, square):
    assert rest(board(0, 0), dice) == square


def test_any_other_throw_advances_by_its_total():
    assert (rest(board(0, 0), "6-1"), rest(board(1, 0), "6-3")) == (7, 10)


def test_pieces_share_squares_freely():
    assert throw(board(1, 4), "2-1").squares == (4, 4)


def test_past_63_the_piece_walks_back_by_the_excess():
    assert rest(board(60, 0), "3-2") == 61


@pytest.mark.parametrize("goose", [9, 18, 27, 36, 45, 54])
def test_a_goose_moves_the_piece_by_the_same_total_again(goose):
    assert rest(board(goose - 2, 0), "1-1") == goose + 2


def test_from_60_a_twelve_bounces_to_54_flies_back_to_42_and_ends_on_31():
    _, *moves = throw(board(60, 0), "6-6").events(None)
    way = [(move["how"], move["origin"], move["target"]) for move in moves]
    assert way == [("hop", 60, 63), ("bounce", 63, 54), ("goose", 54, 42), ("maze", 42, 31)]


def test_the_well_holds_a_piece_until_either_die_shows_a_six():
    assert (rest(board(30, 0), "4-2"), rest(board(30, 0), "6-1")) == (30, 37)


def test_the_well_may_ask_for_a_total_of_six_instead():
    assert (rest(board(30, 0, well="total"), "4-2"), rest(board(30, 0, well="total"), "6-1")) == (31, 30)


def test_the_hotel_costs_one_turn_which_has_no_steps():
    state = throw(board(32, 1), "2-1", "1-1")
    assert (state.actors, throw(state, "1-1").actors) == ((1,), (0,))


def test_the_prison_costs_two_turns():
    state = throw(board(49, 1), "2-1", "1-1", "1-1")
    assert (state.actors, throw(state, "1-1").actors) == ((1,), (0,))


def test_the_maze_leads_to_31():
    assert rest(board(39, 0), "2-1") == 31


def test_the_dungeon_leads_to_0_from_where_the_leaps_hold_again():
    state = throw(board(55, 1), "2-1", "1-1")
    assert (state.squares[0], rest(state, "5-4")) == (0, 47)


def test_the_first_to_rest_on_63_wins():
    assert throw(board(60, 0), "2-1").result == ((0,), (1, 0), "goal")


def test_the_dutch_nines_leap_to_26_and_53():
    assert (rest(dutch(0, 0), "6-3"), rest(dutch(0, 0), "5-4")) == (26, 53)


@pytest.mark.parametrize("goose", [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59])
def test_the_dutch_board_has_thirteen_geese(goose):
    assert throw(dutch(goose - 2, 0), "1-1").events(None)[2]["how"] == "goose"


@pytest.mark.parametrize(("origin", "square"), [(3, 12), (39, 30), (55, 0)])
def test_the_dutch_bridge_maze_and_death_send_a_piece_on(origin, square):
    assert rest(dutch(origin, 1), "2-1") == square


def test_the_dutch_inn_costs_one_turn():
    state = throw(dutch(16, 1), "2-1", "1-1")
    assert (state.actors, throw(state, "2-2").actors) == ((1,), (0,))


@pytest.mark.parametrize("trap", [31, 52])
def test_a_piece_alone_in_the_dutch_well_or_prison_misses_its_turn_until_it_has_company(trap):
    assert throw(dutch(1, trap), "2-1").actors == (0,)
    assert throw(dutch(trap - 3, trap), "2-1").actors == (1,)


def test_the_option_well_does_not_apply_to_the_dutch_board():
    assert rest(board(31, 31, rules="dutch", well="total"), "2-1") == 34


def test_a_dutch_piece_stays_where_it_was_if_its_square_is_taken_0_too():
    assert (rest(dutch(1, 4), "2-1"), rest(dutch(55, 0), "2-1")) == (1, 55)


def test_the_square_on_which_a_dutch_piece_stays_has_no_new_effect():
    assert throw(dutch(19, 22), "2-1", "1-1").actors == (0,)


def test_the_game_is_drawn_when_nobody_can_throw():
    assert throw(dutch(28, 52), "2-1").result == ((), (0, 0), "all_stuck")
