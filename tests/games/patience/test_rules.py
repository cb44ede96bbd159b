import truhla
from tests.support.cards import dealt
from tests.support.steps import after, refusal

SOLVED = """
    AC KC QC JC TC 9C 8C 7C
    AD KD QD JD TD 9D 8D 7D
    AH KH QH JH TH 9H 8H 7H
    AS KS QS JS TS 9S 8S 7S
"""


def laid_out(*exchanges, rules="leaflet"):
    """A deal, face down, that is solved but for these exchanges of two places."""
    order = SOLVED.split()
    for one, other in exchanges:
        order[one - 1], order[other - 1] = order[other - 1], order[one - 1]
    return dealt(truhla.load("patience", rules=rules).start(), " ".join(order))


def turn(state, *places):
    return after(state, *(f"0 turn {place}" for place in places))


def test_the_cards_are_dealt_face_down_and_any_may_be_turned():
    state = laid_out()
    assert state.view(0)["cards"] == [None] * 32
    assert state.actions(0) == tuple(f"turn {place}" for place in range(1, 33))


def test_the_places_run_row_by_row_in_the_order_dealt():
    state = turn(laid_out((10, 32)), 10)
    assert state.view(0)["cards"][9] == "7S"
    assert refusal(state, "0 turn 10").code == "face_up"


def test_an_ace_may_go_to_its_place_at_any_time_and_the_card_from_there_is_turned_up():
    state = after(turn(laid_out((5, 9)), 5), "0 swap 5 9")
    assert state.face_up() == {5: "TC", 9: "AD"}


def test_another_card_may_go_once_its_ace_lies_face_up_in_its_place():
    state = turn(laid_out((5, 10)), 5)
    assert refusal(state, "0 swap 5 10").code == "ace_first"
    assert "swap 5 10" in turn(state, 9).actions(0)


def test_an_ace_that_is_face_up_elsewhere_opens_nothing():
    assert refusal(turn(laid_out((5, 10), (6, 9)), 5, 6), "0 swap 5 10").code == "ace_first"


def test_a_card_goes_only_face_up_and_only_to_its_own_place():
    state = turn(laid_out((5, 9)), 1, 5)
    steps = ["0 swap 5 10", "0 swap 9 5", "0 swap 1 1", "0 swap 5 33"]
    assert [refusal(state, step).code for step in steps] == [
        "own_place",
        "face_down",
        "in_place",
        "no_such_place",
    ]


def test_the_game_is_won_when_all_lie_face_up_in_place_and_scores_64_less_the_actions():
    state = turn(laid_out((1, 2)), *range(1, 33))
    assert state.result is None
    assert after(state, "0 swap 2 1").result == ((0,), (31,), "solved")


def test_only_a_swap_that_turned_up_nothing_new_may_be_undone():
    state = turn(laid_out((5, 9)), 5)
    assert state.revealing
    assert after(state, "0 swap 5 9").revealing
    assert not after(turn(state, 9), "0 swap 5 9").revealing


def test_in_the_chain_an_empty_hand_takes_up_a_reserve():
    state = laid_out((3, 8), rules="chain")
    assert state.actions(0) == ("turn 8", "turn 16", "turn 24", "turn 32")
    assert refusal(state, "0 turn 1").code == "reserves_only"
    assert (turn(state, 8).hand, turn(state, 8).actions(0)) == ("QC", ("place",))


def test_place_lays_the_card_on_its_place_and_takes_up_the_one_that_lay_there():
    state = after(laid_out((3, 8), rules="chain"), "0 turn 8", "0 place")
    assert (state.face_up(), state.hand) == ({3: "QC"}, "7C")
    assert refusal(state, "0 turn 16").code == "place_first"


def test_a_seven_is_laid_beside_its_row_which_empties_the_hand():
    state = after(laid_out((8, 16), rules="chain"), "0 turn 8", "0 place")
    assert (state.sevens, state.actions(0)) == (("7D",), ("turn 16", "turn 24", "turn 32"))


def test_after_the_fourth_seven_the_rest_are_turned_and_the_game_is_won_if_all_lie_right():
    sevens = [step for place in (8, 16, 24, 32) for step in (f"0 turn {place}", "0 place")]
    assert after(laid_out(rules="chain"), *sevens).result == ((0,), (1,), "solved")
    lost = after(laid_out((1, 2), rules="chain"), *sevens)
    assert (lost.result, lost.view(0)["down"]) == (((), (0,), "unsolved"), [])
