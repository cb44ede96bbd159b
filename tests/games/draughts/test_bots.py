from random import Random

import pytest

import truhla
from tests.games.draughts.support import MIXES, mix_id, played, position
from tests.support.steps import after
from truhla.bots import create
from truhla.bots.playout import play
from truhla.games.draughts.coaching import judge, outlook
from truhla.lab.arena import arena

INTERNATIONAL = truhla.load("draughts", rules="international")
#: Black wins two men with 22-27.
SHOT = played(INTERNATIONAL.start(), "33-28 18-22 39-33")


def choice(level, state, seed=0):
    (seat,) = state.actors
    return create(state.game, level, seat, seed).act(truhla.Observation.of(state, seat))


@pytest.mark.parametrize("game", MIXES, ids=mix_id)
def test_with_any_options_hard_beats_easy(game):
    assert play(game, ["easy", "hard"], seed=1).result.winners == (1,)


@pytest.mark.parametrize(("upper", "lower"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
@pytest.mark.full
def test_each_level_beats_the_one_below(upper, lower):
    assert arena(truhla.load("draughts"), upper, lower, games=12, seed=1, workers=1).score.value >= 0.7


def test_a_seed_repeats_a_game():
    game = truhla.load("draughts", rules="czech")
    first, again, other = (play(game, ["medium", "hard"], seed).steps for seed in (1, 1, 2))
    assert first == again != other


def test_the_expert_plays_a_shot_that_easy_often_overlooks():
    assert choice("expert", SHOT) == "22-27"
    assert sum(choice("easy", SHOT, seed) == "22-27" for seed in range(20)) < 10


def test_the_expert_finds_the_only_win_of_an_ending():
    assert choice("expert", position("W:W6,17,18,38,41:B8,14,24,34,36", "international")) == "17-12"


def test_the_expert_varies_its_first_move():
    assert len({choice("expert", INTERNATIONAL.start(), seed) for seed in range(6)}) > 1


@pytest.mark.parametrize(
    ("fen", "answer"),
    [
        ("W:W31-50:B1-20", "decline"),
        ("W:W31-50:B1-15", "accept"),
        ("W:W36-50:B1-20", "decline"),
        ("W:WK47:BK3", "accept"),
    ],
)
def test_a_bot_takes_a_draw_when_it_stands_worse_or_nothing_is_left_to_play_for(fen, answer):
    assert choice("easy", after(position(fen), "0 offer draw")) == answer


def test_the_judge_rates_every_action_and_the_shot_highest():
    chances = judge(truhla.Observation.of(SHOT, 1), Random(0))
    assert set(chances) == set(SHOT.actions(1))
    assert max(chances, key=chances.get) == "22-27"
    assert chances["22-27"] > 0.65


def test_the_judge_rates_the_answers_to_an_offer():
    chances = judge(truhla.Observation.of(after(position("W:W36-50:B1-20"), "0 offer draw"), 1), Random(0))
    assert chances["decline"] > 0.9 > chances["accept"] == 0.5


def test_the_outlook_is_even_at_the_start_and_follows_the_material():
    assert outlook(INTERNATIONAL.start()) == pytest.approx((0.5, 0.5), abs=0.08)
    assert outlook(position("B:W31-50:B1-15"))[0] > 0.9
