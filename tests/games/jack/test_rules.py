import pytest

import truhla
from tests.support.cards import dealt, hands
from tests.support.steps import after


def fans(*texts):
    """The last seat offers."""
    return truhla.load("jack", players=len(texts)).start().but(stock=(), hands=hands(*texts))


@pytest.mark.parametrize(("players", "size"), [(3, 32), (4, 52), (8, 52)])
def test_three_play_with_32_cards_and_more_with_52_less_the_jack_of_clubs(players, size):
    pack = dict(truhla.load("jack", players=players).start().chances())
    assert (len(pack), "JC" in pack, "JS" in pack) == (size - 1, False, True)


def test_all_cards_are_dealt_and_pairs_of_one_rank_and_colour_are_laid_away_at_once():
    state = dealt(truhla.load("jack").start(), "7C 8C 9C 7S 8D 9D")
    assert {"type": "pair", "seat": 0, "cards": ["7C", "7S"]} in state.events(None)
    assert {"8C", "8D"} <= set(state.hands[1])
    assert sum(state.view(None)["sizes"]) + len(state.laid) == 31


def test_the_dealer_offers_first():
    state = dealt(truhla.load("jack").start(), "7C 7S 7D")
    assert state.actions(0) == ("draw",)
    assert tuple(dict(after(state, "0 draw").chances())) == state.hands[2]


def test_the_next_seat_that_has_cards_draws():
    assert fans("", "7C", "7S JS").actors == (1,)


def test_only_the_two_players_see_the_card_drawn():
    state = after(fans("7C", "8C", "7S 8S JS"), "0 draw", "* JS")
    assert [state.events(seat)[0].get("card") for seat in (0, 1, 2, None)] == ["JS", None, "JS", None]


def test_a_pair_is_laid_away_after_the_draw_and_the_drawer_offers_next():
    state = after(fans("7C 9C", "8C 9S", "7S 8S JS"), "0 draw", "* 7S")
    assert (state.hands[0], state.offerer, state.actors) == (("9C",), 0, (1,))


def test_if_the_one_due_to_offer_has_no_cards_the_next_that_has_some_offers():
    state = after(fans("7C", "8C", "7S 8S JS"), "0 draw", "* 7S")
    assert (state.offerer, state.actors) == (1, (2,))


def test_the_last_one_holding_a_card_loses_and_everyone_else_wins():
    state = after(fans("7C", "", "7S JS"), "0 draw", "* 7S")
    assert (state.result, state.hands[2]) == (((0, 1), (1, 1, 0), "last_jack"), ("JS",))
