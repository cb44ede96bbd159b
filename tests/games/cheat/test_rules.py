import pytest

import truhla
from tests.support.cards import dealt, hands
from tests.support.steps import after, refusal

ALL_PASS = ("1 pass", "2 pass")


def table(*steps, holding=("7H 8D 9S", "2C 3C", "4C 5C"), **options):
    start = truhla.load("cheat", players=len(holding), **options).start()
    return after(start.but(stock=(), hands=hands(*holding)), *steps)


def test_all_52_cards_are_dealt_and_seat_0_leads():
    state = dealt(truhla.load("cheat", players=5).start())
    assert (state.view(None)["sizes"], state.actors) == ([11, 11, 10, 10, 10], (0,))


def test_a_play_on_an_empty_pile_lies_face_down_and_announces_a_suit():
    assert table("0 play 7H S").events(1) == [{"type": "play", "seat": 0, "suit": "S"}]
    assert refusal(table(), "0 play 7H").code == "name_suit"


def test_a_play_onto_a_pile_announces_the_same_suit_again():
    state = table("0 play 7H S", *ALL_PASS)
    assert state.actions(1) == ("play 2C", "play 2C+3C", "play 3C+2C", "play 3C")
    assert after(state, "1 play 2C").suit == "S"
    assert refusal(state, "1 play 2C C").code == "suit_stands"


def test_one_card_at_most_may_be_slipped():
    assert table("0 play 7H+8D S").hands[0] == ("9S",)
    assert refusal(table(), "0 play 7H+8D+9S S").code == "not_an_action"
    assert refusal(table(), "0 play 7H+7H S").code == "same_card"


def test_slip_0_forbids_slipping_and_the_call_extra():
    assert refusal(table(slip=0), "0 play 7H+8D S").code == "no_slipping"
    assert table("0 play 7H S", slip=0).actions(1) == ("pass", "cheat")


def test_after_a_play_all_other_seats_act_at_once():
    state = table("0 play 7H S")
    assert (state.actors, state.actions(2)) == ((1, 2), ("pass", "cheat", "extra"))


def test_a_pass_is_final_and_the_first_call_settles_the_play():
    assert refusal(table("0 play 7H S", "2 pass"), "2 cheat").code == "not_your_turn"
    assert refusal(table("0 play 7H S", "1 cheat"), "2 cheat").code == "not_your_turn"


def test_when_all_have_passed_the_next_seat_plays():
    assert table("0 play 7H S", *ALL_PASS).actors == (1,)


def test_cheat_shows_the_top_card_and_a_liar_takes_the_pile():
    state = table("0 play 7H+9S S", "2 cheat")
    assert (state.events(None)[0]["card"], state.hands[0]) == ("7H", ("7H", "8D", "9S"))


def test_otherwise_the_caller_takes_the_pile():
    assert table("0 play 9S+7H S", "2 cheat").hands[2] == ("4C", "5C", "7H", "9S")


def test_the_left_neighbour_of_whoever_takes_the_pile_leads():
    assert table("0 play 7H S", "2 cheat").actors == (1,)
    assert table("0 play 9S S", "2 cheat").actors == (0,)


def test_one_caught_slipping_gets_a_card_from_each_other_seat_seen_by_those_two_alone():
    state = table("0 play 7H+8D S", "2 extra")
    assert (state.actors, state.actions(1)) == ((1,), ("give 2C", "give 3C"))
    state = after(state, "1 give 2C")
    assert [state.events(seat)[0].get("card") for seat in (0, 1, 2, None)] == ["2C", "2C", None, None]
    assert after(state, "2 give 4C").hands[0] == ("2C", "4C", "9S")


def test_after_the_gifts_the_pile_and_its_suit_stay_and_the_seat_after_the_player_plays():
    state = table("0 play 7H+8D S", "2 extra", "1 give 2C", "2 give 4C")
    assert (state.pile, state.suit, state.actors) == (("7H", "8D"), "S", (1,))


def test_when_no_card_was_slipped_the_caller_of_extra_takes_the_pile():
    assert table("0 play 7H S", "1 extra").hands[1] == ("2C", "3C", "7H")


@pytest.mark.parametrize("answers", [ALL_PASS, ["1 cheat"], ["2 extra"]])
def test_a_player_with_no_cards_wins_once_the_last_play_has_stood(answers):
    state = table("0 play 7H H", holding=("7H", "2C", "3C"))
    assert state.result is None
    assert after(state, *answers).result == ((0,), (1, 0, 0), "no_cards")


def test_a_giver_with_no_cards_wins_at_once():
    state = table("0 play 7H+8D H", "2 extra", "1 give 2C", holding=("7H 8D", "2C", "3C"))
    assert state.result.winners == (1,)


def test_once_the_last_of_the_plays_is_settled_the_fewest_cards_win_and_equal_leaders_draw():
    assert table("0 play 7H+8D S", *ALL_PASS, plays=1).result == ((0,), (1, 0, 0), "plays")
    assert table("0 play 7H S", *ALL_PASS, plays=1).result.winners == ()


def test_the_sizes_of_the_hands_are_public_but_no_event_says_how_many_cards_a_play_had():
    plain, slipped = table("0 play 7H S"), table("0 play 7H+8D S")
    assert (plain.view(1)["sizes"][0], slipped.view(1)["sizes"][0]) == (2, 1)
    assert plain.events(1) == slipped.events(1)
    assert after(plain, "2 cheat").events(1) == after(slipped, "2 cheat").events(1)
    assert slipped.events(0)[0]["cards"] == ["7H", "8D"]


def test_each_play_is_a_new_question_which_the_table_may_pass_for_a_silent_seat():
    first = table("0 play 7H S")
    assert first.timing == after(first, "1 pass").timing
    assert first.timing.question != after(first, *ALL_PASS, "1 play 2C").timing.question
    assert (first.timing.fallback, table().timing) == ("pass", None)


@pytest.mark.parametrize("steps", [[], ["0 play 7H S", *ALL_PASS]])
@pytest.mark.parametrize("slip", [0, 1])
def test_the_parts_of_a_play_lead_to_every_action_and_to_no_dead_end(steps, slip):
    state = table(*steps, slip=slip)
    (seat,), reached, prefixes = state.actors, set(), [""]
    for prefix in prefixes:
        prefixes += [f"{prefix} {part}" for part in state.parts(seat, prefix)]
        spelled = prefix.strip().replace(" +", "+")
        assert any(action.startswith(spelled) for action in state.actions(seat))
        reached.add(spelled)
    assert reached >= set(state.actions(seat))
