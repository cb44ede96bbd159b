"""The rules of draughts, sentence by sentence. tests/support/draughts.py draws the board."""

from random import Random

import pytest

import truhla
from tests.games.draughts.support import played, position
from tests.support.steps import after, refusal

START = truhla.load("draughts").start()
CZECH = truhla.load("draughts", rules="czech").start()
#: The man on 38 can take four pieces in a ring, either way round.
RING = "W:W38:B22,23,32,33"


def moves(fen, rules="leaflet", **options):
    state = position(fen, rules, **options)
    return set(state.actions(state.turn))


def wandered(state, plies):
    """After so many king moves that offer no capture and repeat no position."""
    random, seen = Random(1), {state.fen}
    for _ in range(plies):
        assert not state.result
        quiet = [action for action, move in state.moves.items() if move.by_king]
        children = (state.apply(state.turn, action) for action in random.sample(quiet, len(quiet)))
        state = next(each for each in children if each.fen not in seen and "x" not in "".join(each.moves))
        seen.add(state.fen)
    return state


def test_white_is_seat_0_stands_on_31_to_50_and_begins():
    assert position("W:W31-50:B1-20") == START
    assert START.actors == (0,)
    assert played(START, "32-28").actors == (1,)


def test_a_capture_names_every_landing_square():
    assert moves("W:W28:B14,23") == {"28x19x10"}


def test_routes_with_one_start_end_and_victims_are_one_move_spelled_by_the_smallest():
    assert moves(RING) == {"38x27x18x29x38"}


@pytest.mark.parametrize("spelling", ["38x29x18x27x38", "38x38", " 38 X 38 "])
def test_each_route_and_the_short_form_are_accepted_and_recorded_in_the_standard_spelling(spelling):
    assert position(RING).apply(0, spelling).last == "0 38x27x18x29x38"


def test_an_ambiguous_short_form_is_refused_with_both_routes_named():
    error = refusal(position("W:WK4:B13,20,32,37"), "0 4x15")
    assert isinstance(error, truhla.AmbiguousAction)
    assert str(error) == "4x15 is ambiguous: it may be 4x27x38x15 or 4x31x42x15"


def test_a_string_that_is_some_moves_full_spelling_means_that_move():
    state = position(f"{RING},42")
    assert set(state.actions(0)) == {"38x47", "38x27x18x29x38x47"}
    assert played(state, "38x47").fen == "B:W47:B22,23,32,33"


def test_men_step_diagonally_forward():
    assert moves("W:W33:B13") == {"33-28", "33-29"}
    assert moves("B:W33:B13") == {"13-18", "13-19"}


def test_men_capture_forward_and_backward():
    assert moves("W:W28:B22,33") == {"28x17", "28x39"}


def test_a_man_is_crowned_when_it_ends_its_move_on_the_far_row():
    assert played(position("W:W7:B44"), "7-1 44-50").fen == "W:WK1:BK50"


def test_a_man_that_only_passes_the_far_row_stays_a_man():
    assert played(position("W:W13:B5,7,8"), "13x2x11").fen == "B:W11:B5"


def test_kings_fly():
    assert moves("W:WK46,23:B1") == {"46-41", "46-37", "46-32", "46-28", "23-18", "23-19"}
    assert moves("W:WK46:B19") == {"46x14", "46x10", "46x5"}


def test_short_kings_move_one_square_and_jump_like_men():
    assert moves("W:WK28:B1,19", kings="short") == {"28-22", "28-23", "28-32", "28-33"}
    assert moves("W:WK28:B32", kings="short") == {"28x37"}


def test_capturing_is_compulsory():
    assert moves("W:W32,35:B27") == {"32x21"}


def test_a_king_must_capture_before_a_man():
    assert moves("W:W32,K46:B17,27,41") == {"46x37"}


def test_among_the_captures_left_the_choice_is_free():
    assert moves("W:W32,35:B17,27,30") == {"32x21x12", "35x24"}


def test_a_flying_king_must_land_where_it_can_go_on():
    assert moves("W:WK46:B22,37") == {"46x28x17", "46x28x11", "46x28x6"}


def test_captured_pieces_block_until_the_move_ends():
    state = position("W:WK47:B22,23,38,43")
    assert "47x29x18x27" in state.actions(0)
    assert not any(43 in move.captured for move in state.routes)


