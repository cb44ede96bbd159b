import truhla
from tests.support.steps import after, refusal


def board(*horses, **options):
    """Each seat's positions along its own way; the others are in the yard. Seat 0 is to throw."""
    start = truhla.load("horses", players=len(horses), **options).start()
    pieces = start.game.pieces
    return start.but(horses=tuple((0,) * (pieces - len(own)) + tuple(sorted(own)) for own in horses))


def throw(state, *dice):
    for die in dice:
        state = after(state, f"{state.turn} roll", f"* {die}")
    return state


def test_seat_0_begins_with_four_horses_each_in_the_yard():
    start = truhla.load("horses").start()
    assert (start.actors, start.actions(0)) == ((0,), ("roll",))
    assert start.view(None)["horses"] == [[0, 0, 0, 0]] * 4


def test_the_start_squares_are_14_apart():
    state = after(throw(board([14], [1], [], []), 1), "0 move 14")
    assert state.horses[1] == (0, 0, 0, 0)


def test_two_players_have_corners_0_and_2():
    assert board([], []).view(None)["corners"] == [0, 2]
    assert after(throw(board([28], [1]), 1), "0 move 28").horses[1] == (0, 0, 0, 0)


def test_a_move_advances_the_horse_by_the_throw_and_must_be_made():
    state = throw(board([5], []), 3)
    assert state.actions(0) == ("move 5",)
    assert refusal(state, "0 roll").code == "move_first"
    assert (after(state, "0 move 5").horses[0], after(state, "0 move 5").actors) == ((0, 0, 0, 8), (1,))


def test_entering_on_a_six_is_a_choice():
    state = throw(board([5], []), 6)
    assert state.actions(0) == ("enter", "move 5")
    assert after(state, "0 enter").horses[0] == (0, 0, 1, 5)


def test_a_horse_enters_only_on_a_six():
    assert refusal(throw(board([5], []), 5), "0 enter").code == "need_six"


def test_no_horse_passes_its_own_colour():
    assert refusal(throw(board([5, 7], []), 3), "0 move 5").code == "no_passing"


def test_no_horse_passes_another_colour():
    assert throw(board([5, 28], [1]), 3).actions(0) == ("move 5",)


def test_no_horse_passes_another_in_the_stable():
    assert throw(board([56, 57], []), 2).actions(0) == ("move 57",)


def test_no_horse_lands_on_its_own_colour():
    assert refusal(throw(board([5, 8], []), 3), "0 move 5").code == "own_horse"


def test_no_horse_goes_beyond_62():
    assert throw(board([5, 60], []), 2).actions(0) == ("move 5", "move 60")
    assert refusal(throw(board([5, 60], []), 3), "0 move 60").code == "too_far"


def test_entering_onto_another_colour_sends_it_to_its_yard():
    state = after(throw(board([], [29]), 6), "0 enter")
    assert state.horses == ((0, 0, 0, 1), (0, 0, 0, 0))
    assert state.events(None)[-1] == {"type": "hit", "seat": 1, "origin": 29, "by": 0}


def test_a_six_gives_another_throw():
    assert after(throw(board([5], []), 6), "0 move 5").actions(0) == ("roll",)


def test_a_six_that_cannot_be_played_gives_another_throw_too():
    assert throw(board([1], [30]), 6).actions(0) == ("roll",)


def test_a_miss_ends_the_turn_of_a_player_on_the_track():
    assert throw(board([1], [30]), 3).actors == (1,)


def test_a_player_with_no_horse_on_the_track_throws_until_the_third_miss():
    assert throw(board([], []), 1, 2).actors == (0,)
    assert throw(board([], []), 1, 2, 3).actors == (1,)


def test_horses_in_the_stable_are_out_of_play():
    assert throw(board([62], []), 1, 2).actors == (0,)


def test_the_first_with_all_horses_in_the_stable_wins():
    state = after(throw(board([56, 60, 61, 62], []), 1), "0 move 56")
    assert state.result == ((0,), (1, 0), "all_home")


def test_the_option_pieces_gives_each_fewer():
    assert after(throw(board([56], [], pieces=1), 1), "0 move 56").result.winners == (0,)


def test_the_czech_starts_are_10_apart():
    state = after(throw(board([10], [1], [], [], rules="czech"), 1), "0 move 10")
    assert state.horses[1] == (0, 0, 0, 0)


def test_czech_pieces_may_be_passed_in_the_home_which_ends_on_44():
    assert throw(board([40, 41], [], rules="czech"), 4).actions(0) == ("move 40",)
