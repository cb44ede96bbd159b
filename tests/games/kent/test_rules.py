import pytest

import truhla
from tests.support.cards import cards, dealt, hands
from tests.support.steps import after, refusal

SIGNS = ("0 signal wink", "1 signal yawn")
ALL_DONE = ("0 done", "1 done", "2 done", "3 done")
KENT, NOTHING = "AC AD AH AS", "7C 8C 9C TC"


def in_play(first="", **options):
    return dealt(after(truhla.load("kent", **options).start(), *SIGNS), first)


def with_kents(*seats, **options):
    return in_play(**options).but(hands=hands(*(KENT if seat in seats else NOTHING for seat in range(4))))


def swept(state, times):
    for _ in range(times):
        state = dealt(after(state, *ALL_DONE))
    return state


def test_the_pack_has_32_cards_or_54_with_jokers():
    assert (len(in_play().stock), len(in_play(deck=54).stock)) == (32 - 20, 54 - 20)


def test_only_its_holder_is_told_of_a_kent():
    state = with_kents(1)
    assert [state.view(seat)["kent"] for seat in (0, 1, 3, None)] == [False, True, False, False]


def test_jokers_match_nothing():
    state = in_play(deck=54).but(hands=hands(NOTHING, NOTHING, "AC AD AH X1", NOTHING))
    assert after(state, "0 kent").totals == (0, 1)


def test_before_each_deal_seats_0_and_1_choose_one_of_eight_signs_at_once():
    start = truhla.load("kent").start()
    assert (start.actors, len(start.actions(1)), after(start, "1 signal nod").actors) == ((0, 1), 8, (0,))
    assert after(in_play(), "0 kent").actors == (0, 1)


def test_both_partners_see_their_sign_and_nobody_else():
    state = after(truhla.load("kent").start(), "1 signal nod")
    viewers = (0, 1, 2, 3, None)
    assert [state.events(seat)[0].get("sign") for seat in viewers] == [None, "nod", None, "nod", None]
    assert [state.view(seat)["sign"] for seat in viewers] == [None, "nod", None, "nod", None]


def test_four_cards_each_are_dealt_always_from_seat_0_and_four_face_up():
    state = dealt(after(in_play(), "0 kent", *SIGNS), "TS")
    assert ("TS" in state.hands[0], state.view(None)["sizes"]) == (True, [4, 4, 4, 4])
    assert state.view(None)["table"] == ["AS", "JC", "JD", "JH"]


def test_all_four_act_at_once_and_a_swap_exchanges_a_card_with_the_table():
    state = after(in_play(), "2 swap 7H JD")
    assert (state.actors, state.table, "JD" in state.hands[2]) == ((0, 1, 2, 3), cards("JC 7H JH JS"), True)


def test_the_first_to_come_is_served_and_the_slower_is_told_that_the_card_is_gone():
    assert refusal(after(in_play(), "2 swap 7H JD"), "0 swap 7C JD").code == "card_gone"
    assert refusal(in_play(), "0 swap 7H JD").code == "not_in_hand"


def test_everybody_sees_a_gesture_and_it_changes_nothing():
    state = after(in_play(), "0 done")
    assert after(state, "3 gesture ear").events(None) == [{"type": "gesture", "seat": 3, "sign": "ear"}]
    assert after(state, "3 gesture ear") == state


def test_a_seat_that_is_done_may_do_all_but_say_done_again():
    state = in_play()
    assert set(state.actions(0)) - set(after(state, "0 done").actions(0)) == {"done"}


def test_any_swap_or_sweep_clears_all_four():
    assert after(in_play(), "0 done", "1 done", "2 swap 7H JD").done == swept(in_play(), 1).done == ()


def test_when_all_four_are_done_four_new_cards_are_turned():
    assert swept(in_play(), 1).table == cards("KC KD KH KS")


def test_if_the_stock_has_fewer_than_four_all_swept_cards_these_too_go_back_into_it():
    assert len(after(swept(in_play(), 2), *ALL_DONE).chances()) == 4
    assert len(after(swept(in_play(), 3), *ALL_DONE).chances()) == 16


def test_in_place_of_the_31st_sweep_the_deal_ends_with_no_points():
    state = swept(in_play(), 30)
    assert state.actors == (0, 1, 2, 3)
    assert (after(state, *ALL_DONE).actors, after(state, *ALL_DONE).totals) == ((0, 1), (0, 0))


@pytest.mark.parametrize(
    ("call", "kents", "points"), [("kent", [2], 1), ("stop", [1], 1), ("stop", [3], 1), ("double", [0, 2], 2)]
)
def test_kent_and_stop_score_1_and_double_2(call, kents, points):
    assert after(with_kents(*kents), f"0 {call}").totals == (points, 0)


@pytest.mark.parametrize(
    ("call", "kents"), [("kent", [0, 1]), ("stop", [0, 2]), ("double", [0]), ("double", [2])]
)
def test_a_wrong_call_gives_the_other_team_1_point(call, kents):
    assert after(with_kents(*kents), f"0 {call}").totals == (0, 1)


def test_a_call_shows_all_hands_but_not_the_signs():
    state = after(with_kents(2), "0 kent")
    assert state.events(1)[0]["hands"][2] == KENT.split()
    assert "wink" not in str([state.events(1), state.view(1)])


def test_the_first_team_to_the_target_wins():
    assert after(with_kents(1, 3, target=2), "3 double").result == ((1, 3), (0, 2, 0, 2), "target")


def test_swapping_and_done_are_races_whose_question_changes_only_with_a_deal_or_a_sweep():
    state = in_play()
    assert state.timing.races == ("swap", "done")
    assert after(state, "2 swap 7H JD", "0 done").timing == state.timing
    later = [state, swept(state, 1), after(state, "0 kent"), dealt(after(state, "0 kent", *SIGNS))]
    assert len({each.timing.question for each in later}) == 4