def test_no_piece_is_jumped_twice():
    assert moves("W:W28:B23") == {"28x19"}


def test_the_square_that_the_mover_left_is_empty():
    assert played(position(f"{RING},1"), "38x38").fen == "B:W38:B1"


@pytest.mark.parametrize(("fen", "move"), [("W:W28:B23", "28x19"), ("W:W24,25:B15", "25-20")])
def test_whoever_has_no_move_loses(fen, move):
    assert played(position(fen), move).result == ((0,), (1, 0), "no_moves")


def test_having_no_move_comes_before_any_draw():
    assert played(position("W:WK46:BK28").but(plies_left=1), "46x5").result.winners == (0,)


def test_a_position_that_stands_for_the_third_time_draws():
    state = played(position("W:WK47,35:BK3,6"), "47-42 3-8 42-47 8-3 47-42 3-8 42-47")
    assert state.result is None
    assert played(state, "8-3").result == ((), (0, 0), "repetition")


def test_a_position_with_the_other_side_to_move_is_no_repetition():
    triangle = "47-42 3-8 42-38 8-3 38-47 3-8 47-42 8-3 42-47"
    state = played(position("W:WK47,35:BK3,6"), triangle)
    assert state.pieces == position("W:WK47,35:BK3,6").pieces
    assert state.result is None


def test_fifty_plies_of_king_moves_without_a_capture_draw():
    assert wandered(position("W:WK47,45:BK3,6"), 50).result.reason == "king_moves"


def test_a_mans_move_starts_the_fifty_plies_again():
    state = played(position("W:WK47,45:BK3,6"), "47-42 3-8")
    nearly = state.but(earlier=(START.pieces,) * 49)
    assert played(nearly, "42-47").result.reason == "king_moves"
    assert played(nearly, "45-40 8-3 42-47").result is None


def test_a_lone_king_against_three_pieces_draws_after_32_plies():
    assert wandered(position("W:WK47,45,50:BK3"), 32).result.reason == "lone_king"


@pytest.mark.parametrize("fen", ["W:WK47:BK3", "W:WK47,45:BK3", "W:WK47:BK3,6"])
def test_a_lone_king_against_one_or_two_draws_after_10_plies(fen):
    assert wandered(position(fen), 10).result.reason == "lone_king"


@pytest.mark.parametrize(
    ("fen", "options"),
    [
        ("W:W45,46,50:BK3", {}),
        ("W:WK47,45,49,50:BK3", {}),
        ("W:WK47:BK3", {"kings": "short"}),
        ("W:WK30:BK3", {"size": 8}),
    ],
)
def test_no_count_runs_against_men_or_four_pieces_or_with_short_kings_or_on_8x8(fen, options):
    assert position(fen, **options).plies_left is None


def test_a_count_is_0_in_the_position_that_starts_it_and_runs_on_through_moves_of_men():
    crowned = played(position("W:W6,45,50:BK4"), "6-1")
    assert crowned.plies_left == 32
    assert played(crowned, "4-9 45-40").plies_left == 30


@pytest.mark.parametrize(("running", "left"), [(20, 10), (4, 3)])
def test_both_counts_may_run_and_the_first_to_expire_draws(running, left):
    assert played(position("B:WK47,14,50:BK3").but(plies_left=running), "3x25").plies_left == left


def test_either_seat_may_resign():
    assert after(START, "1 resign").result == ((0,), (1, 0), "resignation")
    assert after(START, "0 resign").result.winners == (1,)


def test_an_offer_is_answered_by_the_other_seat_alone():
    offer = after(START, "0 offer draw")
    assert (offer.actors, offer.actions(1), offer.actions(0)) == ((1,), ("accept", "decline"), ())
    assert refusal(offer, "0 32-28").code == "not_your_turn"
    assert refusal(offer, "1 19-23").code == "answer_offer"
    assert after(offer, "1 accept").result == ((), (0, 0), "agreement")


def test_the_seat_to_act_may_make_one_offer_a_turn():
    declined = after(START, "0 offer draw", "1 decline")
    assert refusal(declined, "0 offer draw").code == "one_offer"
    assert refusal(START, "1 offer draw").code == "not_your_turn"
    assert "offer draw" in played(declined, "32-28").courtesies(1)


def test_in_international_the_capture_that_takes_most_is_compulsory():
    assert moves("W:W32,K46:B17,27,41", "international") == {"32x21x12"}


