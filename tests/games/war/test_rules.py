import truhla
from tests.support.cards import cards, dealt
from tests.support.steps import after
from truhla.games.war.history import EMPTY, extended, remembers


def piles(*texts, **options):
    """Each seat's pile, the top card first."""
    start = truhla.load("war", players=len(texts), **options).start()
    return start.but(stock=(), piles=tuple(map(cards, texts))).begin_trick()


def flips(state, *seats):
    return after(state, *(f"{seat} flip" for seat in seats))


def test_all_32_cards_are_dealt_and_the_first_dealt_is_played_first():
    state = dealt(truhla.load("war", players=3).start(), "QS")
    assert state.view(0)["sizes"] == [11, 11, 10]
    assert flips(state, 0).events(1) == [{"type": "lay", "seat": 0, "card": "QS"}]


def test_everyone_who_has_cards_flips_in_seat_order():
    state = piles("7C 8C", "", "9C TC")
    assert (state.actors, flips(state, 0).actors) == ((0,), (2,))


def test_the_highest_takes_the_table_and_aces_are_high():
    assert flips(piles("KC 7C", "AC 8C", "TC 9C"), 0, 1, 2).taker == 1


def test_lower_ties_mean_nothing():
    assert flips(piles("9C 7C", "9D 8C", "TC 7D"), 0, 1, 2).taker == 2


def test_in_a_war_those_tied_lay_one_card_down_seen_by_nobody_and_one_up():
    state = flips(piles("KC AC 7C 8D", "9C 9D", "KD 7D 8C 9H"), 0, 1, 2, 0)
    assert [event["card"] for event in state.events(0)] == [None, "7C"]
    assert [laid["card"] for laid in state.view(0)["table"]] == ["KC", "9C", "KD", None, "7C"]
    assert flips(state, 2).taker == 2


def test_a_new_tie_goes_on_among_those_tied_again():
    state = flips(piles("KC 7C QC 9C", "KD 7D 8C 9D", "KH 7H QH 9H"), 0, 1, 2, 0, 1, 2)
    assert state.contenders == (0, 2)


def test_a_last_card_is_laid_face_up():
    assert flips(piles("KC AC", "KD 7D 8C 9C"), 0, 1, 0, 1).taker == 0


def test_the_only_one_left_in_a_war_takes_the_table_without_flipping():
    state = flips(piles("KC", "KD 7D", "8C 9C"), 0, 1, 2)
    assert (state.taker, state.piles[1]) == (1, ("7D",))


def test_if_nobody_is_left_in_a_war_the_table_goes_with_the_next_trick():
    state = flips(piles("KC", "KD", "7C AC", "8C 9C 9D", pickup="ordered"), 0, 1, 2, 3, 2, 3)
    assert state.piles[2] == cards("KC KD 7C 8C AC 9C")


def test_a_sole_player_with_cards_then_wins():
    assert flips(piles("KC", "KD", "7C 8C"), 0, 1, 2).result.winners == (2,)


def test_if_nobody_has_any_the_game_is_drawn():
    assert flips(piles("KC", "KD"), 0, 1).result == ((), (0, 0), "all_spent")


def test_won_cards_go_under_the_pile_one_unseen_chance_step_each():
    state = flips(piles("AC 7C", "KC 8C"), 0, 1)
    assert state.chances() == [("AC", 1), ("KC", 1)]
    one, other = after(state, "* KC"), after(state, "* AC")
    assert (one.view(0), one.events(0)) == (other.view(0), [])
    assert after(one, "* AC").piles[0] == cards("7C KC AC")


def test_an_ordered_pickup_takes_the_cards_in_the_order_laid():
    assert flips(piles("KC 8C", "AC 7C", pickup="ordered"), 0, 1).piles[1] == cards("7C KC AC")


def test_an_ordered_game_is_drawn_when_a_trick_begins_with_the_same_piles_as_an_earlier_one():
    state, seen = piles("AC 7C", "8C KC", pickup="ordered"), []
    while not state.result:
        seen.append(state.piles)
        state = flips(state, 0, 1)
    assert state.result == ((), (0, 0), "repetition")
    assert state.piles in seen
    assert len(set(seen)) == len(seen)


def test_the_game_is_won_before_any_pickup_when_the_taker_alone_has_cards():
    assert flips(piles("AC", "KC"), 0, 1).result == ((0,), (1, 0), "all_cards")


def test_after_the_last_of_a_limited_number_of_tricks_the_most_cards_win():
    state = after(flips(piles("AC 7C", "KC 8C", tricks=1), 0, 1), "* AC")
    assert state.result is None
    assert after(state, "* KC").result == ((0,), (1, 0), "tricks")


def test_equal_leaders_draw():
    assert flips(piles("AC", "KC 8C 9C", tricks=1, pickup="ordered"), 0, 1).result.winners == ()


def test_a_history_remembers_exactly_what_was_added_before_it():
    histories = [EMPTY]
    for number in range(1000):
        histories.append(extended(histories[-1], str(number)))
    assert [number for number in range(1000) if remembers(histories[700], str(number))] == list(range(700))
