"""The contract test must fail when a referee is wrong, so each fault is planted in a sound one."""

import pytest

import truhla
from truhla.core.state import State
from truhla.games.horses.rules import Horses, HorsesState
from truhla.games.manille.rules import Manille, ManilleState
from truhla.testing import check_game


@pytest.fixture
def plant(monkeypatch):
    """Wrap a method: the fault gets the sound answer, and then the method's own arguments."""

    def plant(owner, name, fault):
        sound = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: fault(sound(*arguments), *arguments))

    return plant


def caught(message, game="manille", **options):
    with pytest.raises(AssertionError, match=message):
        check_game(truhla.load(game, **options), games=2, most_steps=64)


def test_a_hand_in_the_view_is_caught(plant):
    plant(ManilleState, "view", lambda view, state, seat: {**view, "dummy": list(state.hands[2])})
    caught("leaks to seat .* through the view")


def test_a_view_that_only_hints_at_hidden_cards_is_caught(plant):
    def count_hearts(view, state, seat):
        return {**view, "hearts": [sum(card[1] == "H" for card in hand) for hand in state.hands]}

    plant(ManilleState, "view", count_hearts)
    caught("through the view")


def test_a_deal_that_everybody_sees_is_caught(plant):
    plant(ManilleState, "deal", lambda dealt, state, card, seat: dealt.tell("peek", card=card))
    caught("through the events")


def test_a_refusal_that_says_where_a_card_is_is_caught(monkeypatch):
    def tell_holder(state, seat, text):
        holders = [holder for holder, hand in enumerate(state.hands) if text.upper() in hand]
        raise truhla.IllegalAction("not_in_hand", f"That card is with {holders}")

    monkeypatch.setattr(ManilleState, "interpret", tell_holder)
    caught("through the refusals")


def test_a_hidden_game_that_names_no_hidden_cards_is_caught(monkeypatch):
    monkeypatch.setattr(ManilleState, "hidden_from", State.hidden_from)
    caught("no cards to exchange")


def test_a_lost_card_is_caught(plant):
    plant(ManilleState, "take_trick", lambda after, state: after.but(gone=after.gone[1:]))
    caught("after 36 steps: a card or piece was lost")


def test_a_crash_on_a_legal_action_is_caught(plant):
    plant(ManilleState, "score_deal", lambda after, state: after.totals[2])
    caught("after 63 steps, applying '..': a crash, IndexError")


def test_a_crash_on_nonsense_is_caught(monkeypatch):
    monkeypatch.setattr(ManilleState, "interpret", lambda state, seat, text: text[0] and None)
    caught("must raise IllegalAction, not IndexError")


def test_a_referee_that_guesses_at_nonsense_is_caught(monkeypatch):
    monkeypatch.setattr(ManilleState, "interpret", lambda state, seat, text: state.actions(seat)[0])
    caught("must be refused")


def test_an_actor_with_no_action_is_caught(plant):
    plant(ManilleState, "legal", lambda cards, state, seat: cards if not state.gone else ())
    caught("every actor must have an action")


def test_a_tuple_in_a_view_is_caught(plant):
    plant(ManilleState, "view", lambda view, state, seat: {**view, "totals": state.totals})
    caught("views and events are JSON")


def test_a_list_in_a_state_is_caught(plant):
    plant(HorsesState, "next_turn", lambda after, state: after.but(horses=tuple(map(list, after.horses))))
    caught("unhashable", "horses")


def test_a_sample_that_disagrees_with_the_observation_is_caught(plant):
    plant(Manille, "sample", lambda sample, game, observation, random: sample.but(taken=(1, 1)))
    caught("a sample must show")


def test_an_id_checks_every_preset_with_the_fewest_and_the_most_players(plant):
    started = set()
    plant(Horses, "start", lambda state, game: started.add((game.rules, game.players)) or state)
    check_game("horses", games=1, most_steps=5)
    assert started == {("leaflet", 2), ("leaflet", 4), ("czech", 2), ("czech", 4)}