def test_in_international_kings_have_no_priority():
    assert moves("W:W32,K46:B27,41", "international") == {"32x21", "46x37"}


def test_czech_has_squares_1_to_32_with_white_on_21_to_32():
    assert position("W:W21-32:B1-12", "czech") == CZECH


def test_in_czech_men_capture_forward_only_and_kings_all_ways():
    assert moves("W:W18:B14,23", "czech") == {"18x9"}
    assert moves("W:WK18:B23,K32", "czech") == {"18x27"}


def test_on_8x8_squares_may_be_typed_by_name():
    assert CZECH.apply(0, "C3-d4").last == "0 22-18"


@pytest.mark.parametrize(
    ("fen", "rules", "typed", "code"),
    [
        ("W:W32:B1", "leaflet", "33-28", "no_piece"),
        ("W:W32:B1", "leaflet", "32-51", "no_such_square"),
        ("W:W32:B1", "leaflet", "32-37", "man_step"),
        ("W:W28,32:B1", "leaflet", "32-28", "square_taken"),
        ("W:WK46:B1", "leaflet", "46-36", "king_flight"),
        ("W:W32:B1", "leaflet", "32x28", "no_such_capture"),
        ("W:W32,35:B27", "leaflet", "35-30", "must_capture"),
        ("W:W32,K46:B27,41", "leaflet", "32x21", "king_must_capture"),
        ("W:W32,35:B17,27,30", "international", "35x24", "most_pieces"),
        ("W:W32:B17,27", "leaflet", "32x21", "finish_capture"),
        ("W:WK46:B22,37", "leaflet", "46x32", "land_to_go_on"),
        ("W:W18:B23", "czech", "18x27", "capture_forward"),
        ("W:W32:B1", "leaflet", "32-28-23", "not_an_action"),
    ],
)
def test_a_refusal_names_the_rule(fen, rules, typed, code):
    assert refusal(position(fen, rules), f"0 {typed}").code == code


def test_parts_lead_along_every_route_landing_by_landing():
    state = position(RING)
    assert [state.parts(0, prefix) for prefix in ("", "38", "38x29", "38 29 18", "38 x 27 x 18x29x38")] == [
        ("38",),
        ("27", "29"),
        ("18",),
        ("27",),
        (),
    ]
    assert state.parts(1) == state.parts(0, "99") == ()


def test_the_view_has_every_route_and_why_other_pieces_are_held():
    view = position("W:W38,50:B22,23,32,33").view(None)
    assert [(each["action"], each["route"], each["captured"]) for each in view["routes"]] == [
        ("38x27x18x29x38", [38, 27, 18, 29, 38], [32, 22, 23, 33]),
        ("38x27x18x29x38", [38, 29, 18, 27, 38], [33, 23, 22, 32]),
    ]
    assert view["held"] == {"50": "must_capture"}


def test_a_moves_event_tells_its_route_its_victims_and_a_crowning():
    assert played(position("W:W13:B8,20"), "13x2").events(None) == [
        {"type": "move", "seat": 0, "action": "13x2", "route": [13, 2], "captured": [8], "crowned": True}
    ]


def test_an_observation_rebuilds_the_state_with_its_draw_counts():
    state = wandered(position("W:WK47,45,50:BK3"), 7)
    rebuilt = state.game.sample(truhla.Observation.of(state, 1), Random(0))
    assert (rebuilt, rebuilt.view(1)) == (state, state.view(1))


@pytest.mark.parametrize(
    "text",
    [
        "B:WK31,K32,40:B1,2,3",
        "b:B1-3:WK31-32,40.",
        ' [FEN "B:W K31, K32, 40:B01,02,03"]\r\n',
        "B:WK31,K32,40:B1,2,3:H0:F12",
    ],
)
def test_a_fen_may_have_ranges_spaces_and_its_sides_in_either_order(text):
    assert position(text).fen == "B:WK31,K32,40:B1,2,3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a position"),
        ("W:W31", "is not a position"),
        ("W:W31:B31", "two pieces on 31"),
        ("W:W51:B1", "from 1 to 50"),
        ("W:W40-31:B1", "from 1 to 50"),
        ("W:W3:B20", "write K3"),
        ("W:W:B", "no pieces"),
        ("W:W31:B" + "1," * 600, "up to 1000 characters"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(text, cause):
    with pytest.raises(truhla.OptionError, match=cause):
        position(text)
