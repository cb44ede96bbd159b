"""A sample agrees not only with the view, which the contract test checks, but with all that was seen."""

from random import Random

import pytest

import truhla
from tests.support.cards import dealt, hands
from tests.support.steps import after, random_states
from truhla.records import split_step


def samples(state, seat, *steps, count=60):
    """Samples for a seat that has watched these steps."""
    events, random = [], Random(1)
    for step in steps:
        state = after(state, step)
        events += state.events(seat)
    return [state.game.sample(truhla.Observation.of(state, seat, events), random) for _ in range(count)]


@pytest.mark.parametrize("game", ["manille", "coinche"])
@pytest.mark.parametrize("seed", range(4))
def test_every_card_played_so_far_would_have_been_legal_from_the_sampled_hands(game, seed):
    states = list(random_states(truhla.load(game, deals=1).start(), seed))
    opening = len(states) - 33
    for now in range(opening, len(states) - 1):
        (sample,) = samples(states[now], now % 4, count=1)
        steps = [state.last for state in states[opening + 1 : now + 1]]
        held = [list(hand) for hand in sample.hands]
        for seat, card in map(split_step, steps):
            held[seat].append(card)
        assert after(states[opening].but(hands=hands(*map(" ".join, held))), *steps) == sample


def test_the_shown_card_stays_with_the_dealer_and_any_other_may_be_anywhere():
    found = samples(dealt(truhla.load("manille").start()), 0)
    assert all("TS" in sample.hands[3] for sample in found)
    assert all(any("TH" in sample.hands[seat] for sample in found) for seat in (1, 2, 3))


def test_in_cheat_our_own_card_is_in_the_pile_and_then_with_whoever_took_it():
    state = dealt(truhla.load("cheat").start())
    steps = ["0 play 2C+3C C", "1 pass", "2 pass", "3 pass", "1 play 2D"]
    assert all(sample.pile == ("2C", "3C") for sample in samples(state, 0, *steps))
    assert all({"2C", "3C", "2D"} <= set(sample.hands[1]) for sample in samples(state, 0, *steps, "3 cheat"))


def test_in_cheat_a_card_that_we_gave_may_later_have_been_played():
    steps = ["0 play 2C+3C C", "1 extra", "1 give 2D", "2 give 2H", "3 give 2S"]
    steps += ["1 play 3D", "3 extra", "0 play 4C C"]
    found = samples(dealt(truhla.load("cheat").start()), 1, *steps, count=200)
    assert {("2D" in sample.hands[0], "2D" in sample.laid) for sample in found} == {
        (True, False),
        (False, True),
    }


def test_in_kent_taken_and_swept_cards_stay_where_they_went_and_the_other_sign_is_unknown():
    state = dealt(after(truhla.load("kent").start(), "0 signal wink", "1 signal yawn"))
    steps = ["1 swap 7D JD", "0 done", "1 done", "2 done", "3 done", "* KC", "* KD", "* KH", "* KS"]
    found = samples(state, 0, *steps)
    assert all("JD" in sample.hands[1] and sample.swept == ("7D", "JC", "JH", "JS") for sample in found)
    assert {sample.signs[0] for sample in found} == {"wink"}
    assert len({sample.signs[1] for sample in found}) == 8


def test_in_jack_no_fan_holds_a_pair_and_the_card_drawn_from_ours_is_with_the_drawer():
    start = truhla.load("jack").start()
    held = hands("7C 8C", "7S 8S 9C", "9S JS")
    state = start.but(stock=(), hands=held, laid=tuple(set(start.stock).difference(*held)))
    for sample in samples(state, 2, "0 draw", "* JS"):
        assert "JS" in sample.hands[0]
        assert sorted(card[0] for card in sample.hands[1]) == ["7", "8", "9"]


@pytest.mark.parametrize("pickup", ["shuffled", "ordered"])
def test_in_war_the_cards_of_a_trick_lie_under_the_takers_pile(pickup):
    start = truhla.load("war", pickup=pickup).start()
    deal = [f"* {card}" for card in ("AS", "KS", *(card for card in start.stock if card not in ("AS", "KS")))]
    found = samples(start, 1, *deal, "0 flip", "1 flip", *(["* AS", "* KS"] if pickup == "shuffled" else []))
    orders = {("AS", "KS"), ("KS", "AS")} if pickup == "shuffled" else {("AS", "KS")}
    assert {sample.piles[0][-2:] for sample in found} == orders


def test_in_patience_a_face_down_place_may_hold_any_card_not_seen():
    found = samples(dealt(truhla.load("patience").start()), 0, "0 turn 1", count=400)
    assert len({sample.cards[1] for sample in found} - {"7C"}) == 31
