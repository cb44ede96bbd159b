from itertools import pairwise

import pytest

import truhla
from tests.support.cards import cards, dealt, hands
from tests.support.steps import after, refusal


def holding(hand, trick):
    """Spades are trumps, and seat 0 is to play to the trick."""
    state = truhla.load("manille").start().but(stock=(), trump="S", hands=hands(hand, "", "", ""))
    return state.but(trick=cards(trick), leader=-len(cards(trick)) % 4)


def play_trick(trick, spare="8D", **fields):
    """Spades are trumps, and seat 0 leads. Without a spare card in each hand it is the deal's last trick."""
    state = fields.pop("game", truhla.load("manille")).start()
    state = state.but(
        stock=(), trump="S", hands=hands(*(f"{card} {spare}" for card in cards(trick))), **fields
    )
    return after(state, *(f"{seat} {card}" for seat, card in enumerate(cards(trick))))


def deal_ending(ours, totals=(0, 0), **options):
    """The end of a deal in which seats 0 and 2 take this many points."""
    game = truhla.load("manille", **options)
    return play_trick("9C 8C 7C 7H", spare="", game=game, taken=(ours - 1, 68 - ours), totals=totals)


@pytest.mark.parametrize(("higher", "lower"), list(pairwise("TAKQJ987")))
def test_the_cards_rank_ten_ace_king_queen_jack_9_8_7(higher, lower):
    assert play_trick(f"{lower}C {higher}C 7H 8H").leader == 1


@pytest.mark.parametrize(("rank", "points"), list(zip("TAKQJ987", [5, 4, 3, 2, 1, 0, 0, 0], strict=True)))
def test_a_trick_is_worth_its_cards_and_1_more(rank, points):
    assert play_trick(f"{rank}C 7H 8H 9H").taken == (points + 1, 0)


def test_eight_cards_each_go_one_at_a_time_from_the_dealers_left():
    state = dealt(truhla.load("manille").start(), "7C 7D 7H 7S")
    assert [(hand[0], len(hand)) for hand in state.hands] == [("7C", 8), ("7D", 8), ("7H", 8), ("7S", 8)]


def test_the_last_card_is_shown_to_all_stays_with_the_dealer_and_makes_trumps():
    state = dealt(truhla.load("manille").start(), "TS")
    assert state.events(None)[-1] == {"type": "show", "seat": 3, "card": "TH"}
    assert ("TH" in state.hands[3], state.trump, state.actors) == (True, "H", (0,))


def test_a_trump_wins_the_trick_and_its_winner_leads_next():
    state = play_trick("TC AH 7S AC")
    assert state.actors == (2,)
    assert state.view(None)["last_trick"] == {"seat": 2, "leader": 0, "cards": ["TC", "AH", "7S", "AC"]}


def test_the_view_names_the_seat_that_is_winning_the_trick():
    tricks = ("", "KH", "KH TH", "7S TH 8H")
    assert [holding("7C", trick).view(None)["winning"] for trick in tricks] == [None, 3, 3, 1]


def test_nobody_may_trump_while_holding_the_suit_led():
    state = holding("7H TS", trick="KH")
    assert (state.actions(0), refusal(state, "0 TS").code) == (("7H",), "follow_suit")


def test_an_opponents_card_must_be_beaten_with_the_suit_led():
    state = holding("7H AH TH", trick="KH")
    assert (state.actions(0), refusal(state, "0 7H").code) == (("AH", "TH"), "must_beat")


def test_having_none_of_the_suit_led_you_must_beat_it_with_a_trump():
    state = holding("7C 7S AS", trick="KH 8H QS")
    assert (state.actions(0), refusal(state, "0 7S").code) == (("AS",), "must_trump")


def test_any_card_of_the_suit_led_will_do_if_an_opponent_has_trumped():
    assert holding("7H TH TS", trick="KH 8H 7S").actions(0) == ("7H", "TH")


def test_any_card_will_do_if_you_can_neither_follow_nor_beat():
    assert holding("7C 7S", trick="KH 8H QS").actions(0) == ("7C", "7S")


def test_a_partners_card_need_not_be_beaten():
    assert holding("7H TH", trick="KH 8H").actions(0) == ("7H", "TH")
    assert holding("7C TS", trick="KH 8H").actions(0) == ("7C", "TS")


def test_a_team_with_more_than_34_scores_the_excess():
    assert (deal_ending(40).totals, deal_ending(33).totals) == ((6, 0), (0, 1))


def test_at_34_all_nobody_scores():
    assert deal_ending(34).totals == (0, 0)


def test_the_deal_passes_to_the_left():
    state = dealt(deal_ending(40))
    assert (state.dealer, state.actors, state.taken, state.gone) == (0, (1,), (0, 0), ())


def test_the_first_team_to_reach_the_target_wins_and_each_seat_scores_its_teams_total():
    assert deal_ending(40, totals=(43, 7)).result is None
    assert deal_ending(40, totals=(44, 7)).result == ((0, 2), (50, 7, 50, 7), "target")


def test_a_number_of_deals_replaces_the_target():
    assert deal_ending(40, totals=(60, 0), deals=2).result is None
    assert deal_ending(33, deals=1).result == ((1, 3), (0, 1, 0, 1), "deals")


def test_equal_totals_after_the_last_deal_are_a_draw():
    assert deal_ending(34, deals=1).result.winners == ()
