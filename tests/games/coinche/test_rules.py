import pytest

import truhla
from tests.support.cards import dealt, hands
from tests.support.steps import after, refusal

NAMINGS = ("trump C", "trump D", "trump H", "trump S", "notrump")


def bidding(*steps, **options):
    """Seat 3 deals, so seats 1 and 3 are the declarers."""
    return after(dealt(truhla.load("coinche", **options).start()), *steps)


def scored(state, declarers):
    """The end of a deal in which the declarers take this many points."""
    state = state.but(hands=hands("9C", "8C", "7C", "7D"), taken=(67 - declarers, declarers))
    return after(state, "0 9C", "1 8C", "2 7C", "3 7D")


def test_no_card_is_shown_and_the_target_is_100():
    assert (bidding().events(None), bidding().game.target) == ([{"type": "deal", "seat": 3}], 100)


def test_the_dealer_names_trumps_or_no_trumps_or_passes():
    assert (bidding().actors, bidding().actions(3)) == ((3,), (*NAMINGS, "pass"))
    assert (bidding("3 trump H").trump, bidding("3 notrump").trump) == ("H", None)


def test_after_a_pass_the_partner_must_name_one_of_the_five():
    assert bidding("3 pass").actions(1) == NAMINGS
    assert refusal(bidding("3 pass"), "1 pass").code == "must_name"


def test_the_dealers_left_neighbour_may_double_and_after_a_pass_the_other_opponent():
    assert bidding("3 pass", "1 notrump").actions(0) == ("double", "pass")
    assert bidding("3 trump H", "0 pass").actions(2) == ("double", "pass")


@pytest.mark.parametrize("answers", [["0 double"], ["0 pass", "2 double"], ["0 pass", "2 pass"]])
def test_play_is_as_in_manille_once_the_bidding_is_over(answers):
    state = bidding("3 trump H", *answers)
    assert state.actions(0) == state.hands[0]
    assert refusal(state, "0 double").code == "bidding_over"


def test_no_card_is_played_during_the_bidding():
    assert refusal(bidding(), f"3 {bidding().hands[3][0]}").code == "bid_first"


@pytest.mark.parametrize(("declarers", "totals"), [(40, (0, 6)), (30, (4, 0)), (34, (0, 0))])
def test_undoubled_the_team_that_took_more_scores_the_excess(declarers, totals):
    assert scored(bidding("3 trump H", "0 pass", "2 pass"), declarers).totals == totals


def test_doublers_who_took_more_than_34_score_34_and_twice_the_excess():
    assert scored(bidding("3 trump H", "0 double"), 30).totals == (42, 0)


@pytest.mark.parametrize("declarers", [34, 60])
def test_otherwise_the_doubled_declarers_score_34(declarers):
    assert scored(bidding("3 trump H", "0 double"), declarers).totals == (0, 34)


def test_without_trumps_the_excess_counts_twice():
    assert scored(bidding("3 notrump", "0 pass", "2 pass"), 40).totals == (0, 12)
    assert scored(bidding("3 notrump", "0 double"), 30).totals == (50, 0)
    assert scored(bidding("3 notrump", "0 double"), 40).totals == (0, 34)


def test_traditionally_either_declarer_may_redouble_the_dealer_first():
    state = bidding("3 pass", "1 trump H", "0 double", rules="traditional")
    assert state.actions(3) == after(state, "3 pass").actions(1) == ("redouble", "pass")


@pytest.mark.parametrize(
    ("bids", "points"),
    [
        (["3 trump H", "0 pass", "2 pass"], 6),
        (["3 notrump", "0 pass", "2 pass"], 12),
        (["3 trump H", "0 double", "3 pass", "1 pass"], 12),
        (["3 trump H", "0 double", "3 redouble"], 24),
        (["3 notrump", "0 double", "3 pass", "1 redouble"], 48),
    ],
)
def test_traditionally_no_trumps_a_double_and_a_redouble_each_double_the_excess(bids, points):
    assert scored(bidding(*bids, rules="traditional"), 40).totals == (0, points)
    assert scored(bidding(*bids, rules="traditional"), 28).totals == (points, 0)


def test_the_score_event_is_a_row_of_the_score_sheet_and_the_next_deal_is_bid_afresh():
    state = scored(bidding("3 pass", "1 trump H", "0 pass", "2 double"), 30)
    row = state.events(None)[-1]
    assert row["contract"] == {"declarer": 1, "trump": "H", "doubler": 2, "redoubler": None}
    assert (row["deal"], row["taken"], row["scored"], row["totals"]) == (1, [38, 30], [42, 0], [42, 0])
    assert (dealt(state).actors, dealt(state).view(None)["contract"]) == ((0,), None)
