import pickle
import subprocess
import sys

import pytest

import truhla
from tests.support.cards import dealt
from tests.support.steps import after, refusal

HORSES = truhla.load("horses", players=2).start().but(horses=((0, 0, 0, 12), (0, 0, 0, 0)))


@pytest.mark.parametrize("typed", ["TC", "tc", "10c", " 10C\n"])
def test_a_typed_card_forgives_case_spacing_and_a_10(typed):
    assert dealt(truhla.load("manille").start()).apply(0, typed).last == "0 TC"


@pytest.mark.parametrize("typed", ["Move  12", "move12", "MOVE\t12", "move\N{NO-BREAK SPACE}12"])
def test_a_typed_move_forgives_case_and_spacing(typed):
    assert after(HORSES, "0 roll", "* 3").apply(0, typed).last == "0 move 12"


def test_a_typed_slip_forgives_spaces_round_its_sign():
    assert dealt(truhla.load("cheat").start()).apply(0, "play 10c + 2c s").last == "0 play TC+2C S"


@pytest.mark.parametrize("typed", ["move", "move 1", "12", "m 12"])
def test_nothing_is_guessed_even_when_one_action_is_legal(typed):
    assert refusal(after(HORSES, "0 roll", "* 3"), f"0 {typed}").code in ("not_an_action", "no_horse")


@pytest.mark.parametrize("action", [None, 6, ["roll"], b"roll", "roll" + " " * 200])
@pytest.mark.parametrize("seat", [0, truhla.CHANCE])
def test_an_action_is_a_short_text(seat, action):
    with pytest.raises(truhla.IllegalAction, match="a text of up to 200 characters"):
        HORSES.apply(seat, action)


@pytest.mark.parametrize("seat", [2, -2, None, "0", False, 0.0])
def test_a_seat_must_exist(seat):
    with pytest.raises(truhla.IllegalAction, match="There is no seat"):
        HORSES.apply(seat, "roll")


def test_neither_another_seat_nor_chance_acts_out_of_turn():
    assert refusal(HORSES, "1 roll").code == refusal(HORSES, "* 6").code == "not_your_turn"
    assert refusal(after(HORSES, "0 roll"), "0 roll").code == "not_your_turn"


def test_nothing_follows_the_end():
    over = after(truhla.load("arch").start(), "0 resign")
    assert (over.actors, over.actions(0), over.courtesies(1), over.chances()) == ((), (), (), [])
    assert refusal(over, "1 resign").code == "game_over"


def test_states_are_equal_when_the_game_goes_on_alike_whatever_their_last_events():
    start = truhla.load("horses").start()
    assert len({after(start, "0 roll", "* 1"), after(start, "0 roll", "* 2")}) == 1


def test_changing_an_event_does_not_change_the_state():
    state = after(truhla.load("goose").start(), "0 roll", "* 6-3")
    state.events(0)[0]["dice"].clear()
    assert state.events(0)[0]["dice"] == [6, 3]


def test_the_parts_of_an_action_are_its_words():
    state = after(HORSES, "0 roll", "* 6")
    assert [state.parts(0, prefix) for prefix in ("", "Move", "move 12")] == [("enter", "move"), ("12",), ()]


def test_a_chance_step_or_any_step_with_hidden_cards_cannot_be_taken_back():
    thrown = after(HORSES, "0 roll", "* 3")
    assert (thrown.revealing, after(thrown, "0 move 12").revealing) == (True, False)
    assert after(dealt(truhla.load("manille").start()), "0 TC").revealing


def test_a_refusal_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(truhla.IllegalAction("follow_suit", "Follow hearts", suit="H")))
    assert (error.code, str(error), error.details) == ("follow_suit", "Follow hearts", {"suit": "H"})


def test_loading_every_game_imports_nothing_heavy():
    script = "import sys, truhla; [truhla.load(g).start() for g in truhla.catalog()]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "numba", "fastapi", "rich", "hypothesis"} & set(loaded.split())
